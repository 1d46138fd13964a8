//! Every run begins alike, whatever the seed.

use crate::prelude::rules::*;

#[derive(Default, Serialize, Deserialize)]
pub struct Start;

impl Start {
    pub fn new(_seed: u64) -> Self {
        Self
    }
}

#[derive(Serialize, Deserialize)]
pub struct World {
    pub dot: Vec2,
}

impl World {
    pub fn new(_: &Start) -> Self {
        Self {
            dot: vec2(160.0, 90.0),
        }
    }

    pub fn step(&mut self, input: StepInput) {
        self.dot.x += input.axis(Action::Port, Action::Starboard);
    }
}
