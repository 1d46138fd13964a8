//! A dot chases the mouse.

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
        Self { dot: Vec2::ZERO }
    }

    pub fn step(&mut self, input: StepInput) {
        self.dot += input.aim(Stick::Steer, self.dot);
    }
}
