//! A dot wanders by itself.

use crate::prelude::rules::*;

#[derive(Default, Serialize, Deserialize)]
pub struct Start {
    seed: u64,
}

impl Start {
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }
}

#[derive(Serialize, Deserialize)]
pub struct World {
    pub dot: Vec2,
    rng: Rng,
}

impl World {
    pub fn new(start: &Start) -> Self {
        Self {
            dot: vec2(160.0, 90.0),
            rng: Rng::new(start.seed),
        }
    }

    pub fn step(&mut self, _: StepInput) {
        self.dot.x += self.rng.between(-1.0, 1.0);
    }
}
