//! The game's half of `cargo xtask dev`. When its standard input closes, it writes down the moment
//! that it is at, and quits. The next build reads that, and fast-forwards to the same step.

mod lookout;
mod moment;
mod restore;

pub(super) use moment::Moment;

use super::Game;
use crate::platform::{Placement, Window};
use lookout::Lookout;
use moment::Surroundings;
use std::path::PathBuf;
use std::sync::Arc;

pub(super) struct Handover {
    /// The old build's, until this one has caught up with it.
    moment: Option<Moment>,
    lookout: Arc<Lookout>,
    /// Where the window last was, when it did not fill the screen.
    placement: Option<Placement>,
}

impl Handover {
    /// Call it before the first scene, whose rules may never return.
    pub fn begin(file: PathBuf, game: &Game) -> Self {
        Self {
            moment: Moment::read(&file),
            lookout: Lookout::start(file, game.cx.run.tape.clone()),
            placement: None,
        }
    }

    /// With no usable file, as on the first launch, the game goes on as it started.
    pub fn take_over(&mut self, game: &mut Game) {
        if let Some(moment) = self.moment.take() {
            restore::restore(&moment, game);
            self.placement = moment.surroundings.window;
        }
    }

    /// Call it after each frame.
    pub fn poll(&mut self, game: &mut Game, window: &mut Window) -> Result<(), String> {
        if !game.cx.preferences.load().fullscreen {
            self.placement = window.placement().or(self.placement);
        }
        if has_failed(game) {
            // The next build should go back to before the failure, not to its message.
            self.lookout.keep_last_good_frame();
            // The bot would begin another run.
            game.cx.run.bot = false;
        } else {
            self.lookout.note(Surroundings::of(game, self.placement));
        }
        if !self.lookout.is_replaced() {
            return Ok(());
        }
        game.cx.scenes.quit();
        self.lookout.hand_over(&game.cx.run.recording())
    }
}

fn has_failed(game: &Game) -> bool {
    game.stack().top() == "error"
}
