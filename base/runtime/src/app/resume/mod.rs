//! The game's half of `cargo xtask dev`. When it hears that the next build is ready, it writes down the
//! moment that it is at, and quits. The next build reads that, and goes on from the same world.

mod lookout;
mod moment;
mod restore;

pub(super) use moment::Moment;
pub(super) use restore::reopen_scenes;

use super::App;
use crate::platform::{Placement, Window};
use crate::services::run::History;
use lookout::{Lookout, Sighting};
use moment::Surroundings;
use std::path::PathBuf;
use std::sync::Arc;

/// How far back F4 can go after a rebuild: ten seconds, unless the world is large.
const MOST_EARLIER_STATES: usize = 20;
const MOST_EARLIER_BYTES: usize = 1 << 20;

pub(super) struct Handover {
    /// The old build's, until this one has caught up with it.
    moment: Option<Moment>,
    lookout: Arc<Lookout>,
    /// Where the window last was, when it did not fill the screen.
    placement: Option<Placement>,
}

impl Handover {
    /// Call it before the first scene, whose rules may never return.
    pub fn begin(file: PathBuf, game: &App) -> Self {
        Self {
            moment: Moment::read(&file),
            lookout: Lookout::start(file, game.cx.run.tape.clone()),
            placement: None,
        }
    }

    /// With no usable file, as on the first launch, the game goes on as it started.
    pub fn take_over(&mut self, game: &mut App) -> History {
        let Some(moment) = self.moment.take() else {
            return History::default();
        };
        self.placement = moment.surroundings.window;
        restore::restore(&moment, game)
    }

    /// New assets may have mended a scene that failed to open, so this goes back to before that.
    pub fn retry_if_failed(&mut self, game: &mut App) -> Option<History> {
        if !has_failed(game) {
            return None;
        }
        let moment = self.lookout.last_moment()?;
        Some(restore::restore(&moment, game))
    }

    /// The path of the oldest news of the assets that the game has not had.
    pub fn next_news(&mut self) -> Option<PathBuf> {
        self.lookout.next_news()
    }

    /// Call it after each frame, once `history` has noted it.
    pub fn poll(
        &mut self,
        game: &mut App,
        window: &mut Window,
        history: &History,
    ) -> Result<(), String> {
        if !game.cx.preferences.load().fullscreen {
            self.placement = window.placement().or(self.placement);
        }
        if has_failed(game) {
            // The next build should go back to before the failure, not to its message.
            self.lookout.keep_last_good_frame();
            // The bot would begin another run.
            game.cx.run.bot = false;
        } else {
            let latest = history.states().next().cloned();
            self.lookout.note(Sighting {
                surroundings: Surroundings::of(game, self.placement),
                run: latest.map(|state| game.cx.run.bookmark(state)),
            });
        }
        if !self.lookout.is_replaced() {
            return Ok(());
        }
        game.cx.scenes.quit();
        self.lookout
            .hand_over(game.cx.run.to_text(), earlier_states(history))
    }
}

fn earlier_states(history: &History) -> Vec<String> {
    let mut texts = Vec::new();
    let mut bytes = 0;
    for state in history.states().take(MOST_EARLIER_STATES) {
        if bytes >= MOST_EARLIER_BYTES {
            break;
        }
        let text = state.to_text();
        bytes += text.len();
        texts.push(text);
    }
    texts
}

fn has_failed(game: &App) -> bool {
    game.stack().top() == "error"
}
