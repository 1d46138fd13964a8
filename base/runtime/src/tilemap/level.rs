//! A level as a whole: its size, its grids, and its place among the others.

use super::grid::NO_GRID;
use super::{Place, TileGrid};
use crate::pack::{LayerId, LevelId};
use crate::typed::{Has, Keys, Program};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

/// The game's `Level` has each of these, and says what it does.
#[allow(missing_docs, reason = "the typed layer has the docs")]
impl LevelId {
    pub fn bounds(self) -> Rect {
        let [x, y, width, height] = self.data().bounds;
        Rect::new(x, y, width, height)
    }

    pub fn background(self) -> Option<Color> {
        self.data().background.map(Color::from)
    }

    pub fn grid(self, layer: LayerId) -> TileGrid {
        let mut grids = self.data().grids.iter();
        let found = grids.find(|grid| grid.data.home == Some((self, layer)));
        found.unwrap_or(&NO_GRID)
    }

    pub fn world_offset(self) -> Vec2 {
        self.data().world_offset.into()
    }

    pub fn world_depth(self) -> i32 {
        self.data().world_depth
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        self.data().neighbours.iter().copied()
    }

    pub fn neighbour_at(self, place: Vec2) -> Option<(Self, Vec2)> {
        for other in self.neighbours() {
            let there = place + (self.world_offset() - other.world_offset());
            let bounds = other.bounds();
            let far = bounds.point() + bounds.size();
            let is_inside = there.cmpge(bounds.point()).all() && there.cmplt(far).all();
            if is_inside && other.world_depth() == self.world_depth() {
                return Some((other, there));
            }
        }
        None
    }

    pub fn holding(self, entity: u32) -> Option<Self> {
        let mut of_its_file = Self::all().filter(|other| other.data().file == self.data().file);
        of_its_file.find(|other| other.data().entity_ids.binary_search(&entity).is_ok())
    }
}

impl Place {
    /// The layer that it is on. A level's own `Properties` are on none.
    pub fn layer<G: Keys>(&self) -> Option<G::Layer>
    where
        Program: Has<G>,
    {
        Some(G::LAYERS[self.layer_id?.index()])
    }
}
