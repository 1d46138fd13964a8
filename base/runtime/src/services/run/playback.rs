//! A recording being played: it gives each step's input and commands, and checks the hashes
//! on the way.

use crate::rules::{Held, rules};
use crate::services::recording::{Recording, STEPS_PER_HASH};
use serde_json::Value;
use std::any::Any;
use std::ops::Range;

pub(super) struct Playback {
    recording: Recording,
    inputs: Box<dyn Iterator<Item = Held>>,
    steps_left: u64,
    commands_given: usize,
    /// From the last step known to match to the first known not to.
    diverged: Option<Range<u32>>,
}

impl Playback {
    pub fn new(recording: Recording) -> Self {
        Self {
            inputs: Box::new(recording.held()),
            steps_left: recording.steps(),
            commands_given: 0,
            recording,
            diverged: None,
        }
    }

    pub fn next_input(&mut self) -> Option<Held> {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.inputs.next()
    }

    /// The next of the commands that came after `steps` steps.
    pub fn next_command(&mut self, steps: u32) -> Option<Value> {
        let (due, command) = self.recording.commands().get(self.commands_given)?;
        if *due > steps {
            return None;
        }
        self.commands_given += 1;
        Some(command.clone())
    }

    pub fn is_used_up(&self) -> bool {
        self.steps_left == 0 && self.commands_given == self.recording.commands().len()
    }

    pub fn has_diverged(&self) -> bool {
        self.diverged.is_some()
    }

    /// The hash that its version of the file has, if that is not today's.
    pub fn older_hash(&self, world: &dyn Any) -> Option<u64> {
        if !self.recording.has_json_hashes {
            return None;
        }
        Some(rules().json_hash(world))
    }

    /// `step` is a multiple of `STEPS_PER_HASH`.
    pub fn check(&mut self, step: u32, hash: u32) {
        let recorded = self
            .recording
            .hashes
            .get((step / STEPS_PER_HASH - 1) as usize);
        if self.diverged.is_none() && recorded.is_some_and(|&recorded| recorded != hash) {
            self.diverged = Some(step - STEPS_PER_HASH..step);
        }
    }

    /// Whether a run that ended at `step` with `hash` went as recorded.
    pub fn verdict(&self, step: u32, hash: u32) -> Result<(), String> {
        let same_end = self.is_used_up() && self.recording.end.is_none_or(|end| end == hash);
        let Range { start, end } = match &self.diverged {
            Some(steps) => steps.clone(),
            None if same_end => return Ok(()),
            None => step - step % STEPS_PER_HASH..step,
        };
        let cause = match self.recording.patches.last() {
            Some(patch) => format!("it spans a patch or a change of data, at step {patch}"),
            None => "have the rules changed?".into(),
        };
        Err(format!(
            "it diverged between steps {start} and {end}; {cause}"
        ))
    }
}
