//! The quads that everything on the canvas is made of.

use crate::pack::Region;
use crate::platform::gpu::Quad;
use macroquad::prelude::{Rect, Vec2, vec2};

/// A rectangle of an atlas page, in its pixels.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub page: u8,
    pub area: Rect,
}

impl From<Region> for Source {
    #[inline(always)]
    fn from(region: Region) -> Self {
        let area = Rect {
            x: region.x.into(),
            y: region.y.into(),
            w: region.width.into(),
            h: region.height.into(),
        };
        let page = region.page;
        Self { page, area }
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
        let Rect { x, y, w, h } = source.area;
        Self {
            page: source.page,
            quad: Quad::upright([vec2(x, y), vec2(w, h)], from, to, color),
        }
    }
}
