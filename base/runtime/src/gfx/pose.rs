//! How a sprite is placed, turned and coloured.

use super::maths::direction;
use crate::pack::meta;
use macroquad::prelude::{BVec2, Color, Rect, Vec2, vec2};

/// How to draw a sprite. Start from one of the constants. Whatever the order of the calls, it is
/// scaled, then flipped, then turned, each about its anchor.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn draw_arrow(canvas: &mut Canvas, at: Vec2, velocity: Vec2) {
///     let pose = Pose::CENTRE.facing(velocity).scale(2.0);
///     canvas.sprite_as(Sprite::UiPointer, at, pose);
/// }
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Pose {
    pub(super) anchor: Vec2,
    pub(super) scale: Vec2,
    pub(super) flip: BVec2,
    /// Where its right side points, one long.
    pub(super) right: Vec2,
    pub(super) part: Option<Rect>,
    pub(super) tint: [u8; 4],
    pub(super) flash: f32,
    is_between_pixels: bool,
}

impl Pose {
    /// As it was painted, placed by its middle.
    pub const CENTRE: Self = Self {
        anchor: vec2(0.5, 0.5),
        scale: Vec2::ONE,
        flip: BVec2::FALSE,
        right: Vec2::X,
        part: None,
        tint: [255; 4],
        flash: 0.0,
        is_between_pixels: false,
    };
    /// Placed by the middle of its bottom edge.
    pub const FEET: Self = Self::CENTRE.anchor(vec2(0.5, 1.0));
    /// Placed by its top left corner.
    pub const CORNER: Self = Self::CENTRE.anchor(Vec2::ZERO);

    /// The point of the sprite, 0..1 each way, that goes at the given position.
    #[inline]
    pub const fn anchor(self, anchor: Vec2) -> Self {
        Self { anchor, ..self }
    }

    /// Multiplies its size.
    #[inline]
    pub const fn scale(self, scale: f32) -> Self {
        self.stretch(Vec2::splat(scale))
    }

    /// Multiplies its width and its height, each by its own amount.
    #[inline]
    pub const fn stretch(mut self, by: Vec2) -> Self {
        self.scale.x *= by.x;
        self.scale.y *= by.y;
        self
    }

    /// Mirrors it left to right.
    #[inline]
    pub const fn flip_x(mut self, flipped: bool) -> Self {
        self.flip.x = flipped;
        self
    }

    /// Mirrors it top to bottom.
    #[inline]
    pub const fn flip_y(mut self, flipped: bool) -> Self {
        self.flip.y = flipped;
        self
    }

    /// Turns it clockwise.
    #[inline(always)]
    pub fn rotated(self, radians: f32) -> Self {
        let right = direction(radians);
        Self { right, ..self }
    }

    /// Turns it until its right side points along `direction`. Zero leaves it as it was painted.
    #[inline]
    pub fn facing(self, direction: Vec2) -> Self {
        let right = direction.try_normalize().unwrap_or(Vec2::X);
        Self { right, ..self }
    }

    /// Draws only this part, in the sprite's own pixels. The anchor is then a point of the part.
    #[inline]
    pub const fn part(self, part: Rect) -> Self {
        let part = Some(part);
        Self { part, ..self }
    }

    /// Multiplies its colours. White leaves them as they are, and alpha fades it.
    #[inline]
    pub const fn tint(self, tint: Color) -> Self {
        const fn byte(share: f32) -> u8 {
            (share * 255.0) as u8
        }
        let tint = [byte(tint.r), byte(tint.g), byte(tint.b), byte(tint.a)];
        Self { tint, ..self }
    }

    /// 1 turns it white. Reduced motion ignores it.
    #[inline]
    pub const fn flash(self, flash: f32) -> Self {
        Self { flash, ..self }
    }

    /// Leaves its place and size unrounded, as they always are in a smooth game.
    #[inline]
    pub const fn between_pixels(mut self) -> Self {
        self.is_between_pixels = true;
        self
    }

    #[inline(always)]
    pub(super) fn is_on_whole_pixels(&self) -> bool {
        !self.is_between_pixels && !meta().smooth
    }
}
