//! What is remembered of the player and the boards. It is stored apart from the save.

use super::api::Entry;
use crate::kernel::{Document, Migration};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Standing {
    /// The server that the player has agreed to. Any other is asked about again.
    pub agreed_to: String,
    pub name: String,
    /// Each name's best entry on each board, by `key_of_best`. The server may have lost it since.
    bests: BTreeMap<String, Best>,
    /// By `Unsent::key`.
    pub waiting: BTreeMap<String, Unsent>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Best {
    pub id: u64,
    /// Lets a better run take its place.
    pub secret: String,
    pub day: String,
    pub score: u32,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Unsent {
    /// Empty until the player has agreed.
    pub name: String,
    pub board: String,
    pub day: String,
    /// The game's, when it was played.
    pub version: String,
    pub score: u32,
    pub replay: String,
}

impl Standing {
    /// `day` is empty unless the board is a daily one.
    pub fn best(&self, name: &str, board: &str, day: &str) -> Option<&Best> {
        let best = self.bests.get(&key_of_best(name, board));
        best.filter(|best| best.day == day)
    }

    pub fn forget_best(&mut self, name: &str, board: &str) {
        self.bests.remove(&key_of_best(name, board));
    }

    /// One of an earlier day does not take the place of a later day's.
    pub fn note_best(&mut self, name: &str, board: &str, best: Best) {
        let kept = self.bests.entry(key_of_best(name, board)).or_default();
        if best.day >= kept.day {
            *kept = best;
        }
    }
}

/// Several people may share a machine.
fn key_of_best(name: &str, board: &str) -> String {
    format!("{board} {name}")
}

impl Best {
    pub fn of(entry: Entry) -> Self {
        Self {
            id: entry.id,
            secret: entry.secret,
            day: entry.day,
            score: entry.score,
        }
    }

    /// After a restore or a move to another server, its id may be another entry's.
    pub fn is(&self, entry: &Entry, board: &str) -> bool {
        entry.board == board && entry.day == self.day && entry.score == self.score
    }
}

impl Unsent {
    /// Of the runs with one key only the best is kept. One of an older version may yet be refused,
    /// so it does not stand in the way of today's.
    pub fn key(&self) -> String {
        format!("{} {} {} {}", self.board, self.day, self.version, self.name)
    }
}

impl Document for Standing {
    const KEY: &str = "online";
    const MIGRATIONS: &[Migration] = &[];
    const MAX_BYTES: usize = 32 << 20;
}
