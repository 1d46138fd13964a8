//! `--drive`: one JSON message in, one line out. Game time moves only on `advance`.

use super::Game;
use crate::contract::Action;
use crate::platform::{self, Inbox, Mail};
use serde_json::{Value, json};
use std::path::PathBuf;

const LONGEST_ADVANCE: f64 = 3600.0;
const USAGE: &str = r#"a message is one of {"press":"jump"}, {"release":"jump"}, {"advance":0.1}, {"screenshot":"f.png"}"#;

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
    pub fn obey(&mut self, game: &mut Game, wait: bool) -> Option<PathBuf> {
        while !self.finished && !game.cx.scenes.quitting() && !platform::asked_to_stop() {
            match self.inbox.next(wait) {
                Mail::Nothing => break,
                Mail::Closed => self.finished = true,
                Mail::Unreadable(why) => self.answer(game, Err(why)),
                Mail::Line(line) if line.trim().is_empty() => {}
                Mail::Line(line) => match carry_out(line.trim_start_matches('\u{feff}'), game) {
                    Ok(Some(screenshot)) => return Some(screenshot),
                    outcome => self.answer(game, outcome.map(drop)),
                },
            }
        }
        None
    }

    /// For a game with no window, which has nothing else to do.
    pub fn obey_to_the_end(&mut self, game: &mut Game) {
        while !self.finished && !game.cx.scenes.quitting() && !platform::asked_to_stop() {
            if self.obey(game, true).is_some() {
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

    pub fn answer(&self, game: &Game, outcome: Result<(), String>) {
        let answer = match outcome {
            Ok(()) => game.status(),
            Err(why) => json!({ "error": why }),
        };
        platform::print(&answer.to_string());
    }
}

fn carry_out(line: &str, game: &mut Game) -> Result<Option<PathBuf>, String> {
    let message: Value = serde_json::from_str(line).map_err(|why| format!("not JSON: {why}"))?;
    let only_field = message
        .as_object()
        .filter(|fields| fields.len() == 1)
        .and_then(|fields| fields.iter().next());
    match only_field
        .map(|(verb, value)| (verb.as_str(), value))
        .ok_or(USAGE)?
    {
        ("press", Value::String(name)) => game.cx.input.set(action(name)?, true),
        ("release", Value::String(name)) => game.cx.input.set(action(name)?, false),
        ("screenshot", Value::String(path)) => return Ok(Some(path.into())),
        ("advance", Value::Number(seconds)) => {
            let seconds = seconds
                .as_f64()
                .filter(|seconds| (0.0..=LONGEST_ADVANCE).contains(seconds));
            game.advance(
                seconds.ok_or_else(|| format!("advance takes 0 to {LONGEST_ADVANCE} seconds"))?,
            );
            game.persist();
        }
        _ => return Err(USAGE.into()),
    }
    Ok(None)
}

fn action(name: &str) -> Result<Action, String> {
    let names = || {
        Action::ALL
            .iter()
            .map(|action| action.spec().name.to_ascii_lowercase())
            .collect::<Vec<_>>()
            .join(", ")
    };
    Action::named(name).ok_or_else(|| format!("there is no action {name:?}; there are {}", names()))
}
