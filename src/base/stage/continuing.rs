//! Continue: the run's replay is stored inside the save, and played again in
//! silence to come back to the moment left. See `docs/saves.md`.

use super::Ctx;
use crate::contract::{Game, Rules, Start};
use crate::keys::Text;
use crate::services::unfinished::Unfinished;

/// The most play that a crash or a power cut can lose.
const SECONDS_BETWEEN_WRITES: f64 = 2.0;

/// How [`Ctx::start_or_continue`] began the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Began {
    /// There was no unfinished run.
    Afresh,
    /// It is back at the moment where it was left.
    WhereLeft,
    /// An update has changed the rules, so it began again from its last
    /// checkpoint, or else from the start given. A toast tells the player.
    UnderNewRules,
}

/// The run in progress, while the save is keeping it.
pub(crate) struct KeptRun {
    run_number: u64,
    save_generation: u32,
    checkpoint: Option<Start>,
    steps_stored: u32,
}

impl Ctx {
    /// Like `cx.run.start`, but the run is kept in the save as it goes, and if
    /// one was left unfinished, this returns to it and `start` is not used.
    /// Events on the way there are not sent again, so nothing is earned twice.
    ///
    /// ```
    /// use game::contract::Start;
    /// use game::prelude::scenes::*;
    ///
    /// fn create(cx: &mut Ctx) {
    ///     cx.start_or_continue(&Start::default());
    /// }
    /// ```
    pub fn start_or_continue(&mut self, start: &Start) -> Began {
        self.store_run();
        // `--replay` and the edit loop bring a run of their own.
        let unfinished = if self.run.has_queued() {
            None
        } else {
            self.unfinished()
        };
        let Some(unfinished) = unfinished else {
            self.run.start(start);
            self.begin_keeping(None);
            return Began::Afresh;
        };
        let began = match &unfinished.replay {
            Some(replay) if self.run.catch_up(replay) => Began::WhereLeft,
            _ => Began::UnderNewRules,
        };
        if began == Began::WhereLeft {
            self.input.recall_players(self.run.input());
        } else {
            self.run
                .start(unfinished.checkpoint.as_ref().unwrap_or(start));
            self.toasts.show(Text::RunRulesChanged);
        }
        self.begin_keeping(unfinished.checkpoint);
        began
    }

    /// Whether `start_or_continue` would continue, for the title's first button.
    pub fn has_unfinished_run(&self) -> bool {
        self.save.record().run.is_some()
    }

    /// How the unfinished run began. It tells a game with several gameplay scenes which to open.
    pub fn unfinished_start(&self) -> Option<Start> {
        self.unfinished()?.replay.map(|replay| replay.start())
    }

    /// Says where this run should begin again if an update changes the rules, such
    /// as the start of the level that it has reached.
    pub fn set_checkpoint(&mut self, start: Start) {
        if let Some(kept) = &mut self.kept_run {
            kept.checkpoint = Some(start);
        }
    }

    /// Gives up the unfinished run, so that the next one starts afresh. What it earned is kept.
    pub fn abandon_run(&mut self) {
        self.kept_run = None;
        self.save.set_run(None);
        Game::forget_run(self.save.edit());
    }

    /// Gives up the run in progress, and starts its gameplay scene again.
    pub fn restart_run(&mut self) {
        if self.is_keeping_run() {
            self.abandon_run();
        }
        self.scenes.restart_gameplay();
    }

    /// Call it between frames.
    pub(crate) fn store_run_if_due(&mut self) {
        let steps_stored = self.kept_run.as_ref().map_or(0, |kept| kept.steps_stored);
        let seconds = f64::from(self.run.steps().saturating_sub(steps_stored)) * self.clock.step();
        let at_rest = self.clock.paused() || self.run.is_over();
        if at_rest || self.save.awaits_run() || seconds >= SECONDS_BETWEEN_WRITES {
            self.store_run();
        }
    }

    /// Brings the save's copy of the run up to this step.
    pub(crate) fn store_run(&mut self) {
        if !self.save.run_is_behind() {
            return;
        }
        let is_unfinished = self.is_keeping_run() && !self.run.is_over();
        let run = match &mut self.kept_run {
            Some(kept) if is_unfinished => {
                kept.steps_stored = self.run.steps();
                Unfinished::to_text(&self.run.recording(), kept.checkpoint.as_ref())
            }
            _ => None,
        };
        self.save.set_run(run);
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

    fn is_keeping_run(&self) -> bool {
        self.kept_run.as_ref().is_some_and(|kept| {
            kept.run_number == self.run.number() && kept.save_generation == self.save.generation()
        })
    }

    fn begin_keeping(&mut self, checkpoint: Option<Start>) {
        self.save.follow_run(self.run.moved.clone());
        self.kept_run = Some(KeptRun {
            run_number: self.run.number(),
            save_generation: self.save.generation(),
            checkpoint,
            steps_stored: self.run.steps(),
        });
    }

    fn unfinished(&self) -> Option<Unfinished> {
        self.save.record().run.as_deref().map(Unfinished::parse)
    }
}
