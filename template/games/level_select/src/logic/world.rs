//! A walk through a level, in a world with a `Rect` and maps keyed by a tuple and by a struct.

use crate::prelude::rules::*;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Start {
    pub level: u8,
}

#[derive(Serialize, Deserialize)]
pub struct World {
    #[serde(with = "shapes")]
    pub walker: Rect,
    pub footprints: BTreeMap<(i32, i32), u32>,
    pub steps: BTreeMap<Start, u32>,
    pub start: Start,
}

impl World {
    pub fn new(start: &Start) -> Self {
        Self {
            walker: Rect::new(160.0, 40.0 + f32::from(start.level) * 40.0, 8.0, 8.0),
            footprints: BTreeMap::new(),
            steps: BTreeMap::new(),
            start: *start,
        }
    }

    pub fn step(&mut self, input: StepInput) {
        self.walker.x += input.axis(Action::Port, Action::Starboard);
        let cell = (self.walker.x as i32 / 8, self.walker.y as i32 / 8);
        *self.footprints.entry(cell).or_default() += 1;
        *self.steps.entry(self.start).or_default() += 1;
    }
}
