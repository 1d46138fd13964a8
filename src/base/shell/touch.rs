//! The on-screen buttons. They are drawn in the window's own pixels, so that they can use the letterbox.

use crate::gfx::{Canvas, Look};
use crate::services::input::touch_buttons;
use crate::stage::Ctx;
use macroquad::color::WHITE;

pub fn draw_touch_buttons(cx: &Ctx, canvas: &mut Canvas) {
    for button in touch_buttons(cx.viewport).filter(|_| cx.input.shows_touch_buttons()) {
        let (size, opacity) = if cx.input.held().has(button.action) {
            (0.88, 1.0)
        } else {
            (1.0, 0.65)
        };
        let scale = button.size * size / button.icon.size();
        canvas.sprite_with(
            button.icon,
            button.centre,
            Look {
                scale,
                tint: WHITE.with_alpha(opacity),
                ..Look::CENTRE
            },
        );
    }
}
