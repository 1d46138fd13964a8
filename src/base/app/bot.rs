//! Keeps `--bot` playing: it cannot work menus, so it is put back into a run.

use crate::contract::{Game, Rules};
use crate::stage::{Ctx, Stack};

/// How many steps any other screen may show for.
const PATIENCE: u32 = 120;

#[derive(Default)]
pub(super) struct BotMinder {
    steps_outside_play: u32,
}

impl BotMinder {
    pub fn step(&mut self, cx: &mut Ctx, stack: &Stack) {
        if !cx.run.bot || stack.in_gameplay() {
            self.steps_outside_play = 0;
            return;
        }
        self.steps_outside_play += 1;
        if self.steps_outside_play != PATIENCE {
            return;
        }
        if let Err(why) = cx.scenes.go(Game::PLAY) {
            cx.telemetry.capture_error(why, "starting the bot's run");
        }
    }
}
