//! The pause menu. It opens by itself over any scene whose `GAMEPLAY` is true.

use super::{Confirm, Controls, Menu, Settings};
use crate::gfx::Canvas;
use crate::rules::MenuAction;
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;

/// Stops the clock, and offers to resume, restart or leave.
#[derive(Default)]
pub struct Pause(Menu);

impl Scene for Pause {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.clock.pause();
        scope.cleanup(|_, cx| cx.clock.resume());
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0
            .show_words(cx, Some(Text::PauseTitle.words()), |menu, cx| {
                let resumed = menu.back(Text::PauseResume);
                if resumed || cx.input.ui().pressed.has(MenuAction::Pause) {
                    cx.scenes.pop();
                }
                if menu.button(Text::PauseRestart) {
                    Confirm::ask(cx, Text::RunAbandonQuestion, Ctx::restart_run);
                }
                if menu.button(Text::MenuSettings) {
                    cx.scenes.overlay(Settings::default());
                }
                if Controls::has_rows() && menu.button(Text::ControlsTitle) {
                    cx.scenes.overlay(Controls::default());
                }
                if menu.button(Text::MenuHome) {
                    leave(cx);
                }
                if let Some(player) = cx.input.unplugged_player() {
                    let player = player as u32 + 1;
                    menu.label(Text::PauseUnplugged { player });
                    menu.highlight();
                }
            });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

fn leave(cx: &mut Ctx) {
    if cx.has_unkept_run() {
        Confirm::ask(cx, Text::RunLeaveQuestion, |cx| cx.scenes.clear());
    } else {
        cx.scenes.clear();
    }
}
