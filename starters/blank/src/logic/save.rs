//! What is remembered between launches. A change to its shape needs a migration: see
//! `docs/saves.md`.

use crate::prelude::rules::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub best_score: u32,
    /// Unix time of the last change.
    pub timestamp: u64,
}

impl Document for Save {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = &[];

    fn stamp(&mut self, now: u64) {
        self.timestamp = now;
    }
}

impl Save {
    pub fn summary(&self) -> Text<'static> {
        Text::ScoreBest {
            score: self.best_score,
        }
    }
}
