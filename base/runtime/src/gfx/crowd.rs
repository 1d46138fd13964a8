//! Sprites by the thousand.

use super::{Canvas, Pose};
use crate::pack::{KeyOf, SpriteId};
use macroquad::prelude::Vec2;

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
        let Self {
            offset,
            reduced_motion,
            ..
        } = *self;
        let pieces = sprites.into_iter().map(|(sprite, at, pose)| {
            let pose = pose.between_pixels();
            pose.piece(SpriteId::of(sprite), at + offset, reduced_motion)
        });
        self.batch.draw_all(pieces);
    }
}
