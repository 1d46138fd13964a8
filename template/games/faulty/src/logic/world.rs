//! Fault: the rules keep some state outside the world.

use crate::prelude::rules::*;
use std::sync::atomic::{AtomicU32, Ordering};

static STEPS_EVER: AtomicU32 = AtomicU32::new(0);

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
        let steps_ever = STEPS_EVER.fetch_add(1, Ordering::Relaxed);
        self.dot.x = steps_ever as f32;
    }
}
