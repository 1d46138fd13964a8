//! A title with no menu.

use super::play::Play;
use crate::prelude::scenes::*;

pub struct Title;

impl Scene for Title {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        if cx.input.ui().pressed.has(Action::Confirm) {
            cx.scenes.replace(Play);
        }
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        canvas.text(Text::Verbatim(meta::TITLE), SCREEN / 2.0, theme::HEADING);
    }
}
