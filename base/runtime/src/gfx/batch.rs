//! Turns quads into vertices. Each goes to macroquad at once, so plain macroquad calls keep
//! their place in the order. Without a window it does the same work and shows nothing.

use super::materials::{Finish, Materials};
use crate::pack::{Region, meta};
use crate::platform::gpu::{self, Lens, Quad};
use macroquad::prelude::{FilterMode, Rect, Texture2D, Vec2, vec2};

/// A rectangle of an atlas page, in its pixels.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub page: u8,
    pub area: Rect,
}

impl From<Region> for Source {
    #[inline]
    fn from(region: Region) -> Self {
        let Region { x, y, .. } = region;
        Self {
            page: region.page,
            area: Rect::new(
                x.into(),
                y.into(),
                region.width.into(),
                region.height.into(),
            ),
        }
    }
}

/// One quad. Its arrays go clockwise from the source's top left.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub source: Source,
    pub corners: [Vec2; 4],
    pub colors: [[u8; 4]; 4],
    /// What `sprite.frag` calls `effect`.
    pub effect: Vec2,
}

impl Piece {
    #[inline]
    pub fn upright(source: Source, from: Vec2, to: Vec2, color: [u8; 4]) -> Self {
        Self {
            source,
            corners: [from, vec2(to.x, from.y), to, vec2(from.x, to.y)],
            colors: [color; 4],
            effect: Vec2::ZERO,
        }
    }

    /// `texel` is the size of one of its page's pixels in texture coordinates. The rest of `quad`
    /// must be as in `gpu::EMPTY`.
    #[inline(always)]
    pub fn write(&self, texel: Vec2, quad: &mut Quad) {
        let near = self.source.area.point() * texel;
        let far = near + self.source.area.size() * texel;
        let mut write = |corner: usize, u, v| {
            let vertex = &mut quad[corner];
            vertex.position.x = self.corners[corner].x;
            vertex.position.y = self.corners[corner].y;
            vertex.uv = vec2(u, v);
            vertex.color = self.colors[corner];
            vertex.normal.z = self.effect.x;
            vertex.normal.w = self.effect.y;
        };
        write(0, near.x, near.y);
        write(1, far.x, near.y);
        write(2, far.x, far.y);
        write(3, near.x, far.y);
    }
}

pub(super) struct Page {
    pub texture: Texture2D,
    pub texel: Vec2,
}

#[derive(Default)]
pub(super) struct Batch {
    /// Empty without a window.
    pub pages: Vec<Page>,
    pub materials: Materials,
    /// Where this frame's picture is drawn. `None` between frames.
    pub lens: Option<Lens>,
    finish: Finish,
    /// The page whose size the shader in use has been told.
    told_page: Option<u8>,
}

impl Batch {
    pub fn load(textures: Vec<Texture2D>) -> Self {
        let mut batch = Self::default();
        for texture in textures {
            if meta().smooth {
                gpu::filter_smoothly(&texture);
            } else {
                texture.set_filter(FilterMode::Nearest);
            }
            let texel = texture.size().recip();
            batch.pages.push(Page { texture, texel });
        }
        batch.materials = Materials::load();
        batch
    }

    pub fn has_window(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// It takes the place of any material that a game has set.
    pub fn set_finish(&mut self, finish: Finish) {
        self.finish = finish;
        self.told_page = None;
        self.materials.apply(finish);
    }

    #[inline(always)]
    pub fn draw(&mut self, piece: &Piece) {
        if piece.effect != Vec2::ZERO {
            // macroquad's own material knows nothing of effects.
            self.materials.select(self.finish);
        }
        self.turn_to(piece.source.page);
        if let Some(page) = self.pages.get(usize::from(piece.source.page)) {
            let mut quad = gpu::EMPTY;
            piece.write(page.texel, &mut quad);
            gpu::queue(&page.texture, &quad, self.lens.as_ref());
        }
    }

    #[inline]
    pub fn turn_to(&mut self, page: u8) {
        if self.finish.shader.is_some() && self.told_page != Some(page) {
            self.told_page = Some(page);
            let size = self.pages[usize::from(page)].texture.size();
            self.materials.tell_texture_size(self.finish, size);
        }
    }
}
