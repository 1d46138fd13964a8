//! `--drive`: one JSON message in, one line out. Game time moves only on `advance`.

use super::{App, messages};
use crate::platform::{self, Inbox, Mail};
use serde_json::json;
use std::path::PathBuf;

pub(super) struct Driver {
    inbox: Inbox,
    finished: bool,
}

impl Driver {
    pub fn open() -> Self {
        Self {
            inbox: Inbox::open(),
            finished: false,
        }
    }

    pub fn finished(&self) -> bool {
        self.finished
    }

    /// Works through the messages, stopping at a screenshot: the caller takes that, then
    /// calls `answer`.
    pub fn serve(&mut self, game: &mut App, wait: bool) -> Option<PathBuf> {
        while !self.finished && !game.cx.scenes.quitting() && !platform::asked_to_stop() {
            match self.inbox.next(wait) {
                Mail::Nothing => break,
                Mail::Closed => self.finished = true,
                Mail::Unreadable(why) => self.answer(game, Err(why)),
                Mail::Line(line) if line.trim().is_empty() => {}
                Mail::Line(line) => {
                    match messages::carry_out(line.trim_start_matches('\u{feff}'), game) {
                        Ok(Some(screenshot)) => return Some(screenshot),
                        outcome => self.answer(game, outcome.map(drop)),
                    }
                }
            }
        }
        None
    }

    /// For a game with no window, which has nothing else to do.
    pub fn serve_to_the_end(&mut self, game: &mut App) {
        while !self.finished && !game.cx.scenes.quitting() && !platform::asked_to_stop() {
            if self.serve(game, true).is_some() {
                self.answer(
                    game,
                    Err("a screenshot needs a window; leave out --headless".into()),
                );
            }
            // A page cannot wait for a message.
            if !platform::HAS_THREADS {
                break;
            }
        }
    }

    pub fn answer(&self, game: &App, outcome: Result<(), String>) {
        let answer = match outcome {
            Ok(()) => game.status(),
            Err(why) => json!({ "error": why }),
        };
        platform::print(&answer.to_string());
    }
}
