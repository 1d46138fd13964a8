//! Debug builds only: what a run does when its data is changed under it, and when F6 loops it.

use super::tape::Input;
use super::{Run, SaveState};
use crate::rules::Held;
use std::collections::VecDeque;

/// A moment of a run, and all that the rules were given for a while after it.
pub(crate) struct Stretch {
    start: SaveState,
    inputs: Vec<Input>,
}

/// What is left to give of a stretch.
pub(super) type Rehearsal = VecDeque<Input>;

impl Run {
    /// From here on the game is as good as another build, and the recording says so.
    pub(crate) fn note_new_data(&mut self) {
        let (build, count) = self
            .build
            .split_once(" reload ")
            .unwrap_or((&self.build, "0"));
        self.build = format!("{build} reload {}", count.parse().unwrap_or(0_u64) + 1);
        self.tape.lock().recording.note_patch(self.steps);
    }

    /// Reads the world again from `state`, which is the run as it is now. A replay plays on.
    pub(crate) fn read_again(&mut self, state: &SaveState) -> Result<(), String> {
        let playback = self.playback.take();
        let loaded = self.load_state(state);
        self.playback = playback;
        loaded.map(drop)
    }

    pub(crate) fn stretch_since(&self, start: SaveState) -> Result<Stretch, String> {
        let inputs = start.caught_up(&self.tape.lock()).map(|state| state.since);
        match inputs {
            Some(inputs) if inputs.is_empty() => {
                Err("nothing was played between the two presses".into())
            }
            Some(inputs) => Ok(Stretch { start, inputs }),
            None => Err("it began over a minute ago, or in another run".into()),
        }
    }

    /// Goes back to the start of `stretch`, whose input then takes the player's place.
    pub(crate) fn rehearse(&mut self, stretch: &Stretch) -> Result<(), String> {
        self.load_state(&stretch.start)?;
        self.rehearsal = Some(stretch.inputs.iter().cloned().collect());
        Ok(())
    }

    pub(crate) fn has_rehearsed(&self) -> bool {
        self.is_over() || self.rehearsal.as_ref().is_some_and(Rehearsal::is_empty)
    }

    pub(crate) fn end_rehearsal(&mut self) {
        self.rehearsal = None;
    }

    pub(super) fn rehearse_step(&mut self) -> Option<Held> {
        match self.rehearsal.as_mut()?.pop_front()? {
            Input::Step(held) => Some(held),
            Input::Command(_) => None,
        }
    }

    pub(super) fn rehearse_commands(&mut self) {
        let is_a_command = |input: &mut Input| matches!(input, Input::Command(_));
        while !self.is_over()
            && let Some(rehearsal) = &mut self.rehearsal
            && let Some(Input::Command(command)) = rehearsal.pop_front_if(is_a_command)
        {
            self.apply_command(command).ok();
        }
    }
}
