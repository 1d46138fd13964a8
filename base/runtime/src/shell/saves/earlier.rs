//! The list of saves that were erased or replaced.

use super::{room, summary_of};
use crate::gfx::Canvas;
use crate::services::save::Record;
use crate::shell::{Confirm, Menu};
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;

#[derive(Default)]
pub(super) struct EarlierSaves {
    menu: Menu,
    saves: Vec<Record>,
}

impl Scene for EarlierSaves {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.saves = cx.save.earlier();
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu
            .show_words(cx, Some(Text::SaveEarlierTitle.words()), |menu, cx| {
                for (number, save) in (1..).zip(&self.saves) {
                    let summary = summary_of(save, cx);
                    if menu.entry_words(None, summary.unwrap_or(Text::SaveEarlierOne.words()), None)
                    {
                        let save = save.clone();
                        Confirm::ask_about_words(cx, Text::SaveBringBackQuestion, summary, |cx| {
                            room::replace(cx, save, |cx| cx.scenes.pop())
                        });
                    }
                    menu.number(number);
                }
                if menu.back(Text::MenuBack) {
                    cx.scenes.pop();
                }
            });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
