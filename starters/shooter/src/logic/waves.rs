//! Which enemies come, and when. `waves.csv` has the pace of each wave, and `squads.csv` who is in it.

use super::{ARENA, Enemy, Kind};
use crate::prelude::rules::*;

#[derive(Default, Serialize, Deserialize)]
pub struct Waves {
    /// From 1.
    pub number: u32,
    /// Steps since it began.
    pub age: u32,
    waiting: Vec<Kind>,
}

impl Waves {
    pub const COUNT: u32 = tables::Waves::ALL.len() as u32;

    pub fn begin_next(&mut self) {
        self.number += 1;
        self.age = 0;
        for squad in tables::Squads::ALL {
            if squad.wave() == self.row() {
                let size = squad.size() as usize;
                self.waiting
                    .extend(std::iter::repeat_n(squad.enemy(), size));
            }
        }
    }

    pub fn step(&mut self, rng: &mut Rng) -> Option<Enemy> {
        self.age += 1;
        let interval = self.row().steps_between_enemies();
        if self.age < 60 || !self.age.is_multiple_of(interval) || self.is_spent() {
            return None;
        }
        let index = rng.below(self.waiting.len() as u32) as usize;
        let along = rng.between(-1.0, 1.0);
        let side = rng.pick(&[-1.0, 1.0]);
        let on_the_edge = rng.pick(&[vec2(along, side), vec2(side, along)]);
        let at = ARENA.center() + on_the_edge * (ARENA.size() / 2.0 - 22.0);
        Some(Enemy::new(self.waiting.swap_remove(index), at))
    }

    pub fn is_spent(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn make_room(&mut self) {
        self.waiting.reserve(128);
    }

    /// A patch may leave a stored run past the last.
    fn row(&self) -> tables::Waves {
        tables::Waves::ALL[self.number.clamp(1, Self::COUNT) as usize - 1]
    }
}
