//! What a board leads to: watching an entry, racing it, or playing the day's run.

use crate::gfx::Canvas;
use crate::rules::rules;
use crate::services::recording::Recording;
use crate::shell::{Confirm, Menu, front};
use crate::stage::online::Challenge;
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;
use std::any::Any;

struct WatchOrRace {
    menu: Menu,
    name: String,
    replay: Recording,
}

/// `name` and `replay` are an entry's.
pub(super) fn open(cx: &mut Ctx, name: String, replay: &str, is_raced: bool) {
    match Recording::parse(replay) {
        Err(_) => cx.toasts.show(Text::OnlineOtherRules),
        Ok(replay) if is_raced => cx.scenes.overlay(WatchOrRace {
            menu: Menu::default(),
            name,
            replay,
        }),
        Ok(replay) => (cx.online.watch)(cx, name, replay),
    }
}

/// Opens the play scene with this start in place of its own. It asks first if that costs a run.
pub(super) fn start_from(cx: &mut Ctx, start: &dyn Any, rival: Option<Recording>) {
    let start = rules().write_start(start);
    let play = move |cx: &mut Ctx| {
        cx.abandon_run();
        cx.online.challenge = Some(Challenge { start, rival });
        cx.queue_challenge();
        if let Err(why) = cx.scenes.go(front().play) {
            cx.telemetry.capture_error(why, "starting a run");
        }
    };
    Confirm::before_a_new_run(cx, play);
}

impl Scene for WatchOrRace {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let title = Text::Verbatim(&self.name).words();
        self.menu.show_words(cx, Some(title), |menu, cx| {
            if menu.button(Text::OnlineWatch) {
                (cx.online.watch)(cx, self.name.clone(), self.replay.clone());
            }
            if menu.button(Text::OnlineRace) {
                start_from(cx, &*self.replay.any_start(), Some(self.replay.clone()));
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
