//! What one build leaves for the next: a line of JSON for its surroundings, one for its run, and
//! one for each earlier state of that run.

use crate::app::App;
use crate::kernel::stock_state::SEED;
use crate::platform::{Placement, dev};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::Path;

pub(crate) struct Moment {
    pub(super) surroundings: Surroundings,
    pub(super) run: Option<String>,
    /// For F4. Newest first.
    pub(super) earlier: Vec<String>,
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
    /// The next run's.
    pub seed: Option<u64>,
    pub window: Option<Placement>,
}

impl Moment {
    pub fn read(file: &Path) -> Option<Self> {
        let text = String::from_utf8(dev::read(file)?).ok()?;
        let mut lines = text.lines().map(String::from);
        Some(Self {
            surroundings: serde_json::from_str(&lines.next()?).ok()?,
            run: lines.next(),
            earlier: lines.collect(),
        })
    }

    pub fn window(&self) -> Option<Placement> {
        self.surroundings.window
    }

    pub(super) fn write(self, file: &Path) -> Result<(), String> {
        let first = serde_json::to_string(&self.surroundings).map_err(|why| why.to_string())?;
        let mut lines = vec![first];
        lines.extend(self.run);
        lines.extend(self.earlier);
        dev::write(file, lines.join("\n").as_bytes())
    }
}

impl Surroundings {
    pub fn of(game: &App, window: Option<Placement>) -> Self {
        Self {
            scenes: game.stack().names().map(String::from).collect(),
            gameplay: game.stack().gameplay().map(String::from),
            over: game.cx.run.is_over(),
            state: game.cx.state.to_json(),
            seed: Some(game.cx.state.get(SEED)),
            window,
        }
    }

    pub fn restore_state(&self, game: &mut App) {
        game.cx.state.restore(&self.state);
        if let Some(seed) = self.seed {
            game.cx.state.set(SEED, seed);
        }
    }
}
