//! Draws one tile of a level, in a cell or as an object.

use super::Canvas;
use super::maths::{direction, nearest};
use super::piece::{Piece, Source};
use crate::pack::{Flips, Place, meta, pack};
use macroquad::prelude::{Color, Vec2, vec2};

/// What the tiles of one layer share in one frame.
pub(super) struct Stamping {
    color: [f32; 4],
    /// How far their animations have got.
    ms: u32,
}

impl Canvas {
    /// Draws an entity's tile as the editor shows it, if it has one. It goes by `place.at` and
    /// `place.rotation`, so `Place { at, ..place }` draws it somewhere else.
    pub fn placed(&mut self, place: &Place) {
        let Some(tile) = place.tile else {
            return;
        };
        let mut at = place.at;
        if !meta().smooth {
            at = self.view.steadied(at);
        }
        let stamping = self.stamping(tile.color);
        for &stamp in tile.stamps {
            self.put(stamping.turned(stamp, tile.flips, at, place.rotation));
        }
    }

    pub(super) fn stamping(&self, color: [f32; 4]) -> Stamping {
        let ms = (self.batch.materials.time * 1000.0).round() as u32;
        Stamping { color, ms }
    }
}

impl Stamping {
    pub fn upright(&self, stamp: u32, flips: Flips, corner: Vec2) -> Piece {
        let stamp = &pack().levels.stamps[stamp as usize];
        let frames = stamp.frames;
        let ms = self.ms % frames[frames.len() - 1].2;
        let (region, area, _) = frames[frames.partition_point(|frame| frame.2 <= ms)];
        let [x, y, width, height] = flips.area(area);
        let mut from = corner + vec2(x, y);
        let mut to = from + vec2(width, height);
        if flips.horizontal {
            std::mem::swap(&mut from.x, &mut to.x);
        }
        if flips.vertical {
            std::mem::swap(&mut from.y, &mut to.y);
        }
        let [red, green, blue, alpha] = self.color;
        let color = Color::new(red, green, blue, alpha * stamp.opacity);
        let mut piece = Piece::upright(Source::from(region), from, to, color.into());
        if flips.diagonal {
            piece.quad.corners.swap(1, 3);
        }
        piece
    }

    /// Turned about `at`. In pixel art, one that is not turned has its corners on whole pixels.
    pub fn turned(&self, stamp: u32, flips: Flips, at: Vec2, radians: f32) -> Piece {
        let mut piece = self.upright(stamp, flips, at);
        let corners = &mut piece.quad.corners;
        if radians != 0.0 {
            let right = direction(radians);
            *corners = corners.map(|corner| at + right.rotate(corner - at));
        } else if !meta().smooth {
            *corners = corners.map(nearest);
        }
        piece
    }
}
