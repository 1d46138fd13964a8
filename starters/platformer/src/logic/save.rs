//! What is remembered between launches. A change to its shape needs a migration: see
//! `docs/saves.md`.

use super::levels;
use crate::prelude::rules::*;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub records: BTreeMap<Level, Record>,
}

/// The best run through a level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// In steps.
    pub time: u32,
    /// For the ghost.
    pub replay: String,
}

impl Document for Save {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = &[];
}

impl Save {
    pub fn best_time(&self, level: Level) -> Option<u32> {
        self.records.get(&level).map(|record| record.time)
    }

    /// Keeps the run if it is the best so far, and says whether it was.
    pub fn offer(&mut self, level: Level, time: u32, replay: String) -> bool {
        let is_best = self.best_time(level).is_none_or(|best| time < best);
        if is_best {
            self.records.insert(level, Record { time, replay });
        }
        is_best
    }

    /// A level opens once the one before it is finished.
    pub fn has_opened(&self, level: Level) -> bool {
        let mut earlier = levels::ALL.iter().take_while(|other| **other != level);
        earlier.all(|other| self.records.contains_key(other))
    }

    pub fn summary(&self) -> Text<'static> {
        Text::SummaryLevels {
            done: self.records.len() as u32,
            all: levels::ALL.len() as u32,
        }
    }
}
