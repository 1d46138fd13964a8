//! What is drawn over every scene: the current toast, and the mark that says saving is failing.

use super::theme;
use crate::gfx::{Align, Canvas, SCREEN, Style};
use crate::kernel::ease;
use crate::keys::{Sprite, Text};
use crate::stage::Ctx;
use macroquad::math::{Rect, vec2};

pub fn draw_notices(cx: &Ctx, canvas: &mut Canvas) {
    if cx.save.fault().or(cx.preferences.fault()).is_some() {
        canvas.sprite(Sprite::UiUnsaved, vec2(SCREEN.x - 8.0, 23.0));
        let style = Style {
            align: Align::Right,
            ..theme::OUTLINED
        };
        canvas.text(Text::StorageMark, vec2(SCREEN.x - 15.0, 18.0), style);
    }
    if let Some(text) = cx.toasts.current() {
        let style = Style {
            align: Align::Centre,
            width: SCREEN.x - 32.0,
            ..theme::BODY
        };
        let size = canvas.measure(text, style) + vec2(16.0, 8.0);
        let presence = if cx.reduced_motion() {
            1.0
        } else {
            ease::out(cx.toasts.presence())
        };
        let top = (SCREEN.y - (size.y + 1.0) * presence).floor();
        theme::panel(
            canvas,
            Rect::new((SCREEN.x - size.x) / 2.0, top, size.x, size.y),
        );
        canvas.text(text, vec2(SCREEN.x / 2.0, top + 4.0), style);
    }
}
