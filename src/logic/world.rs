//! One run. The same `Start` and the same inputs always give the same `World`.

use super::{Enemy, Hero, Kind, MAX_HEALTH, Pickup, Shot, Sky, Waves, Weather, sky, waves};
use crate::prelude::rules::*;

/// Everything that a run depends on besides its inputs. Replays store it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    pub seed: u64,
    pub wave: u32,
    pub health: u32,
    pub score: u32,
    pub time_of_day: u32,
    pub weather: Weather,
}

impl Start {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            wave: 1,
            health: MAX_HEALTH,
            score: 0,
            time_of_day: sky::NOON,
            weather: Weather::Clear,
        }
    }

    /// The beginning of the wave that `world` has just reached.
    pub fn at(world: &World, seed: u64) -> Self {
        Self {
            seed,
            wave: world.waves.number,
            health: world.hero.health,
            score: world.score,
            time_of_day: world.sky.time_of_day(),
            weather: world.sky.weather,
        }
    }
}

impl Default for Start {
    fn default() -> Self {
        Self::new(0)
    }
}

/// What serde writes here is what Continue stores, what replays hash and what the status line shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    pub hero: Hero,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub pickups: Vec<Pickup>,
    pub waves: Waves,
    pub sky: Sky,
    pub combo: u32,
    pub steps: u32,
    /// Collected in this run. The rules never read it, so it is left out of the hash.
    #[serde(with = "unhashed")]
    pub coins: u32,
    pub(super) combo_left: u32,
    pub(super) score: u32,
    pub(super) rng: Rng,
}

impl World {
    pub fn new(start: &Start) -> Self {
        let mut world = Self {
            hero: Hero::new(start.health),
            enemies: Vec::new(),
            shots: Vec::new(),
            pickups: Vec::new(),
            waves: Waves::starting_at(start.wave),
            sky: Sky::new(start.time_of_day, start.weather),
            combo: 0,
            steps: 0,
            coins: 0,
            combo_left: 0,
            score: start.score,
            rng: Rng::new(start.seed),
        };
        world.rebuild();
        world
    }

    /// Works out what serde does not store. Here that is only room for the busiest screen, so
    /// that stepping never allocates.
    pub fn rebuild(&mut self) {
        self.enemies.reserve(waves::MOST_ENEMIES);
        self.shots.reserve(64);
        self.pickups.reserve(128);
    }

    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        let score_before = self.score;
        self.steps += 1;
        self.sky.step();
        self.waves
            .step(&mut self.enemies, &mut self.sky, &mut self.rng, events);
        self.hero.step(input, &self.sky, events);
        if let Some(shot) = self.hero.fire(input) {
            events.push(GameEvent::Fired(shot.body.position));
            self.shots.push(shot);
        }
        for enemy in &mut self.enemies {
            enemy.step(
                self.hero.body.position,
                &mut self.rng,
                &mut self.shots,
                events,
            );
        }
        self.step_pickups(events);
        self.step_combat(events);
        if self.score != score_before {
            events.push(GameEvent::ScoreChanged(self.score));
        }
    }

    pub fn is_over(&self) -> bool {
        self.hero.health == 0
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies
            .iter()
            .find(|enemy| enemy.kind == Kind::Boss && enemy.warning == 0)
    }

    /// For the debug overlay.
    pub fn hitboxes(&self) -> impl Iterator<Item = Rect> {
        let others = self
            .enemies
            .iter()
            .map(Enemy::hitbox)
            .chain(self.shots.iter().map(Shot::hitbox));
        others.chain([self.hero.hitbox()])
    }
}
