//! A run that one patch could not load is set aside, and comes back under a patch that can.

use super::Ctx;
use crate::rules::rules;
use crate::services::run::Run;
use crate::services::save::StoredRun;
use crate::stock_text::Text;
use std::panic::{self, AssertUnwindSafe};

/// A minute. A run that has been played on for longer is not taken back for what was left out of it.
const MOST_STEPS_TAKEN_BACK: u32 = 60 * 60;

impl Ctx {
    /// The run that has just begun takes the place of `unfit`, in the same write.
    pub(super) fn set_run_aside(&mut self, unfit: StoredRun) {
        let steps_lost = unfit.steps_past_checkpoint();
        self.keep_aside(unfit, steps_lost);
    }

    /// `whole` has just been continued without some part that this build lacks.
    pub(super) fn keep_whole_run(&mut self, whole: StoredRun) {
        let steps = whole.steps().saturating_add(MOST_STEPS_TAKEN_BACK);
        self.keep_aside(whole, steps);
        self.save.edit_set_aside().is_played_on = true;
    }

    fn keep_aside(&mut self, run: StoredRun, yields_until: u32) {
        self.store_run_now();
        let set_aside = self.save.edit_set_aside();
        set_aside.add_run(run);
        set_aside.yields_until = yields_until;
        set_aside.tried_by.clone_from(&self.run.build);
    }

    /// Call it at launch. A run waits if the player has one that has come further.
    pub(crate) fn revive_run(&mut self) {
        let record = self.save.record();
        let set_aside = &record.set_aside;
        if set_aside.runs.is_empty() || set_aside.tried_by == self.run.build {
            return;
        }
        let candidates = match &record.run {
            None => set_aside.runs.clone(),
            Some(stand_in) if stand_in.steps() < set_aside.yields_until => {
                set_aside.runs[..1].to_vec()
            }
            Some(_) => return,
        };
        let is_trying_all = candidates.len() == set_aside.runs.len();

        // Stored first, so that a run that ends the game cannot end every launch.
        self.save.edit_set_aside().tried_by = self.run.build.clone();
        self.save.flush();
        let fitting = candidates.iter().position(fits_whole);

        let set_aside = self.save.edit_set_aside();
        if fitting.is_some() || !is_trying_all {
            set_aside.tried_by.clear();
        }
        if let Some(index) = fitting {
            let run = set_aside.take_run(index);
            self.save.set_run(Some(run));
            self.toasts.show(Text::RunRevived);
        }
    }
}

fn fits_whole(stored: &StoredRun) -> bool {
    let load = || Run::new(&*rules().default_start()).continue_stored(stored);
    let outcome = panic::catch_unwind(AssertUnwindSafe(load));
    matches!(outcome, Ok(Ok(left_out)) if left_out.is_empty())
}
