//! The game's half of `cargo xtask dev`. When its standard input closes, it writes down its scenes
//! and its replay, and quits. The next build reads them and fast-forwards to the same step.

use super::Game;
use crate::contract::{self, Rules};
use crate::platform::{self, Inbox, Mail};
use crate::services::recording::Recording;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::PathBuf;

#[derive(Serialize, Deserialize)]
struct Moment {
    /// Bottom first.
    scenes: Vec<String>,
    /// Which of them was playing the run.
    #[serde(default)]
    gameplay: Option<String>,
    over: bool,
    replay: Value,
}

pub(super) struct Handover {
    file: PathBuf,
    inbox: Inbox,
}

impl Handover {
    /// With no usable file, as on the first launch, the game starts as usual.
    pub fn take_over(file: PathBuf, game: &mut Game) -> Self {
        let text = platform::read_file(&file, Recording::MAX_BYTES);
        if let Some(moment) = text.ok().and_then(|text| serde_json::from_str(&text).ok()) {
            restore(moment, game);
            platform::log(&format!(
                "resumed in {} at step {}",
                game.stack().top(),
                game.cx.run.steps()
            ));
        }
        Self {
            file,
            inbox: Inbox::open(),
        }
    }

    pub fn poll(&mut self, game: &mut Game) -> Result<(), String> {
        let Mail::Closed = self.inbox.next(false) else {
            return Ok(());
        };
        let scenes = game.stack().names().map(String::from).collect();
        let moment = Moment {
            scenes,
            gameplay: game.stack().gameplay().map(String::from),
            over: game.cx.run.is_over(),
            replay: game.cx.run.recording().to_json(),
        };
        game.cx.scenes.quit();
        platform::write_file(
            &self.file,
            &serde_json::to_vec(&moment).map_err(|why| why.to_string())?,
        )
    }
}

fn restore(moment: Moment, game: &mut Game) {
    let gameplay = moment.gameplay.as_deref().unwrap_or(contract::Game::PLAY);
    if moment.scenes.iter().any(|name| name == gameplay)
        && let Ok(recording) = Recording::from_json(&moment.replay)
    {
        let steps = recording.steps() as u32;
        game.cx.run.resume_recording(recording, steps);
    }
    game.cx.scenes.clear();
    for name in &moment.scenes {
        let Ok(route) = game.cx.scenes.route(name) else {
            break;
        };
        (route.open)(&mut game.cx.scenes);
        game.advance(0.0);
        // The new rules let the run live: its game-over screen no longer belongs on top.
        if name == gameplay && moment.over && !game.cx.run.is_over() {
            break;
        }
    }
}
