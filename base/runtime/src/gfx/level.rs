//! Draws the part of a level that is in sight.

use super::Canvas;
use super::maths::nearest;
use super::stamp::Stamping;
use crate::pack::{Extent, Flips, KeyOf, LayerData, LayerId, LevelGrid, LevelId, Prop};
use crate::pack::{meta, pack};
use crate::typed::{Has, Keys, Program};
use macroquad::prelude::{IVec2, Rect, Vec2, vec2};

/// Of a picture that repeats, each way. More can only be a mistake in a zoom.
const MOST_REPEATS: i32 = 1024;

/// A grid whose changes are drawn in a layer's place.
#[derive(Clone, Copy)]
struct Changed<'a> {
    grid: &'a LevelGrid,
    /// Stacked tiles take several layers of one name, and only the last draws the changes.
    is_last: bool,
}

impl Canvas {
    /// Draws its visible tile and image layers, and the tile objects that have no class and no
    /// name. Its (0, 0) is at the world's origin.
    pub fn level(&mut self, level: impl KeyOf<LevelId>) {
        self.level_with(level, &[]);
    }

    /// Like [`level`](Self::level), with each of `grids` in place of the layer that it came from.
    pub fn level_with(&mut self, level: impl KeyOf<LevelId>, grids: &[&LevelGrid]) {
        self.draw_layers(LevelId::of(level), grids, &|layer| layer.is_visible);
    }

    /// Like [`level`](Self::level), for the layers that `wanted` accepts. Call it twice to put
    /// something between them.
    pub fn level_layers<G: Keys>(
        &mut self,
        level: impl KeyOf<LevelId>,
        wanted: impl Fn(G::Layer) -> bool,
    ) where
        Program: Has<G>,
    {
        self.draw_layers(LevelId::of(level), &[], &|layer| {
            layer.is_visible && wanted(G::LAYERS[layer.name.index()])
        });
    }

    /// Draws one grid, with any changes, even if its layer is hidden in the editor.
    pub fn grid(&mut self, grid: &LevelGrid) {
        if let Some((level, name)) = grid.data.home {
            self.draw_layers(level, &[grid], &|layer| shows(layer, name));
        }
    }

    fn draw_layers(
        &mut self,
        level: LevelId,
        grids: &[&LevelGrid],
        wanted: &dyn Fn(&LayerData) -> bool,
    ) {
        let layers = level.data().layers;
        for (index, layer) in layers.iter().enumerate() {
            if !wanted(layer) {
                continue;
            }
            let home = Some((level, layer.name));
            let mut own = grids.iter().filter(|grid| grid.data.home == home);
            let changed = own.next().filter(|_| layer.shows_grid).map(|grid| {
                let next = layers.get(index + 1);
                let is_last = next.is_none_or(|next| !shows(next, layer.name));
                Changed { grid, is_last }
            });
            if layer.is_additive {
                self.additive(|canvas| canvas.draw_layer(layer, changed));
            } else {
                self.draw_layer(layer, changed);
            }
        }
    }

    fn draw_layer(&mut self, layer: &LayerData, changed: Option<Changed>) {
        let seen = self.visible();
        let mut origin = Vec2::from(layer.cells.origin);
        if self.view.has_a_camera() {
            let travel = seen.center() - Vec2::from(layer.parallax_origin);
            origin += travel * (1.0 - Vec2::from(layer.parallax));
        }
        if !meta().smooth {
            origin = nearest(origin);
        }
        let stamping = self.stamping(layer.color);
        self.draw_cells(layer, changed, origin, &stamping);
        for &Prop(at, radians, stamp, flips) in layer.props {
            let at = origin + Vec2::from(at);
            if may_reach(stamp, at, seen) {
                self.put(stamping.turned(stamp, Flips::from_bits(flips), at, radians));
            }
        }
    }

    fn draw_cells(
        &mut self,
        layer: &LayerData,
        changed: Option<Changed>,
        origin: Vec2,
        stamping: &Stamping,
    ) {
        let seen = self.visible().offset(-origin);
        let size = Vec2::from(layer.cells.size);
        let (extent, [left, top, right, bottom]) = match changed {
            Some(Changed { grid, .. }) => (grid.data.extent, reach_with(grid, layer.reach)),
            None => (layer.cells.extent, layer.reach),
        };
        let first = (seen.point() - vec2(right, bottom)) / size;
        let last = (seen.point() + seen.size() - vec2(left, top)) / size;
        let along = |axis| cells_between(layer, extent, axis, [first[axis], last[axis]]);

        for (row, row_in_layer) in along(1) {
            for (column, column_in_layer) in along(0) {
                let cell = IVec2::new(column_in_layer, row_in_layer);
                if let Some((stamp, flips)) = stamp_at(layer, changed, cell) {
                    let corner = origin + vec2(column as f32, row as f32) * size;
                    self.put(stamping.upright(stamp, flips, corner));
                }
            }
        }
    }
}

fn shows(layer: &LayerData, grid: LayerId) -> bool {
    layer.shows_grid && layer.name == grid
}

fn stamp_at(layer: &LayerData, changed: Option<Changed>, cell: IVec2) -> Option<(u32, Flips)> {
    if let Some(Changed { grid, is_last }) = changed {
        match grid.change(cell) {
            Some((_, kind)) if is_last => return Some((kind.tile().stamp?, kind.flips())),
            Some(_) => return None,
            None if grid.is_generated => return None,
            None => {}
        }
    }
    let (stamp, flips) = layer.stamps[layer.cells.get(cell.x, cell.y)?];
    Some((stamp, Flips::from_bits(flips)))
}

/// `reach`, widened for the tiles that have been set.
fn reach_with(grid: &LevelGrid, mut reach: [f32; 4]) -> [f32; 4] {
    for stamp in grid
        .brushes
        .iter()
        .filter_map(|(_, kind)| kind.tile().stamp)
    {
        let [left, top, right, bottom] = pack().levels.stamps[stamp as usize].reach;
        reach = [
            left.min(reach[0]),
            top.min(reach[1]),
            right.max(reach[2]),
            bottom.max(reach[3]),
        ];
    }
    reach
}

/// Whether a stamp at `at` could be seen, however it is turned.
fn may_reach(stamp: u32, at: Vec2, seen: Rect) -> bool {
    let [left, top, right, bottom] = pack().levels.stamps[stamp as usize].reach;
    let radius = right.max(-left) + bottom.max(-top);
    let distance = (at - seen.center()).abs() - seen.size() / 2.0;
    distance.max_element() <= radius
}

/// Each column or row in the order of drawing, and which of the layer's it shows.
fn cells_between(
    layer: &LayerData,
    extent: Extent,
    axis: usize,
    [first, last]: [f32; 2],
) -> impl Iterator<Item = (i32, i32)> {
    let count = extent.count[axis];
    let repeats = layer.repeats[axis];
    let mut first = first.ceil() as i32;
    let mut last = last.floor() as i32;
    if repeats {
        last = last.min(first.saturating_add(MOST_REPEATS));
    } else {
        first = first.max(extent.first[axis]);
        last = last.min(extent.first[axis] + count - 1);
    }
    let is_backwards = layer.backwards[axis];
    (first..=last).map(move |index| {
        let place = if is_backwards {
            last - (index - first)
        } else {
            index
        };
        (
            place,
            if repeats {
                place.rem_euclid(count)
            } else {
                place
            },
        )
    })
}
