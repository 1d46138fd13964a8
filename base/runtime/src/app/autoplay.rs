//! Keeps `--bot` and a replay playing. They cannot work menus, so they are put back into the run.

use crate::rules::scheme;
use crate::shell::front;
use crate::stage::{Ctx, Stack};

/// How many steps any other screen may show for, before the bot starts another run.
const PATIENCE: u32 = 120;
/// How long a menu in the middle of a run may show for.
const MENU_SECONDS: f64 = 1.0;

#[derive(Default)]
pub(super) struct Autoplay {
    steps_outside_play: u32,
    seconds_in_a_menu: f64,
}

impl Autoplay {
    /// A menu in the middle of a run may have stopped the clock, so this goes by frames.
    pub fn frame(&mut self, cx: &mut Ctx, stack: &Stack) {
        if !waits_on_a_menu(cx, stack) {
            self.seconds_in_a_menu = 0.0;
            return;
        }
        if cx.clock.paused() {
            cx.run.send_own_commands(&mut cx.events);
        }
        self.seconds_in_a_menu += cx.clock.dt();
        if self.seconds_in_a_menu >= MENU_SECONDS {
            self.seconds_in_a_menu = 0.0;
            cx.scenes.pop();
        }
    }

    pub fn step(&mut self, cx: &mut Ctx, stack: &Stack) {
        if !cx.run.bot || stack.in_gameplay() || waits_on_a_menu(cx, stack) {
            self.steps_outside_play = 0;
            return;
        }
        self.steps_outside_play += 1;
        if self.steps_outside_play != PATIENCE {
            return;
        }
        if let Err(why) = cx.scenes.go(front().play) {
            cx.telemetry.capture_error(why, "starting the bot's run");
        }
    }
}

/// Only a game with commands has such menus. The pause menu is the watcher's own.
fn waits_on_a_menu(cx: &Ctx, stack: &Stack) -> bool {
    scheme().commands.is_some()
        && cx.run.plays_itself()
        && !cx.run.is_over()
        && stack.gameplay().is_some()
        && !stack.in_gameplay()
        && stack.names().all(|name| name != "pause")
}
