//! Plays the rules without their scenes, so that any game goes on for as long as a test wants.

use base_runtime::app::{Harness, Options};
use base_runtime::kernel::{Actions, Rng};
use base_runtime::rules::{ActionId, rules};
use base_runtime::services::run::Run;
use base_runtime::shell::front;

pub struct Player {
    game: Harness,
    rng: Rng,
    down: Actions,
}

impl Player {
    /// The bot plays on an even seed. On an odd one, buttons are pressed at random, for a game
    /// whose bot stands still.
    pub fn new(seed: u64) -> Self {
        let mut game = Harness::with(Options {
            seed: Some(seed),
            ..Options::default()
        });
        game.cx.scenes.go(front().play).unwrap();
        game.advance(0.0);
        game.cx.run.bot = seed.is_multiple_of(2);
        Self {
            game,
            rng: Rng::new(seed),
            down: Actions::NONE,
        }
    }

    pub fn run(&mut self) -> &mut Run {
        &mut self.game.cx.run
    }

    pub fn step(&mut self) {
        if self.rng.chance(0.1) {
            self.down = Actions::NONE;
            for action in ActionId::own() {
                self.down = self.down.with(action, self.rng.chance(0.5));
            }
        }
        let cx = &mut self.game.cx;
        cx.run.step(cx.run.input().then(self.down), &mut cx.events);
        cx.events = Default::default();
    }

    /// As JSON, with its fields and entries in the order that serde gives them.
    pub fn world(&self) -> String {
        rules().write_world(self.game.cx.run.any_world())
    }
}
