//! What is remembered between launches. A change to its shape needs a migration: see
//! `docs/saves.md`. The base keeps the unfinished run beside it.

use crate::prelude::rules::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// Of the quickest run that was won.
    pub best_seconds: Option<u32>,
}

impl Document for Save {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = &[];
}

impl Save {
    /// Keeps the time if it is the best so far, and says whether it was.
    pub fn offer(&mut self, seconds: u32) -> bool {
        let is_best = self.best_seconds.is_none_or(|best| seconds < best);
        if is_best {
            self.best_seconds = Some(seconds);
        }
        is_best
    }

    pub fn summary(&self) -> Option<Text<'static>> {
        let best = self.best_seconds?;
        Some(Text::SummaryBest {
            minutes: best / 60,
            seconds: best % 60,
        })
    }
}
