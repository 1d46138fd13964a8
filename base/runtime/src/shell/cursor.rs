//! A game's own cursor. It is drawn in the window's pixels, so that it moves as smoothly as the mouse.

use crate::gfx::{Canvas, Pose};
use crate::stage::{Ctx, Cursor};

/// Call it after the picture has been scaled to the window.
pub(crate) fn draw_cursor(cursor: Cursor, cx: &Ctx, canvas: &mut Canvas) {
    if let Cursor::Picture(sprite) = cursor
        && cx.input.mouse_is_in_use()
    {
        let pose = Pose::CENTRE.scale(cx.viewport.scale());
        canvas.sprite_as(sprite, cx.viewport.to_window(cx.input.pointer()), pose);
    }
}
