//! When a document is written, and on which thread.

use super::Keeper;
use super::trouble::{Cause, Trouble};
use crate::platform::{self, Fault};
use std::sync::PoisonError;
use std::thread::{self, JoinHandle};

const SECONDS_BETWEEN_WRITES: f64 = 0.5;
/// The save, its backup and a page of the recording. More would risk over two seconds of play.
const MOST_WRITES_WAITED: u32 = 3;
const SECONDS_BETWEEN_RETRIES: f64 = 2.0;

pub(super) struct Writer {
    pub threaded: bool,
    thread: Option<JoinHandle<Result<(), Trouble>>>,
    /// How many of `Keeper::replaced` the write under way is keeping.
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

    pub fn is_ready(&self) -> bool {
        !self.is_busy() && self.cooldown <= 0.0
    }
}

impl Keeper {
    /// Stores any change now, and waits for it.
    pub fn flush(&mut self) {
        self.await_write();
        self.catch_up_with_run();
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
        self.pass_time(dt);
        if self.writer.is_ready() && !self.awaits_run() {
            self.start_write();
        }
    }

    /// True while a write is under way on another thread, as of the last `tick`.
    pub fn is_writing(&self) -> bool {
        self.writer.is_busy()
    }

    pub(crate) fn pass_time(&mut self, seconds: f64) {
        self.writer.cooldown -= seconds;
        let thread = self.writer.thread.as_ref();
        if thread.is_some_and(JoinHandle::is_finished) {
            self.await_write();
        }
    }

    /// Lets the next `tick` write any change, however recent the last write was.
    pub(crate) fn hurry(&mut self) {
        self.writer.cooldown = 0.0;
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
            let outcome = write();
            // These take the frame's own time, so the backup counts as a write too.
            let writes = std::mem::take(&mut self.vault().writes);
            self.writer.cooldown =
                SECONDS_BETWEEN_WRITES * f64::from(writes.min(MOST_WRITES_WAITED));
            self.finish_write(outcome);
        }
    }

    fn take_in_edits(&mut self) {
        if self.is_edited() {
            self.stamp();
            self.compared.clone_from(&self.record.data);
            self.exists = true;
            self.unwritten = true;
        }
        self.edited = false;
    }

    pub(crate) fn await_write(&mut self) {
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
        self.hurry();
    }
}
