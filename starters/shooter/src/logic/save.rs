//! What is remembered between launches. A change to its shape needs a migration: see
//! `docs/saves.md`.

use crate::prelude::rules::*;

const PLACES: usize = 8;
const UNSIGNED: &str = "---";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// Best first.
    pub scores: Vec<HighScore>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HighScore {
    pub initials: String,
    pub score: u32,
}

impl Document for Save {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = &[];
}

impl Save {
    /// Gives its place in `scores`, if it is good enough for one.
    pub fn enter(&mut self, score: u32) -> Option<usize> {
        let place = self.scores.partition_point(|high| high.score >= score);
        if score == 0 || place >= PLACES {
            return None;
        }
        let initials = UNSIGNED.to_owned();
        self.scores.insert(place, HighScore { initials, score });
        self.scores.truncate(PLACES);
        Some(place)
    }

    pub fn sign(&mut self, place: usize, initials: &str) {
        let initials = match initials.trim() {
            "" => UNSIGNED,
            initials => initials,
        };
        if let Some(high) = self.scores.get_mut(place) {
            high.initials = initials.to_owned();
        }
    }

    pub fn summary(&self) -> Text<'static> {
        let score = self.scores.first().map_or(0, |best| best.score);
        Text::ScoresBest { score }
    }
}
