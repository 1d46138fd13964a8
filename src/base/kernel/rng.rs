//! Seeded randomness that gives the same numbers on every platform.

use serde::{Serialize, Serializer};

#[derive(Clone, Debug)]
pub struct Rng(oorandom::Rand32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// A whole number in `0..limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.rand_range(0..limit.max(1))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.rand_float()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.rand_float() < probability
    }

    /// Panics if there is nothing to pick from.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }
}

/// The generator's position is part of the state that replays hash.
impl Serialize for Rng {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.state().0.serialize(serializer)
    }
}
