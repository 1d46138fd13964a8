//! A game's own cursor. It is drawn in the window's pixels, so that it moves as smoothly as the mouse.

use crate::gfx::{Canvas, Look};
use crate::stage::{Ctx, Cursor};
use macroquad::math::Vec2;

/// Call it after the picture has been scaled to the window.
pub(crate) fn draw_cursor(cursor: Cursor, cx: &Ctx, canvas: &mut Canvas) {
    if let Cursor::Sprite(sprite) = cursor
        && cx.input.mouse_is_in_use()
    {
        let look = Look {
            scale: Vec2::splat(cx.viewport.scale()),
            ..Look::CENTRE
        };
        canvas.sprite_with(sprite, cx.viewport.to_window(cx.input.pointer()), look);
    }
}
