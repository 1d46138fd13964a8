//! Which enemies come, and when.

use super::Kind::{self, *};
use super::{ARENA, Enemy};
use crate::prelude::rules::*;

/// Each wave's enemies, with how many of each.
const WAVES: &[&[(Kind, usize)]] = &[
    &[(Drone, 10)],
    &[(Drone, 12), (Dart, 4)],
    &[(Drone, 10), (Dart, 3), (Pod, 4)],
    &[(Drone, 16), (Dart, 4), (Gunner, 4)],
    &[(Drone, 14), (Dart, 10), (Pod, 5)],
    &[(Drone, 20), (Pod, 6), (Gunner, 7)],
    &[(Drone, 26), (Dart, 10), (Pod, 5), (Gunner, 5)],
    &[(Drone, 22), (Dart, 6), (Queen, 1)],
];

#[derive(Default, Serialize, Deserialize)]
pub struct Waves {
    /// From 1.
    pub number: u32,
    /// Steps since it began.
    pub age: u32,
    waiting: Vec<Kind>,
}

impl Waves {
    pub const COUNT: u32 = WAVES.len() as u32;

    pub fn begin_next(&mut self) {
        for &(kind, count) in WAVES[self.number as usize] {
            self.waiting.extend(std::iter::repeat_n(kind, count));
        }
        self.number += 1;
        self.age = 0;
    }

    /// Later waves come faster.
    pub fn step(&mut self, rng: &mut Rng) -> Option<Enemy> {
        self.age += 1;
        let interval = 46u32.saturating_sub(self.number * 4).max(12);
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
}
