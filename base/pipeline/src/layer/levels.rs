// What the rules and scenes can ask of a `Level`.

use crate::keys::{Layer, LayerProperties, Level, Tile, properties, values};
use ::base_runtime::pack::{LayerId, LevelId};
use ::base_runtime::tilemap::{Brush, TileGrid};
use ::macroquad::color::Color;
use ::macroquad::math::{Rect, Vec2};

impl Level {
    /// What it covers. It begins at (0, 0), unless it is an infinite map.
    pub fn bounds(self) -> Rect {
        LevelId::of(self).bounds()
    }

    /// Its background colour in the editor.
    pub fn background(self) -> Option<Color> {
        LevelId::of(self).background()
    }

    /// Hidden layers too. It is empty if this level has no such layer, and is the lowest if it
    /// has several. To change it, keep a clone in the world.
    pub fn grid(self, layer: Layer) -> TileGrid {
        LevelId::of(self).grid(LayerId::of(layer))
    }

    /// What Tiled says of one of its layers. Each field is `None` where it says nothing.
    pub fn layer_properties(self, layer: Layer) -> &'static LayerProperties {
        let mut layers = values::LAYER_PROPERTIES.get()[self as usize].iter();
        let found = layers.find(|(name, _)| *name == layer);
        found.map_or(&properties::OF_A_PLAIN_LAYER, |(_, own)| own)
    }

    /// Where its (0, 0) is in its LDtk or Tiled world.
    pub fn world_offset(self) -> Vec2 {
        LevelId::of(self).world_offset()
    }

    /// Its floor in an LDtk world. Higher is above.
    pub fn world_depth(self) -> i32 {
        LevelId::of(self).world_depth()
    }

    /// The levels that touch it in its world, even at a corner, and those right above or below it.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        LevelId::of(self).neighbours().map(Self::of)
    }

    /// The neighbour on the same floor that `place` is in, and that place as the neighbour has it.
    pub fn neighbour_at(self, place: Vec2) -> Option<(Self, Vec2)> {
        let (other, there) = LevelId::of(self).neighbour_at(place)?;
        Self::ALL.get(other.index()).map(|&other| (other, there))
    }

    /// The level that has the entity with this `place.id`: this one, or another of its LDtk project.
    pub fn holding(self, entity: u32) -> Option<Self> {
        LevelId::of(self).holding(entity).map(Self::of)
    }

    fn of(id: LevelId) -> Self {
        Self::ALL[id.index()]
    }
}

impl From<Tile> for Brush {
    fn from(tile: Tile) -> Self {
        Self::named(tile)
    }
}
