//! The last minute of a run, to go back into.

use super::tape::{Input, Take};
use super::{Run, SaveState};
use std::collections::VecDeque;

/// Going back takes up to this many steps forward again.
const STEPS_BETWEEN_STATES: u32 = 30;
const MOST_STATES: usize = 120;
const MOST_BYTES: usize = 64 << 20;

/// Keeps a state of the run twice a second, for a minute. F4 uses one.
#[derive(Default)]
pub struct History {
    /// Oldest first.
    states: VecDeque<SaveState>,
    /// Which of the tape's recordings they lead up to.
    take: Take,
}

impl History {
    /// Call it after each frame.
    pub fn note(&mut self, run: &Run) {
        self.forget_what_is_undone(run);
        let is_due = |state: &SaveState| {
            state.place.is_none() || run.steps - state.steps >= STEPS_BETWEEN_STATES
        };
        if self.states.back().is_none_or(is_due) {
            self.push(run.save_state());
        }
    }

    /// Takes the run back by `steps`, or as far as it can.
    pub fn rewind(&mut self, run: &mut Run, steps: u32) -> Result<(), String> {
        self.forget_what_is_undone(run);
        let goal = run.steps.saturating_sub(steps);
        while self.states.len() > 1 && self.states.back().is_some_and(|state| state.steps > goal) {
            self.states.pop_back();
        }
        let Some(nearest) = self.states.back() else {
            return Ok(());
        };
        let caught_up = nearest.caught_up(&run.tape.lock());
        let mut state = caught_up.unwrap_or_else(|| nearest.clone());
        let mut step = state.steps;
        state.since.retain(|input| {
            if let Input::Step(_) = input {
                step += 1;
            }
            step <= goal
        });
        run.load_state(&state)?;
        self.take = run.tape.lock().take.clone();
        Ok(())
    }

    /// One whose states come from before `run` was loaded. Oldest first.
    #[cfg(debug_assertions)]
    pub(crate) fn leading_up_to(run: &Run, states: Vec<SaveState>) -> Self {
        Self {
            states: states.into(),
            take: run.tape.lock().take.clone(),
        }
    }

    /// Newest first.
    #[cfg(debug_assertions)]
    pub(crate) fn states(&self) -> impl Iterator<Item = &SaveState> {
        self.states.iter().rev()
    }

    /// Another run may have begun, or this one may have loaded a state.
    fn forget_what_is_undone(&mut self, run: &Run) {
        let tape = run.tape.lock();
        if tape.take != self.take {
            self.take = tape.take.clone();
            self.states.clear();
        }
        let is_undone = |state: &SaveState| {
            let place = state.place.as_ref();
            state.steps > run.steps || place.is_some_and(|place| !tape.leads_from(place))
        };
        while self.states.back().is_some_and(is_undone) {
            self.states.pop_back();
        }
    }

    fn push(&mut self, state: SaveState) {
        let most = (MOST_BYTES / state.world.len()).clamp(2, MOST_STATES);
        while self.states.len() >= most {
            self.states.pop_front();
        }
        self.states.push_back(state);
    }
}
