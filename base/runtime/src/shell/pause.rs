//! The pause menu. It opens by itself over any scene whose `GAMEPLAY` is true, and over a
//! screen in the middle of a run that has no way back.

use super::{Confirm, Controls, Menu, Settings};
use crate::gfx::Canvas;
use crate::rules::{MenuAction, scheme};
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;

/// Stops the clock, and offers to resume, restart or leave.
#[derive(Default)]
pub struct Pause(Menu);

impl Scene for Pause {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        // A menu under it may have stopped the clock, and will start it again.
        if !cx.clock.was_told_to_pause() {
            cx.clock.pause();
            scope.cleanup(|_, cx| cx.clock.resume());
        }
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
                    go_home(cx);
                }
                if let Some(player) = cx.input.unplugged_player() {
                    let player = player as u32 + 1;
                    menu.label(Text::PauseUnplugged { player });
                    menu.highlight();
                }
                if scheme().players > 1 && !cx.run.plays_itself() {
                    offer_to_leave(menu, cx);
                }
            });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

/// A row for each player but the first. One who is in a continued run may have no device yet.
fn offer_to_leave(menu: &mut Menu, cx: &mut Ctx) {
    for player in 1..scheme().players {
        let is_in = cx.run.input().player(player).joined() && !cx.input.has_left(player);
        let row = Text::LobbySeat {
            player: player as u32 + 1,
            device: cx.i18n.plain(Text::LobbyLeave),
        };
        if is_in && menu.button(row) {
            cx.input.leave_run(player);
            // Another row takes its place, which a double press must not work.
            cx.input.screen_opened();
            menu.focus_first();
        }
    }
}

fn go_home(cx: &mut Ctx) {
    if cx.has_unkept_run() {
        Confirm::ask(cx, Text::RunLeaveQuestion, |cx| cx.scenes.clear());
    } else {
        cx.scenes.clear();
    }
}
