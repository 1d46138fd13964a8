//! Keeps the unfinished run in step with the data. A run older than the data would pay for the
//! same coins again.

use super::{Keeper, SetAside, StoredRun};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The run that the save is keeping.
pub(crate) struct Followed {
    /// The run raises it with each step: what the save has is then out of date.
    pub has_moved: Arc<AtomicBool>,
    /// Gives the run as it is now, or `None` if it is over. It is for a flush or a panic, which
    /// cannot wait for the end of the frame.
    pub latest: Box<dyn Fn() -> Option<StoredRun>>,
}

impl Keeper {
    /// Sets the unfinished run that goes with the data as it is now.
    pub(crate) fn set_run(&mut self, run: Option<StoredRun>) {
        if run.is_none() && self.record.run.is_none() {
            return;
        }
        if run.is_none() {
            self.record.set_aside.note_end_of_run();
        }
        self.record.run = run;
        self.exists = true;
        self.unwritten = true;
    }

    /// While that run has moved, changes to the data wait for `set_run`.
    pub(crate) fn follow_run(&mut self, run: Option<Followed>) {
        self.followed = run;
    }

    pub(crate) fn edit_set_aside(&mut self) -> &mut SetAside {
        self.unwritten = true;
        &mut self.record.set_aside
    }

    pub(crate) fn run_is_behind(&self) -> bool {
        let followed = self.followed.as_ref();
        followed.is_some_and(|run| run.has_moved.load(Relaxed))
    }

    /// True if only `set_run` stands between a change and its write.
    pub(crate) fn awaits_run(&self) -> bool {
        self.run_is_behind() && self.writer.is_ready() && self.is_edited()
    }

    pub(super) fn catch_up_with_run(&mut self) {
        if let Some(run) = self.followed.as_ref().filter(|_| self.run_is_behind()) {
            let latest = (run.latest)();
            self.set_run(latest);
        }
    }
}
