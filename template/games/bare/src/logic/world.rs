//! A dot is steered against the wind. Nothing is scored, and a run never ends.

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

    pub fn step(&mut self, input: StepInput) {
        self.dot.x += input.axis(Action::Port, Action::Starboard);
        self.dot.x += self.rng.between(-0.5, 0.5);
    }
}
