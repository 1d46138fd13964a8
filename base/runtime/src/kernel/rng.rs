//! Seeded randomness that gives the same numbers on every platform.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Random numbers for the rules. Keep one in the world, seeded from the run's start.
///
/// ```
/// use game::prelude::rules::*;
///
/// let mut rng = Rng::new(7);
/// let roll = 1 + rng.below(6);
/// assert_eq!(roll, 1 + Rng::new(7).below(6));
///
/// let side = rng.pick(&[-1.0, 1.0]);
/// let speed = side * rng.between(1.0, 2.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Rng(oorandom::Rand32);

impl Rng {
    /// The same seed always gives the same numbers.
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// A whole number in `0..limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.rand_range(0..limit.max(1))
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.rand_float()
    }

    /// True with the given probability, 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.rand_float() < probability
    }

    /// One of `items`, each as likely as the next. Panics if there are none.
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

/// So that a `Save` can hold one too.
impl<'de> Deserialize<'de> for Rng {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let position = u64::deserialize(deserializer)?;
        // Every generator has the same stream.
        let (_, stream) = oorandom::Rand32::new(0).state();
        Ok(Self(oorandom::Rand32::from_state((position, stream))))
    }
}

/// Seeded with 0.
impl Default for Rng {
    fn default() -> Self {
        Self::new(0)
    }
}
