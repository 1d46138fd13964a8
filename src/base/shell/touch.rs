//! The on-screen buttons. They are drawn in the window's own pixels, so that they can use
//! the letterbox.

use crate::gfx::{Canvas, Look};
use crate::services::input::touch_buttons;
use crate::stage::Ctx;
use macroquad::color::WHITE;

/// The game calls it last, after the picture has been scaled to the window.
pub fn draw_touch_buttons(cx: &Ctx, canvas: &mut Canvas) {
    if !cx.input.shows_touch_buttons() {
        return;
    }
    for button in touch_buttons(cx.viewport) {
        let held = cx.input.held().has(button.action);
        let size = if held {
            button.size * 0.88
        } else {
            button.size
        };
        let tint = if held { WHITE } else { WHITE.with_alpha(0.65) };
        let look = Look {
            scale: size / button.icon.size(),
            tint,
            ..Look::CENTRE
        };
        canvas.sprite_with(button.icon, button.centre, look);
    }
}
