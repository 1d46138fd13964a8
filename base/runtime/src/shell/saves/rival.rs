//! The choice between this copy's progress and what another tab has stored meanwhile.

use super::{room, summary_of};
use crate::gfx::Canvas;
use crate::shell::Menu;
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;

pub(crate) struct TwoSaves(Menu);

impl TwoSaves {
    pub fn open(cx: &mut Ctx) {
        cx.scenes.overlay(Self(Menu::clear_of(cx.input.pointer())));
    }
}

impl Scene for TwoSaves {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let Some(rival) = cx.save.rival() else {
            cx.scenes.pop();
            return;
        };
        let rival = &rival;
        let own = summary_of(cx.save.record(), cx);
        let theirs = summary_of(rival, cx);
        self.0.show_words(cx, None, |menu, cx| {
            menu.label(Text::SaveRivalQuestion);
            // First, so that a stray press chooses nothing.
            if menu.back(Text::SaveLater) {
                cx.scenes.pop();
            }
            if menu.entry_words(None, Text::SaveKeepOwn.words(), own) {
                cx.scenes.pop();
                room::make_room(cx, rival, None, |cx| cx.save.prefer_own());
            }
            if menu.entry_words(None, Text::SaveKeepRival.words(), theirs) {
                cx.scenes.pop();
                let own = cx.save.record().clone();
                room::make_room(cx, &own, Some(rival), |cx| cx.save.prefer_rival());
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
