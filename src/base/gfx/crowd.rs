//! Sprites by the thousand.

use super::materials::MARK;
use super::{Canvas, Pose};
use crate::keys::Sprite;
use crate::platform::gpu::{self, Quad, Stream};
use macroquad::prelude::Vec2;

/// Fewer are not worth draw calls of their own.
const FEWEST_STREAMED: usize = 512;

/// Quads from one page that wait to be drawn together.
#[derive(Default)]
pub(super) struct Crowd {
    quads: Vec<Quad>,
    stream: Stream,
}

impl Canvas {
    /// The fast way to draw thousands, each centred on its position. Nothing is rounded.
    pub fn sprites(&mut self, sprites: impl IntoIterator<Item = (Sprite, Vec2)>) {
        let posed = |(sprite, at)| (sprite, at, Pose::CENTRE);
        self.sprites_as(sprites.into_iter().map(posed));
    }

    /// Like [`sprites`](Self::sprites), each in its own pose.
    ///
    /// ```
    /// use game::prelude::scenes::*;
    ///
    /// fn draw_bullets(canvas: &mut Canvas, bullets: &[Moving], alpha: f32) {
    ///     canvas.sprites_as(bullets.iter().map(|bullet| {
    ///         let pose = Pose::CENTRE.facing(bullet.velocity);
    ///         (Sprite::UiPointer, bullet.at(alpha), pose)
    ///     }));
    /// }
    /// ```
    pub fn sprites_as(&mut self, sprites: impl IntoIterator<Item = (Sprite, Vec2, Pose)>) {
        if self.sorter.is_collecting() {
            for (sprite, at, pose) in sprites {
                self.sprite_as(sprite, at, pose.between_pixels());
            }
            return;
        }
        self.crowd.quads.reserve(Stream::MOST_QUADS);
        let mut page = 0;
        let mut texel = self.texel(page);
        for (sprite, at, pose) in sprites {
            let pose = pose.between_pixels();
            let piece = pose.piece(sprite, at + self.offset, self.reduced_motion);
            if piece.source.page != page || self.crowd.quads.len() == Stream::MOST_QUADS {
                self.draw_crowd(page);
                page = piece.source.page;
                texel = self.texel(page);
            }
            self.crowd.quads.push(piece.vertices(texel));
        }
        self.draw_crowd(page);
    }

    fn texel(&self, page: u8) -> Vec2 {
        let page = self.batch.pages.get(usize::from(page));
        page.map_or(Vec2::ONE, |page| page.texel)
    }

    fn draw_crowd(&mut self, page: u8) {
        let Crowd { quads, stream } = &mut self.crowd;
        self.batch.turn_to(page);
        if let Some(page) = self.batch.pages.get(usize::from(page)) {
            let lens = self.batch.lens.as_ref();
            let is_many = quads.len() >= FEWEST_STREAMED;
            let streamed = is_many && stream.draw(&page.texture, quads, lens, MARK);
            if !streamed {
                for quad in quads.iter() {
                    gpu::queue(&page.texture, quad, lens);
                }
            }
        }
        quads.clear();
    }
}
