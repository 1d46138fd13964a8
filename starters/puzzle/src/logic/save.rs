//! What is remembered between launches. A change to its shape needs a migration: see
//! `docs/saves.md`. The base keeps the unfinished run beside it.

use crate::prelude::rules::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub best_score: u32,
}

impl Document for Save {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = &[];
}

impl Save {
    pub fn summary(&self) -> Text<'static> {
        let score = self.best_score;
        Text::SummaryBest { score }
    }
}
