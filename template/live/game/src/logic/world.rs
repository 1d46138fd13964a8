//! A dot that runs at a tuned speed, beside a grid that the world has changed.

use crate::prelude::rules::*;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Start {
    pub seed: u64,
}

impl Start {
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }
}

#[derive(Serialize, Deserialize)]
pub struct World {
    pub ground: LevelGrid,
    pub run: f32,
    pub talk: Talk,
}

impl Story for World {
    fn talk(&mut self) -> &mut Talk {
        &mut self.talk
    }
}

impl World {
    pub fn new(_: &Start) -> Self {
        let mut ground = Level::Yard.grid(Layer::Ground).clone();
        ground.set(ivec2(1, 0), Tile::Empty);
        Self {
            ground,
            run: 0.0,
            talk: Talk::default(),
        }
    }

    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        assert!(tuning::speed() < 100.0, "planted");
        self.run += input.axis(Action::Left, Action::Right) * tuning::speed();
        if input.pressed(Action::Left) {
            self.converse(Conversation::Hello, events);
        }
    }

    pub fn is_over(&self) -> bool {
        false
    }

    pub fn score(&self) -> u32 {
        0
    }

    pub fn bot(&self) -> Held {
        Action::Right.into()
    }

    pub fn hitboxes(&self) -> impl Iterator<Item = Rect> {
        std::iter::empty()
    }
}
