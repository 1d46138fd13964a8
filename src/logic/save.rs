//! What is remembered between launches: plain data only. Any change to these shapes needs a
//! migration; `docs/saves.md` shows how, and a test fails until there is one.

use super::{Defeat, Kind, Start, Weather, World, migrations};
use crate::prelude::rules::*;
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

/// How the unfinished run stands: its wave, the score that the wave began with,
/// and the health left. Continue starts here if the save holds no run.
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

impl HighScore {
    pub fn of(world: &World) -> Self {
        Self {
            score: world.score(),
            wave: world.waves.number,
        }
    }
}

impl Skin {
    pub const ALL: [Self; 4] = [Self::Scout, Self::Ninja, Self::Robot, Self::Royal];

    pub fn price(self) -> u32 {
        match self {
            Self::Scout => 0,
            Self::Ninja => 40,
            Self::Robot => 120,
            Self::Royal => 300,
        }
    }

    pub fn name(self) -> Text<'static> {
        match self {
            Self::Scout => Text::SkinScout,
            Self::Ninja => Text::SkinNinja,
            Self::Robot => Text::SkinRobot,
            Self::Royal => Text::SkinRoyal,
        }
    }

    fn id(self) -> &'static str {
        match self {
            Self::Scout => "scout",
            Self::Ninja => "ninja",
            Self::Robot => "robot",
            Self::Royal => "royal",
        }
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
        let hero = self.appearance.name().plain(lang);
        let count = self.coins;
        let Player { wave, health, .. } = self.player;
        let LocalTime {
            year,
            month,
            day,
            hour,
            minute,
        } = saved;
        match self.timestamp {
            _ if !self.is_mid_run() => Text::SummaryIdle {
                count,
                hero,
                best: self.best_score(),
            },
            0 => Text::SummaryUndated {
                count,
                hero,
                wave,
                health,
            },
            _ => Text::SummaryDated {
                count,
                hero,
                wave,
                health,
                year,
                month,
                day,
                hour,
                minute,
            },
        }
    }

    pub fn is_mid_run(&self) -> bool {
        self.player != Player::default()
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

    /// Notes the wave that has just begun.
    pub fn checkpoint(&mut self, world: &World) {
        self.player = Player {
            wave: world.waves.number,
            health: world.hero.health,
            score: world.score(),
        };
        self.time_of_day = world.sky.time_of_day();
        self.weather = world.sky.weather;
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
            self.high_scores.push(HighScore::of(world));
            self.high_scores
                .sort_by_key(|high| std::cmp::Reverse(high.score));
            self.high_scores.truncate(HIGH_SCORES_KEPT);
        }
        self.forget_run();
    }

    pub fn forget_run(&mut self) {
        self.checkpoint(&World::new(&Start::default()));
    }

    /// From 1. Of equal runs, the latest is the lowest.
    pub fn place_of(&self, run: HighScore) -> Option<u32> {
        let index = self.high_scores.iter().rposition(|high| *high == run)?;
        Some(index as u32 + 1)
    }

    pub fn best_score(&self) -> u32 {
        self.high_scores.first().map_or(0, |high| high.score)
    }

    pub fn owns(&self, skin: Skin) -> bool {
        skin.price() == 0 || self.unlocked.contains(skin.id())
    }

    /// Buys it first if need be. False if there are too few coins.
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
