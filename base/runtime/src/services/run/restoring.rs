//! Taking the run's world, and putting one back: perhaps one that an earlier release stored.

use super::save_state::{SaveState, world_version};
use super::tape::Input;
use super::{Queued, Run};
use crate::kernel::document;
use crate::kernel::plain::Leniency;
use crate::rules::{Read, rules};
use crate::services::recording::{Recording, start_or_default};
use crate::services::save::Pages;
use serde_json::Value;
use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

impl Run {
    /// The run as it is now. It costs about as much as writing the world as JSON.
    pub fn save_state(&self) -> SaveState {
        let tape = self.tape.lock();
        let place = Some(tape.place());
        let start = tape.recording.start.clone();
        drop(tape);
        SaveState {
            world: Arc::new(rules().write_world(&*self.world)),
            version: world_version(),
            hash: rules().hash(&*self.world) as u32,
            build: self.build.clone(),
            steps: self.steps,
            start,
            checkpoint: self.checkpoint.clone(),
            input: self.input,
            since: Vec::new(),
            place,
        }
    }

    /// Goes to `state`, and sends no events. If that is in this run's past, the recording is
    /// cut back to it. Otherwise the run goes on without a recording.
    ///
    /// It gives a line for each thing that was left out because the game no longer has it.
    /// After an error, the run is as it was.
    pub fn load_state(&mut self, state: &SaveState) -> Result<Vec<String>, String> {
        self.load(state, None)
    }

    /// No input leads to such a world, so the recording ends here.
    pub(crate) fn set_up(&mut self, change: impl FnOnce(&mut dyn Any)) {
        change(&mut *self.world);
        self.tape.lock().recording.is_cut = true;
    }

    /// Makes the next `start` go on with the run as it is.
    pub(crate) fn carry_over(&mut self) {
        self.queued = Some(Queued::CarryOver);
    }

    /// `recording` leads up to `state`.
    pub(super) fn load(
        &mut self,
        state: &SaveState,
        recording: Option<&Pages>,
    ) -> Result<Vec<String>, String> {
        let fitted = read_world(state)?;
        self.world = fitted.data;
        rules().rebuild(&mut *self.world);
        self.steps = state.steps;
        self.input = state.input;
        self.checkpoint.clone_from(&state.checkpoint);
        self.playback = None;
        self.moved.store(true, Relaxed);
        self.wind_tape_to(state, recording);

        for input in &state.since {
            match input {
                _ if self.is_over() => break,
                Input::Step(held) => self.apply(held),
                // After a patch it may no longer fit, and is passed over.
                Input::Command(command) => _ = self.apply_command(command.clone()),
            }
        }
        self.happened.clear();
        Ok(fitted.misfits.iter().map(|misfit| misfit.why()).collect())
    }

    fn wind_tape_to(&mut self, state: &SaveState, recording: Option<&Pages>) {
        let is_over = self.is_over();
        let is_patched = state.build != self.build
            || (state.place.is_none() && state.hash != rules().hash(&*self.world) as u32);
        let mut tape = self.tape.lock();
        let is_recorded = match (&state.place, recording) {
            (Some(place), _) => tape.go_back_to(place),
            (None, Some(pages)) => tape.begin_from(pages, &state.start, state.steps),
            (None, None) => false,
        };
        if !is_recorded {
            tape.begin(Recording::blank(state.start.clone()));
            tape.recording.is_cut = true;
        }
        if is_patched {
            tape.recording.note_patch(state.steps);
        }
        tape.step = state.steps;
        tape.is_over = is_over;
    }
}

fn read_world(state: &SaveState) -> Read {
    let mut world = parse(&state.world)?;
    if state.version != world_version() {
        let Value::Object(fields) = &mut world else {
            return Err("a world with migrations must be a struct with named fields".into());
        };
        document::apply_from(state.version, rules().world_migrations(), fields)
            .map_err(|why| why.to_string())?;
    }
    // Making a world can be slow, so a fresh one is made only if this one needs it.
    if let Ok(fitted) = rules().read_world(&world, None, Leniency::Nothing) {
        return Ok(fitted);
    }
    let fresh = rules().new_world(&*start_or_default(&state.start));
    let fresh = parse(&rules().write_world(&*fresh))?;
    rules().read_world(&world, Some(&fresh), Leniency::UnknownNames)
}

fn parse(text: &str) -> Result<Value, String> {
    text.parse()
        .map_err(|why: serde_json::Error| why.to_string())
}
