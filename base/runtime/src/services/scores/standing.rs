//! What is remembered of the player and the boards. It is stored apart from the save.

use crate::kernel::{Document, Migration};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Standing {
    /// The server that the player has agreed to. Any other is asked about again.
    pub agreed_to: String,
    pub name: String,
    /// The player's best entry, by its board.
    pub bests: BTreeMap<String, Best>,
    /// By `Unsent::key`.
    pub waiting: BTreeMap<String, Unsent>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Best {
    pub id: u64,
    pub day: String,
    pub score: u32,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Unsent {
    pub board: String,
    pub day: String,
    /// The game's, when it was played.
    pub version: String,
    pub score: u32,
    pub replay: String,
}

impl Unsent {
    /// Of the runs with one key only the best is kept. One of an older version may yet be refused,
    /// so it does not stand in the way of today's.
    pub fn key(&self) -> String {
        format!("{} {} {}", self.board, self.day, self.version)
    }
}

impl Document for Standing {
    const KEY: &str = "online";
    const MIGRATIONS: &[Migration] = &[];
    const MAX_BYTES: usize = 32 << 20;
}
