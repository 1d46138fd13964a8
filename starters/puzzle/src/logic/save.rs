//! What is remembered between launches. A change to its shape needs a migration: see
//! `docs/saves.md`. The base keeps the unfinished run beside it.

use crate::prelude::rules::*;
use serde_json::{Map, Value, json};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub best_score: u32,
    /// The seed of the last daily puzzle that was played, and the best score in it.
    pub daily_seed: u64,
    pub daily_score: u32,
}

impl Document for Save {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = &[add_daily];
}

impl Save {
    /// `daily` is the seed of the day's puzzle, if that is what is being played.
    pub fn best(&self, daily: Option<u64>) -> u32 {
        match daily {
            None => self.best_score,
            Some(seed) if seed == self.daily_seed => self.daily_score,
            Some(_) => 0,
        }
    }

    pub fn note(&mut self, score: u32, daily: Option<u64>) {
        self.best_score = self.best_score.max(score);
        if let Some(seed) = daily {
            self.daily_score = self.best(daily).max(score);
            self.daily_seed = seed;
        }
    }

    pub fn summary(&self) -> Text<'static> {
        let score = self.best_score;
        Text::SummaryBest { score }
    }
}

/// 1 to 2.
fn add_daily(save: &mut Map<String, Value>) -> Result<(), String> {
    save.insert("daily_seed".into(), json!(0));
    save.insert("daily_score".into(), json!(0));
    Ok(())
}
