//! An earlier run, played again beside the one in progress.

use super::recording::Recording;
use super::run::Run;
use crate::contract::{Start, StepInput, World};
use crate::services::events::Events;

const MOST_STEPS_AT_ONCE: u32 = 10;

/// A recorded run with a world of its own. It sends no events, and leaves the save alone.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn remember(cx: &Ctx) -> String {
///     cx.run.recording().to_text()
/// }
///
/// fn recall(remembered: &str) -> Option<GhostRun> {
///     GhostRun::of(remembered)
/// }
/// ```
pub struct GhostRun {
    run: Run,
    /// Nobody listens to these.
    events: Events,
}

impl GhostRun {
    /// Takes the text of a [`Recording`]. `None` if it is not one of this game.
    pub fn of(text: &str) -> Option<Self> {
        let recording = Recording::parse(text).ok()?;
        let mut run = Run::new(&recording.start());
        run.play_recording(recording);
        run.start(&Start::default());
        Some(Self {
            run,
            events: Events::default(),
        })
    }

    /// Call it in each step, and ask by a clock in the world. After Continue or a rebuild it catches
    /// up a few steps at a time, so that the game never waits. Draw the ghost if it gives true.
    pub fn keep_up(&mut self, has_caught_up: impl Fn(&World) -> bool) -> bool {
        for _ in 0..MOST_STEPS_AT_ONCE {
            if !has_caught_up(self.world()) && !self.has_ended() {
                self.step();
            }
        }
        has_caught_up(self.world()) && !self.has_ended()
    }

    /// Plays on until `has_caught_up` says so, or to its end, however long that takes.
    pub fn play_until(&mut self, has_caught_up: impl Fn(&World) -> bool) {
        while !has_caught_up(self.world()) && !self.has_ended() {
            self.step();
        }
    }

    /// True at the end of its run, and as soon as a change to the rules or the level is seen to
    /// have led it another way. Stop drawing it then.
    pub fn has_ended(&self) -> bool {
        self.run.has_diverged() || self.run.playback_has_ended()
    }

    /// Its rules' state, to draw.
    pub fn world(&self) -> &World {
        self.run.world()
    }

    fn step(&mut self) {
        self.run.step(StepInput::default(), &mut self.events);
        self.events.game.clear();
    }
}
