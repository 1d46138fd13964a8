//! Which enemies come when. Every fifth wave is the boss, with a trickle of helpers.

use super::{Enemy, Kind, Sky, Weather};
use crate::prelude::rules::*;

pub const MOST_ENEMIES: usize = 16;
const LAST_WAVE: u32 = 9999;
const BREATHER_STEPS: u32 = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Waves {
    pub number: u32,
    /// Steps since this wave began.
    pub age: u32,
    to_come: u32,
    next_in: u32,
}

impl Waves {
    pub fn starting_at(number: u32) -> Self {
        let number = number.clamp(1, LAST_WAVE);
        let to_come = if number.is_multiple_of(5) {
            1
        } else {
            (4 + number * 2).min(36)
        };
        Self {
            number,
            age: 0,
            to_come,
            next_in: BREATHER_STEPS,
        }
    }

    pub fn has_boss(&self) -> bool {
        self.number.is_multiple_of(5)
    }

    pub fn step(
        &mut self,
        enemies: &mut Vec<Enemy>,
        sky: &mut Sky,
        rng: &mut Rng,
        events: &mut Vec<GameEvent>,
    ) {
        if self.to_come == 0 && enemies.is_empty() {
            *self = Self::starting_at(self.number + 1);
            if self.number > 2 {
                sky.weather = rng.pick(&[Weather::Clear, Weather::Rain, Weather::Wind]);
            }
        }
        if self.age == 0 {
            events.push(GameEvent::WaveStarted(self.number));
        }
        self.age += 1;
        self.next_in = self.next_in.saturating_sub(1);

        let boss_here = enemies.iter().any(|enemy| enemy.kind == Kind::Boss);
        let crowded = enemies.len() >= (3 + self.number as usize).min(MOST_ENEMIES);
        if self.next_in == 0 && !crowded && (self.to_come > 0 || boss_here) {
            let kind = if self.has_boss() && self.to_come > 0 {
                Kind::Boss
            } else {
                self.minion(sky, rng)
            };
            enemies.push(Enemy::new(kind, self.number, rng));
            self.to_come = self.to_come.saturating_sub(1);
            self.next_in = if self.has_boss() {
                280
            } else {
                76 - self.number.min(13) * 4
            };
        }
    }

    /// The first three waves bring in one new kind each.
    fn minion(&self, sky: &Sky, rng: &mut Rng) -> Kind {
        let kinds = [Kind::Slime, Kind::Bat, Kind::Beetle];
        if sky.is_night() && rng.chance(0.25) {
            Kind::Bat
        } else {
            rng.pick(&kinds[..self.number.min(3) as usize])
        }
    }
}
