//! Continue: the save keeps the run's world as it goes. See `docs/saves.md`.

use super::Ctx;
use super::scenes::Change;
use crate::rules::rules;
use crate::services::run::Bookmark;
use crate::services::save::{Followed, StoredRun};
use crate::stock_text::Text;
use crate::typed::{Has, Program, Types, into_typed};
use std::any::Any;
use std::sync::atomic::Ordering::Relaxed;

const GET_READY_SECONDS: f64 = 0.8;

/// With the time that a write takes, a crash or a power cut loses two seconds at most.
const SECONDS_BETWEEN_WRITES: f64 = 1.5;

/// How [`Ctx::start_or_continue`] began the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Began {
    /// There was no unfinished run.
    Afresh,
    /// It is back at the moment where it was left.
    WhereLeft,
    /// An update could not read its world, so it began again from its last
    /// checkpoint, or else from the start given. A toast tells the player.
    UnderNewRules,
}

/// The run in progress, while the save is keeping it.
pub(crate) struct KeptRun {
    run_number: u64,
    save_generation: u32,
    seconds_unstored: f64,
    was_at_rest: bool,
}

impl Ctx {
    /// Like `cx.run.start`, but the run is kept in the save as it goes, and if
    /// one was left unfinished, this returns to it and `start` is not used.
    ///
    /// ```
    /// use game::contract::Start;
    /// use game::prelude::scenes::*;
    ///
    /// fn create(cx: &mut Ctx) {
    ///     cx.start_or_continue(&Start::default());
    /// }
    /// ```
    pub fn start_or_continue<G: Types>(&mut self, start: &G::Start) -> Began
    where
        Program: Has<G>,
    {
        self.start_or_continue_any(start)
    }

    /// Like `start_or_continue`, for a game of action. After Continue the clock stands still for
    /// a moment, so that the player can see where they are.
    pub fn start_or_get_ready<G: Types>(&mut self, start: &G::Start) -> Began
    where
        Program: Has<G>,
    {
        let began = self.start_or_continue_any(start);
        if began == Began::WhereLeft {
            self.clock.hitstop(0.0, GET_READY_SECONDS);
        }
        began
    }

    fn start_or_continue_any(&mut self, start: &dyn Any) -> Began {
        // `--replay`, F4 and the edit loop bring a run of their own.
        if self.run.has_queued() {
            self.run.start_any(start);
            self.begin_keeping();
            return Began::Afresh;
        }
        self.store_run();
        let Some(stored) = self.save.record().run.clone() else {
            self.run.start_any(start);
            self.begin_keeping();
            return Began::Afresh;
        };
        match self.run.continue_stored(&stored) {
            Ok(left_out) => {
                self.go_on();
                if let Some(first) = left_out.first() {
                    let why = format!("{} left out, first {first}", left_out.len());
                    self.telemetry.capture_error(why, "continuing the run");
                    self.toasts.show(Text::StorageSetAside);
                    self.keep_whole_run(stored);
                } else if !stored.has_world() {
                    // So that its replay is the last.
                    self.store_run_now();
                }
                Began::WhereLeft
            }
            Err(why) => {
                self.telemetry.capture_error(why, "continuing the run");
                self.go_to_checkpoint(stored, start);
                Began::UnderNewRules
            }
        }
    }

    /// Whether `start_or_continue` would continue, for the title's first button.
    pub fn has_unfinished_run(&self) -> bool {
        self.save.record().run.is_some()
    }

    /// How the unfinished run began. It tells a game with several gameplay scenes which to open.
    pub fn unfinished_start<G: Types>(&self) -> Option<G::Start>
    where
        Program: Has<G>,
    {
        self.save.record().run.as_ref()?.start().map(into_typed)
    }

    /// Says where this run should begin again if an update cannot read its world, such
    /// as the start of the level that it has reached.
    pub fn set_checkpoint<G: Types>(&mut self, start: G::Start)
    where
        Program: Has<G>,
    {
        self.run.set_checkpoint(&start);
    }

    /// Gives up the unfinished run, so that the next one starts afresh. What it earned is kept.
    pub fn abandon_run(&mut self) {
        self.kept_run = None;
        self.save.follow_run(None);
        self.save.set_run(None);
        rules().forget_run(self.save.edit_any());
    }

