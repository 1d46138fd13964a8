//! Draws the part of a level that is in sight.

use super::Canvas;
use super::maths::nearest;
use super::piece::{Piece, Source};
use crate::pack::{KeyOf, LayerData, LayerId, LevelId, Stamp, meta};
use crate::typed::{Has, Keys, Program};
use macroquad::prelude::{Color, Vec2, vec2};

/// Of a picture that repeats, each way. More can only be a mistake in a zoom.
const MOST_REPEATS: i32 = 1024;

impl Canvas {
    /// Draws its visible tile and image layers, with its top left at the world's origin.
    pub fn level(&mut self, level: impl KeyOf<LevelId>) {
        self.draw_layers(LevelId::of(level), &|_| true);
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
        self.draw_layers(LevelId::of(level), &|layer| {
            wanted(G::LAYERS[layer.index()])
        });
    }

    fn draw_layers(&mut self, level: LevelId, wanted: &dyn Fn(LayerId) -> bool) {
        for layer in level.data().layers {
            if !wanted(layer.name) {
                continue;
            }
            if layer.is_additive {
                self.additive(|canvas| canvas.draw_layer(layer));
            } else {
                self.draw_layer(layer);
            }
        }
    }

    fn draw_layer(&mut self, layer: &LayerData) {
        let seen = self.visible();
        let mut origin = Vec2::from(layer.cells.origin);
        if self.view.has_a_camera() {
            let travel = seen.center() - Vec2::from(layer.parallax_origin);
            origin += travel * (1.0 - Vec2::from(layer.parallax));
        }
        if !meta().smooth {
            origin = nearest(origin);
        }
        let size = Vec2::from(layer.cells.size);
        let [left, top, right, bottom] = layer.reach;
        let first = (seen.point() - origin - vec2(right, bottom)) / size;
        let last = (seen.point() + seen.size() - origin - vec2(left, top)) / size;
        let along = |axis| cells_between(layer, axis, first[axis], last[axis]);

        let ms = (self.batch.materials.time * 1000.0).round() as u32;
        for (row, row_in_layer) in along(1) {
            for (column, column_in_layer) in along(0) {
                if let Some(stamp) = layer.cells.get(column_in_layer, row_in_layer) {
                    let corner = origin + vec2(column as f32, row as f32) * size;
                    self.put(piece(&layer.stamps[stamp], corner, layer.color, ms));
                }
            }
        }
    }
}

/// Each column or row in the order of drawing, and which of the layer's it shows.
fn cells_between(
    layer: &LayerData,
    axis: usize,
    first: f32,
    last: f32,
) -> impl Iterator<Item = (i32, i32)> {
    let count = layer.cells.count[axis];
    let mut first = first.ceil() as i32;
    let mut last = last.floor() as i32;
    if layer.repeats[axis] {
        last = last.min(first.saturating_add(MOST_REPEATS));
    } else {
        first = first.max(0);
        last = last.min(count - 1);
    }
    let is_backwards = layer.backwards[axis];
    (first..=last).map(move |index| {
        let place = if is_backwards {
            last - (index - first)
        } else {
            index
        };
        (place, place.rem_euclid(count))
    })
}

fn piece(stamp: &Stamp, cell: Vec2, [red, green, blue, alpha]: [f32; 4], ms: u32) -> Piece {
    let frames = stamp.frames;
    let ms = ms % frames[frames.len() - 1].2;
    let (region, [x, y, width, height], _) = frames[frames.partition_point(|frame| frame.2 <= ms)];
    let mut from = cell + vec2(x, y);
    let mut to = from + vec2(width, height);
    let [is_transposed, flips_x, flips_y] = stamp.flips;
    if flips_x {
        std::mem::swap(&mut from.x, &mut to.x);
    }
    if flips_y {
        std::mem::swap(&mut from.y, &mut to.y);
    }
    let color = Color::new(red, green, blue, alpha * stamp.opacity);
    let mut piece = Piece::upright(Source::from(region), from, to, color.into());
    if is_transposed {
        piece.quad.corners.swap(1, 3);
    }
    piece
}
