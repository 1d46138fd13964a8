//! The quads that everything on the canvas is made of.

use crate::pack::Region;
use crate::platform::gpu::Quad;
use macroquad::prelude::{Rect, Vec2, vec2};

/// A rectangle of an atlas page, as a `Quad` has it.
#[derive(Clone, Copy)]
pub(super) struct Source {
    page: u8,
    area: [u16; 4],
}

impl From<Region> for Source {
    #[inline(always)]
    fn from(region: Region) -> Self {
        let area = [
            region.x.wrapping_mul(Quad::PIXEL),
            region.y.wrapping_mul(Quad::PIXEL),
            region.width.wrapping_mul(Quad::PIXEL),
            region.height.wrapping_mul(Quad::PIXEL),
        ];
        let page = region.page;
        Self { page, area }
    }
}

impl Source {
    /// `part` is in the region's own pixels, and inside it.
    pub fn part_of(region: Region, part: Rect) -> Self {
        let corner = vec2(region.x.into(), region.y.into()) + part.point();
        let [from, to] = [corner, corner + part.size()].map(|at| at * f32::from(Quad::PIXEL));
        let [from, to] = [from, to].map(|at| at.round());
        let area = [from.x, from.y, to.x - from.x, to.y - from.y];
        Self {
            page: region.page,
            area: area.map(|length| length as u16),
        }
    }
}

/// A quad, and the atlas page that it is cut from.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub page: u8,
    pub quad: Quad,
}

impl Piece {
    #[inline(always)]
    pub fn upright(source: Source, from: Vec2, to: Vec2, color: [u8; 4]) -> Self {
        Self {
            page: source.page,
            quad: Quad::upright(source.area, from, to, color),
        }
    }

    /// `sprite.frag` says what they mean.
    #[inline(always)]
    pub fn set_effect(&mut self, sharpness: f32, level: f32) {
        // Rounded up, so that the smallest letter is still a letter.
        self.quad.effect = [
            (sharpness * Quad::EFFECT.x + 0.99) as u16,
            (level * Quad::EFFECT.y) as u16,
        ];
    }
}
