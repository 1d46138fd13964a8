//! What is remembered between launches: plain data only. Any change to these shapes needs a
//! migration; `docs/saves.md` shows how, and a test fails until there is one.

use super::{Defeat, Kind, Start, Weather, World, migrations};
use crate::kernel::{Document, LocalTime, Migration};
use crate::keys::{Lang, Text};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const HIGH_SCORES_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub coins: u32,
    /// The ids of bought skins. As text, one that a later release drops does no harm.
    pub unlocked: BTreeSet<String>,
    pub player: Player,
    /// By wave.
    pub defeated_bosses: BTreeSet<u32>,
    /// How many of each were defeated.
    pub bestiary: BTreeMap<Kind, u32>,
    pub appearance: Skin,
    /// Best first.
    pub high_scores: Vec<HighScore>,
    /// Unix time of the last change.
    pub timestamp: u64,
    /// Minutes since midnight.
    pub time_of_day: u32,
    pub weather: Weather,
}

/// Where Continue picks up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    pub wave: u32,
    pub health: u32,
    pub score: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HighScore {
    pub score: u32,
    pub wave: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skin {
    #[default]
    Scout,
    Ninja,
    Robot,
    Royal,
}

impl Skin {
    pub const ALL: [Self; 4] = [Self::Scout, Self::Ninja, Self::Robot, Self::Royal];

    pub fn price(self) -> u32 {
        [0, 40, 120, 300][self as usize]
    }

    pub fn name(self) -> Text<'static> {
        [
            Text::SkinScout,
            Text::SkinNinja,
            Text::SkinRobot,
            Text::SkinRoyal,
        ][self as usize]
    }

    fn id(self) -> &'static str {
        ["scout", "ninja", "robot", "royal"][self as usize]
    }
}

impl Default for Player {
    fn default() -> Self {
        let Start {
            wave,
            health,
            score,
            ..
        } = Start::default();
        Self {
            wave,
            health,
            score,
        }
    }
}

impl Default for Save {
    fn default() -> Self {
        Self {
            coins: 0,
            unlocked: BTreeSet::new(),
            player: Player::default(),
            defeated_bosses: BTreeSet::new(),
            bestiary: BTreeMap::new(),
            appearance: Skin::default(),
            high_scores: Vec::new(),
            timestamp: 0,
            time_of_day: Start::default().time_of_day,
            weather: Weather::default(),
        }
    }
}

impl Document for Save {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = migrations::ALL;

    fn stamp(&mut self, now: u64) {
        self.timestamp = now;
    }
}

impl Save {
    pub fn summary(&self, lang: Lang, saved: LocalTime) -> Text<'static> {
        let (hero, coins, Player { wave, health, .. }) = (
            self.appearance.name().plain(lang),
            self.coins,
            self.player.clone(),
        );
        let LocalTime {
            year,
            month,
            day,
            hour,
            minute,
        } = saved;
        match self.timestamp {
            0 => Text::SummaryUndated {
                hero,
                wave,
                health,
                coins,
            },
            _ => Text::SummaryDated {
                hero,
                wave,
                health,
                coins,
                year,
                month,
                day,
                hour,
                minute,
            },
        }
    }

    pub fn start(&self, seed: u64) -> Start {
        let Player {
            wave,
            health,
            score,
        } = self.player;
        Start {
            seed,
            wave,
            health,
            score,
            time_of_day: self.time_of_day,
            weather: self.weather,
        }
    }

    /// Makes the start of this wave the place to continue from.
    pub fn checkpoint(&mut self, world: &World) {
        self.player = Player {
            wave: world.waves.number,
            health: world.hero.health,
            score: world.score(),
        };
        (self.time_of_day, self.weather) = (world.sky.time_of_day(), world.sky.weather);
    }

    pub fn note_defeat(&mut self, defeat: &Defeat, wave: u32) {
        let count = self.bestiary.entry(defeat.kind).or_default();
        *count = count.saturating_add(1);
        if defeat.kind == Kind::Boss {
            self.defeated_bosses.insert(wave);
        }
    }

    /// Files the score, and makes the next run a new one.
    pub fn end_run(&mut self, world: &World) {
        if world.score() > 0 {
            self.high_scores.push(HighScore {
                score: world.score(),
                wave: world.waves.number,
            });
            self.high_scores
                .sort_by_key(|high| std::cmp::Reverse(high.score));
            self.high_scores.truncate(HIGH_SCORES_KEPT);
        }
        self.checkpoint(&World::new(&Start::default()));
    }

    pub fn best_score(&self) -> u32 {
        self.high_scores.first().map_or(0, |high| high.score)
    }

    pub fn owns(&self, skin: Skin) -> bool {
        skin.price() == 0 || self.unlocked.contains(skin.id())
    }

    /// Buys it first if need be. False if the coins do not stretch.
    pub fn wear(&mut self, skin: Skin) -> bool {
        if !self.owns(skin) {
            let Some(change) = self.coins.checked_sub(skin.price()) else {
                return false;
            };
            self.coins = change;
            self.unlocked.insert(skin.id().into());
        }
        self.appearance = skin;
        true
    }
}
