//! The screens about the save: erasing it, bringing an earlier one back, moving
//! it in and out of a browser, and choosing between two.

mod earlier;
mod files;
mod rival;
mod room;

pub(crate) use rival::TwoSaves;

use super::{Confirm, Menu, notices};
use crate::gfx::Canvas;
use crate::pack::Words;
use crate::platform;
use crate::rules::rules;
use crate::services::save::Record;
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;
use earlier::EarlierSaves;

/// The part of the settings that is about the save.
#[derive(Default)]
pub struct SavedProgress {
    menu: Menu,
    has_earlier: bool,
    /// The save's generation, and whether it had a rival, when `has_earlier` was found out.
    /// That reads the disk.
    looked_at: Option<(u32, bool)>,
}

impl Scene for SavedProgress {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let now = Some((cx.save.generation(), cx.save.has_rival()));
        if self.looked_at != now {
            self.looked_at = now;
            self.has_earlier = !cx.save.earlier().is_empty();
            self.menu.focus_first();
        }
        files::offer_picked(cx);
        self.menu
            .show_words(cx, Some(Text::SaveTitle.words()), |menu, cx| {
                let summary = cx.save.summary_words(cx.i18n.lang);
                let cause = cx.save.cause();
                if let Some(cause) = cause {
                    let why = cx.i18n.plain(notices::reason(cause));
                    menu.label(Text::SaveNotStored { why });
                } else if !cx.save.has() {
                    menu.label(Text::SaveNone);
                } else if let Some(summary) = summary {
                    menu.label(summary);
                    menu.highlight();
                }
                if platform::forgets_storage() {
                    menu.label(Text::SaveForgetful);
                }
                if cx.save.has_rival() && menu.button(Text::SaveChoose) {
                    TwoSaves::open(cx);
                }
                if platform::HAS_FILE_PICKER {
                    files::rows(menu, cx);
                }
                if self.has_earlier && menu.button(Text::SaveBringBack) {
                    cx.scenes.overlay(EarlierSaves::default());
                }
                // While nothing can be stored, nothing can be erased either.
                if cx.save.has() && cause.is_none() && menu.button(Text::SaveErase) {
                    Confirm::ask_about_words(cx, Text::SaveEraseQuestion, summary, |cx| {
                        let own = cx.save.record().clone();
                        room::make_room(cx, &own, None, erase);
                    });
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

fn erase(cx: &mut Ctx) {
    cx.toasts.withdraw(Text::SaveNotErased);
    match cx.save.erase() {
        Ok(()) => cx.toasts.show(Text::SaveErased),
        Err(fault) => {
            cx.telemetry.capture_error(fault, "erasing the save");
            cx.toasts.show(Text::SaveNotErased);
        }
    }
}

fn summary_of(save: &Record, cx: &Ctx) -> Option<Words<'static>> {
    rules().summary(save.data.as_any(), cx.i18n.lang)
}
