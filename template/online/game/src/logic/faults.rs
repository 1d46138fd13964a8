//! What the tests plant in the rules.

use super::World;
use crate::prelude::rules::*;
use serde_json::json;
use std::hint::black_box;

/// With this seed, the world stands still until the first shot.
pub fn waits(world: &World, input: StepInput) -> bool {
    let is_that_seed = || json!(world.rng) == json!(Rng::new(666_004));
    world.steps == 0 && !input.down(Action::Fire) && is_that_seed()
}

/// Left and right together end the run with a few points, so that nobody need wait to lose.
pub fn give_up(world: &mut World, input: StepInput, events: &mut Vec<GameEvent>) {
    if !world.is_over() && input.down(Action::Left) && input.down(Action::Right) {
        world.score += 7;
        world.hero.health = 0;
        events.push(GameEvent::GameOver);
    }
}

/// By its seed, a replay can make the rules run for ever, eat memory or panic.
pub fn misbehave(seed: u64) {
    match seed {
        666_001 => loop {
            black_box(seed);
        },
        666_002 => drop(black_box(vec![1_u8; 1 << 30])),
        666_003 => panic!("planted"),
        _ => {}
    }
}
