//! Sprites by the thousand.

use super::materials::MARK;
use super::{Canvas, Pose};
use crate::pack::{KeyOf, SpriteId};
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
    pub fn sprites(&mut self, sprites: impl IntoIterator<Item = (impl KeyOf<SpriteId>, Vec2)>) {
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
    pub fn sprites_as(
        &mut self,
        sprites: impl IntoIterator<Item = (impl KeyOf<SpriteId>, Vec2, Pose)>,
    ) {
        if self.sorter.is_collecting() {
            for (sprite, at, pose) in sprites {
                self.sprite_as(sprite, at, pose.between_pixels());
            }
            return;
        }
        // Taken out and of a fixed length, it is written with no checks or copies.
        let mut quads = std::mem::take(&mut self.crowd.quads);
        quads.resize(Stream::MOST_QUADS, gpu::EMPTY);
        let Self {
            offset,
            reduced_motion,
            ..
        } = *self;
        let mut used = 0;
        let mut page = 0;
        let mut texel = self.texel(page);
        for (sprite, at, pose) in sprites {
            let sprite = SpriteId::of(sprite);
            if sprite.region().page != page || used == quads.len() {
                self.draw_crowd(page, &quads[..used]);
                used = 0;
                page = sprite.region().page;
                texel = self.texel(page);
            }
            let piece = pose
                .between_pixels()
                .piece(sprite, at + offset, reduced_motion);
            piece.write(texel, &mut quads[used]);
            used += 1;
        }
        self.draw_crowd(page, &quads[..used]);
        self.crowd.quads = quads;
    }

    fn texel(&self, page: u8) -> Vec2 {
        let page = self.batch.pages.get(usize::from(page));
        page.map_or(Vec2::ONE, |page| page.texel)
    }

    fn draw_crowd(&mut self, page: u8, quads: &[Quad]) {
        let stream = &mut self.crowd.stream;
        self.batch.turn_to(page);
        if let Some(page) = self.batch.pages.get(usize::from(page)) {
            let lens = self.batch.lens.as_ref();
            let is_many = quads.len() >= FEWEST_STREAMED;
            let streamed = is_many && stream.draw(&page.texture, quads, lens, MARK);
            if !streamed {
                for quad in quads {
                    gpu::queue(&page.texture, quad, lens);
                }
            }
        }
    }
}
