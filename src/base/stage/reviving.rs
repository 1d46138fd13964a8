//! A run that one patch could not load is set aside, and comes back under a patch that can.

use super::Ctx;
use crate::contract::Start;
use crate::keys::Text;
use crate::services::run::Run;
use crate::services::save::StoredRun;

impl Ctx {
    /// The run that has just begun takes the place of `unfit`, in the same write.
    pub(super) fn set_run_aside(&mut self, unfit: StoredRun) {
        self.store_run_now();
        let set_aside = self.save.edit_set_aside();
        set_aside.steps_lost = unfit.steps_past_checkpoint();
        set_aside.tried_by.clone_from(&self.run.build);
        set_aside.add_run(unfit);
    }

    /// Call it at launch. A run waits if the player has one that has come further.
    pub(crate) fn revive_run(&mut self) {
        let record = self.save.record();
        let set_aside = &record.set_aside;
        if set_aside.runs.is_empty() || set_aside.tried_by == self.run.build {
            return;
        }
        let candidates = match &record.run {
            None => &set_aside.runs[..],
            Some(stand_in) if stand_in.steps() < set_aside.steps_lost => &set_aside.runs[..1],
            Some(_) => return,
        };
        let mut trial = Run::new(&Start::default());
        let fitting = candidates
            .iter()
            .position(|run| trial.continue_stored(run).is_ok());
        let has_tried_all = candidates.len() == set_aside.runs.len();

        let set_aside = self.save.edit_set_aside();
        if let Some(index) = fitting {
            let run = set_aside.runs.remove(index);
            set_aside.steps_lost = 0;
            self.save.set_run(Some(run));
            self.toasts.show(Text::RunRevived);
        } else if has_tried_all {
            set_aside.tried_by.clone_from(&self.run.build);
        }
    }
}