    /// Gives up the run in progress, and starts its gameplay scene again.
    pub fn restart_run(&mut self) {
        #[cfg(feature = "online")]
        let is_a_challenge = self.challenge().is_some();
        if self.is_keeping_run() {
            self.abandon_run();
        }
        #[cfg(feature = "online")]
        if is_a_challenge {
            self.queue_challenge();
        }
        self.scenes.restart_gameplay();
    }

    /// The player's own run stays in the save as it was.
    pub(super) fn set_up_world(&mut self, change: Change) {
        self.store_run();
        self.kept_run = None;
        self.save.follow_run(None);
        self.run.set_up(change);
    }

    /// Whether leaving now would lose a run that the player is in the middle of.
    pub(crate) fn has_unkept_run(&self) -> bool {
        let run = &self.run;
        let is_in_progress = !run.is_left && run.steps() > 0 && !run.is_over();
        is_in_progress && !run.plays_itself() && !self.is_keeping_run()
    }

    /// Call it between frames, `seconds` after the last call.
    pub(crate) fn store_run_if_due(&mut self, seconds: f64) {
        let Some(kept) = &mut self.kept_run else {
            return;
        };
        kept.seconds_unstored += seconds;
        let is_due = kept.seconds_unstored >= SECONDS_BETWEEN_WRITES;
        let is_at_rest = self.clock.paused() || self.run.is_left || self.run.is_over();
        let has_come_to_rest = is_at_rest && !kept.was_at_rest;
        kept.was_at_rest = is_at_rest;
        if is_due || has_come_to_rest || self.save.awaits_run() {
            self.store_run();
        }
        // The player may be about to leave.
        if has_come_to_rest {
            self.save.hurry();
        }
    }

    /// Brings the save's copy of the run up to this step.
    pub(crate) fn store_run(&mut self) {
        if !self.save.run_is_behind() {
            return;
        }
        if !self.is_keeping_run() {
            self.save.follow_run(None);
            self.save.set_run(self.run.cut_off.take());
            return;
        }
        self.store_run_now();
    }

    pub(super) fn store_run_now(&mut self) {
        let bookmark = self.follow_run();
        let is_unfinished = !self.run.is_over();
        self.save.set_run(is_unfinished.then(|| bookmark.latest()));
    }

    /// True once, if the save that the run in progress belongs to has been swapped for another.
    pub(crate) fn run_has_lost_its_save(&mut self) -> bool {
        let Some(kept) = &self.kept_run else {
            return false;
        };
        if kept.save_generation == self.save.generation() {
            return false;
        }
        let in_progress = kept.run_number == self.run.number() && !self.run.is_over();
        self.kept_run = None;
        in_progress
    }

    fn go_on(&mut self) {
        self.run.carry_over();
        self.run.start_queued();
        self.input.recall_players(self.run.input());
        self.begin_keeping();
    }

    fn go_to_checkpoint(&mut self, stored: StoredRun, start: &dyn Any) {
        let checkpoint = stored.checkpoint();
        self.run.start_any(checkpoint.as_deref().unwrap_or(start));
        let words = match checkpoint.as_deref() {
            Some(checkpoint) => {
                self.run.set_checkpoint(checkpoint);
                Text::RunBackToCheckpoint
            }
            None => Text::RunRulesChanged,
        };
        self.toasts.show(words);
        self.begin_keeping();
        self.set_run_aside(stored);
    }

    fn is_keeping_run(&self) -> bool {
        self.kept_run.as_ref().is_some_and(|kept| {
            kept.run_number == self.run.number() && kept.save_generation == self.save.generation()
        })
    }

    fn begin_keeping(&mut self) {
        self.kept_run = Some(KeptRun {
            run_number: self.run.number(),
            save_generation: self.save.generation(),
            seconds_unstored: 0.0,
            was_at_rest: false,
        });
        self.run.cut_off = None;
        self.follow_run();
    }

    /// Writes the world down, for the save to catch up from if it cannot wait.
    fn follow_run(&mut self) -> Bookmark {
        let bookmark = self.run.bookmark(self.run.save_state());
        let followed = bookmark.clone();
        self.run.moved.store(false, Relaxed);
        self.save.follow_run(Some(Followed {
            has_moved: self.run.moved.clone(),
            latest: Box::new(move || (!followed.run_is_over()).then(|| followed.latest())),
        }));
        if let Some(kept) = &mut self.kept_run {
            kept.seconds_unstored = 0.0;
        }
        bookmark
    }
}
