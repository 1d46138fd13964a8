//! When a document is written, and on which thread.

use super::Stored;
use super::trouble::{Cause, Trouble};
use crate::kernel::Document;
use crate::platform::{self, Fault};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, PoisonError};
use std::thread::{self, JoinHandle};

const SECONDS_BETWEEN_WRITES: f64 = 0.5;
const SECONDS_BETWEEN_RETRIES: f64 = 2.0;

pub(super) struct Writer {
    pub threaded: bool,
    thread: Option<JoinHandle<Result<(), Trouble>>>,
    /// How many of `Stored::replaced` the write under way is keeping.
    keeping: usize,
    cooldown: f64,
}

impl Writer {
    pub fn new(storage_is_slow: bool) -> Self {
        Self {
            threaded: platform::HAS_THREADS && storage_is_slow,
            thread: None,
            keeping: 0,
            cooldown: 0.0,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.thread.is_some()
    }
}

impl<T: Document> Stored<T> {
    /// Stores any change now, and waits for it.
    pub fn flush(&mut self) {
        self.await_write();
        self.start_write();
        self.await_write();
        // The write may have met another copy's changes, which are now merged in.
        if self.merges && self.trouble.is_none() {
            self.start_write();
            self.await_write();
        }
    }

    /// Called once a frame. It never waits for the disk.
    pub fn tick(&mut self, dt: f64) {
        self.writer.cooldown -= dt;
        if self
            .writer
            .thread
            .as_ref()
            .is_some_and(JoinHandle::is_finished)
        {
            self.await_write();
        }
        if !self.writer.is_busy() && self.writer.cooldown <= 0.0 && !self.awaits_run() {
            self.start_write();
        }
    }

    /// Sets the unfinished run that goes with the data as it is now.
    pub(crate) fn set_run(&mut self, run: Option<String>) {
        self.run_moved.store(false, Relaxed);
        if run != self.record.run {
            self.record.run = run;
            self.exists = true;
            self.unwritten = true;
        }
    }

    /// While `run_moved` is raised, changes to the data wait for `set_run`.
    pub(crate) fn follow_run(&mut self, run_moved: Arc<AtomicBool>) {
        self.run_moved = run_moved;
    }

    pub(crate) fn run_is_behind(&self) -> bool {
        self.run_moved.load(Relaxed)
    }

    /// True if only `set_run` stands between a change and its write.
    pub(crate) fn awaits_run(&self) -> bool {
        self.run_is_behind() && self.writer.cooldown <= 0.0 && self.is_edited()
    }

    fn start_write(&mut self) {
        self.take_in_edits();
        if !self.unwritten {
            return;
        }
        self.unwritten = false;
        self.writer.keeping = self.replaced.len();
        let vault = self.vault.clone();
        let record = self.exists.then(|| self.record.clone());
        let replaced = self.replaced.clone();
        let write = move || {
            let mut vault = vault.lock().unwrap_or_else(PoisonError::into_inner);
            vault.store(record.as_ref(), &replaced)
        };
        if platform::HAS_THREADS && self.writer.threaded {
            self.writer.cooldown = SECONDS_BETWEEN_WRITES;
            self.writer.thread = Some(thread::spawn(write));
        } else {
            self.finish_write(write());
        }
    }

    fn take_in_edits(&mut self) {
        if self.is_edited() {
            self.record.data.stamp(platform::unix_time());
            self.compared.clone_from(&self.record.data);
            self.exists = true;
            self.unwritten = true;
            // A flush or a panic cannot wait for the run, and the old one would pay for
            // these changes again.
            if self.run_is_behind() {
                self.record.run = None;
            }
        }
        self.edited = false;
    }

    pub(super) fn await_write(&mut self) {
        let Some(thread) = self.writer.thread.take() else {
            return;
        };
        let panicked = |_| {
            Err(Trouble::writing(Fault::Unavailable(
                "the writer panicked".into(),
            )))
        };
        self.finish_write(thread.join().unwrap_or_else(panicked));
    }

    fn finish_write(&mut self, outcome: Result<(), Trouble>) {
        let Err(trouble) = outcome else {
            self.replaced.drain(..self.writer.keeping);
            self.rival = None;
            self.note(Ok(()));
            return;
        };
        self.unwritten = true;
        self.writer.cooldown = SECONDS_BETWEEN_RETRIES;
        if trouble.cause == Cause::Rival {
            self.read_news();
        } else {
            self.note(Err(trouble));
        }
    }

    /// Has the next `tick` write, whatever became of the last write.
    pub(super) fn write_soon(&mut self) {
        self.unwritten = true;
        self.writer.cooldown = 0.0;
    }
}
