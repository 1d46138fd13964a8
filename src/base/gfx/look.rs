//! The plain form of a [`Pose`](super::Pose), which cannot turn.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

/// How `sprite_with` draws a sprite. Start from one of the constants.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn draw_facing_left(canvas: &mut Canvas, feet: Vec2) {
///     let look = Look {
///         flip: true,
///         ..Look::FEET
///     };
///     canvas.sprite_with(Sprite::UiPointer, feet, look);
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The point of the sprite, 0..1 each way, that goes at the given position.
    pub anchor: Vec2,
    /// Multiplies its width and height.
    pub scale: Vec2,
    /// Mirrors it left to right.
    pub flip: bool,
    /// Multiplies its colours. White leaves them as they are, and alpha fades it.
    pub tint: Color,
    /// 1 turns it white. Reduced motion ignores it.
    pub flash: f32,
}

impl Look {
    /// As it was painted, placed by its middle.
    pub const CENTRE: Self = Self {
        anchor: vec2(0.5, 0.5),
        scale: Vec2::ONE,
        flip: false,
        tint: WHITE,
        flash: 0.0,
    };
    /// Placed by the middle of its bottom edge.
    pub const FEET: Self = Self {
        anchor: vec2(0.5, 1.0),
        ..Self::CENTRE
    };
    /// Placed by its top left corner.
    pub const CORNER: Self = Self {
        anchor: Vec2::ZERO,
        ..Self::CENTRE
    };
}
