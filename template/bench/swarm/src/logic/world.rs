//! 2,000 birds flock, and flee the pointer. A step takes about a millisecond.

use crate::prelude::rules::*;

const BIRDS: usize = 2000;
const SKY: Vec2 = vec2(320.0, 180.0);
/// How many others each bird looks at. It sets the cost of a step.
const NEIGHBOURS: usize = 410;

#[derive(Default, Serialize, Deserialize)]
pub struct Start {
    seed: u64,
}

impl Start {
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Kind {
    Starling,
    Crow,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Bird {
    kind: Kind,
    at: Vec2,
    velocity: Vec2,
    health: u32,
    frights: u32,
}

#[derive(Serialize, Deserialize)]
pub struct World {
    /// Where the player aims.
    pub dot: Vec2,
    birds: Vec<Bird>,
    rng: Rng,
}

impl World {
    pub fn new(start: &Start) -> Self {
        let mut rng = Rng::new(start.seed);
        let hatch = |_| Bird {
            kind: rng.pick(&[Kind::Starling, Kind::Crow]),
            at: vec2(rng.between(0.0, SKY.x), rng.between(0.0, SKY.y)),
            velocity: Vec2::ZERO,
            health: 1 + rng.below(100),
            frights: 0,
        };
        Self {
            dot: Vec2::ZERO,
            birds: (0..BIRDS).map(hatch).collect(),
            rng,
        }
    }

    pub fn step(&mut self, input: StepInput) {
        self.dot = input.pointer().world();
        for index in 0..BIRDS {
            let pull = self.pull_on(index);
            let gust = vec2(self.rng.between(-0.1, 0.1), self.rng.between(-0.1, 0.1));
            let bird = &mut self.birds[index];
            if bird.at.distance(self.dot) < 10.0 {
                bird.velocity += (bird.at - self.dot) * 0.1;
                bird.frights += 1;
            }
            bird.velocity = (bird.velocity + pull + gust).clamp_length_max(2.0);
            bird.at = (bird.at + bird.velocity).rem_euclid(SKY);
        }
    }

    fn pull_on(&self, index: usize) -> Vec2 {
        let at = self.birds[index].at;
        let first = index.min(BIRDS - NEIGHBOURS);
        let mut pull = Vec2::ZERO;
        for other in &self.birds[first..first + NEIGHBOURS] {
            let way = other.at - at;
            pull += way / (way.length_squared() + 100.0);
        }
        pull * 0.01
    }
}
