//! What one build leaves for the next.

use crate::app::Game;
use crate::platform::{self, Placement};
use crate::services::recording::Recording;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::Path;

#[derive(Serialize, Deserialize)]
pub(in crate::app) struct Moment {
    #[serde(flatten)]
    pub(super) surroundings: Surroundings,
    pub(super) replay: Value,
    /// The replay's last step may have panicked, or never have ended.
    #[serde(default)]
    pub(super) is_cut_short: bool,
}

/// All of a moment but its run.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Surroundings {
    /// Bottom first.
    pub scenes: Vec<String>,
    /// Which of them was playing the run.
    pub gameplay: Option<String>,
    pub over: bool,
    /// The shared values, by name.
    pub state: Value,
    pub window: Option<Placement>,
}

impl Moment {
    pub fn read(file: &Path) -> Option<Self> {
        let text = platform::read_file(file, Recording::MAX_BYTES).ok()?;
        serde_json::from_str(&text).ok()
    }

    pub fn window(&self) -> Option<Placement> {
        self.surroundings.window
    }

    pub(super) fn write(&self, file: &Path) -> Result<(), String> {
        let text = serde_json::to_vec(self).map_err(|why| why.to_string())?;
        platform::write_file(file, &text)
    }
}

impl Surroundings {
    pub fn of(game: &Game, window: Option<Placement>) -> Self {
        Self {
            scenes: game.stack().names().map(String::from).collect(),
            gameplay: game.stack().gameplay().map(String::from),
            over: game.cx.run.is_over(),
            state: game.cx.state.to_json(),
            window,
        }
    }
}
