//! An earlier run, played again beside the one in progress.

use super::recording::Recording;
use super::run::Run;
use crate::rules::StepInput;
use crate::services::events::Events;
use crate::typed::{Has, Program, Types};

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
        Recording::parse(text).ok().map(Self::playing)
    }

    pub(crate) fn playing(recording: Recording) -> Self {
        let mut run = Run::new(&*recording.any_start());
        run.play_recording(recording);
        run.start_queued();
        Self {
            run,
            events: Events::default(),
        }
    }

    /// Call it in each step, and ask by a clock in the world. After Continue or a rebuild it catches
    /// up a few steps at a time, so that the game never waits. Draw the ghost if it gives true.
    pub fn keep_up<G: Types>(&mut self, has_caught_up: impl Fn(&G::World) -> bool) -> bool
    where
        Program: Has<G>,
    {
        for _ in 0..MOST_STEPS_AT_ONCE {
            if !has_caught_up(self.world()) && !self.has_ended() {
                self.step();
            }
        }
        has_caught_up(self.world()) && !self.has_ended()
    }

    /// Plays on until `has_caught_up` says so, or to its end, however long that takes.
    pub fn play_until<G: Types>(&mut self, has_caught_up: impl Fn(&G::World) -> bool)
    where
        Program: Has<G>,
    {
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
    pub fn world<G: Types>(&self) -> &G::World
    where
        Program: Has<G>,
    {
        self.run.world()
    }

    fn step(&mut self) {
        self.run.step(StepInput::default(), &mut self.events);
        self.events.game.clear();
    }
}
