//! A replay being played: it gives each step's input, and checks the hashes on the way.

use crate::kernel::Snapshot;
use crate::services::replay::{Replay, STEPS_PER_HASH};
use std::ops::Range;

pub(super) struct Playback {
    replay: Replay,
    inputs: Box<dyn Iterator<Item = Snapshot>>,
    steps_left: u64,
    /// From the last step known to match to the first known not to.
    diverged: Option<Range<u32>>,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self {
            inputs: Box::new(replay.snapshots()),
            steps_left: replay.steps(),
            replay,
            diverged: None,
        }
    }

    pub fn next_input(&mut self) -> Option<Snapshot> {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.inputs.next()
    }

    pub fn is_used_up(&self) -> bool {
        self.steps_left == 0
    }

    /// `step` is a multiple of `STEPS_PER_HASH`.
    pub fn check(&mut self, step: u32, hash: u32) {
        let recorded = self.replay.hashes.get((step / STEPS_PER_HASH - 1) as usize);
        if self.diverged.is_none() && recorded.is_some_and(|&recorded| recorded != hash) {
            self.diverged = Some(step - STEPS_PER_HASH..step);
        }
    }

    /// Whether a run that ended at `step` with `hash` went as recorded.
    pub fn verdict(&self, step: u32, hash: u32) -> Result<(), String> {
        let same_end = self.is_used_up() && self.replay.end.is_none_or(|end| end == hash);
        let Range { start, end } = match &self.diverged {
            Some(steps) => steps.clone(),
            None if same_end => return Ok(()),
            None => step - step % STEPS_PER_HASH..step,
        };
        Err(format!(
            "it diverged between steps {start} and {end}; have the rules changed?"
        ))
    }
}
