//! The save service, which also keeps the preferences. Change the data with `edit`; it is stored
//! soon after, off the frame, and a failed write is retried. `docs/saves.md` lists every fault.

mod vault;

pub use vault::Vault;

use crate::contract::{Game, Rules, Save};
use crate::kernel::Document;
use crate::keys::{Lang, Text};
use crate::platform::{self, Fault, Storage};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

const SECONDS_BETWEEN_WRITES: f64 = 0.5;
const SECONDS_BETWEEN_RETRIES: f64 = 2.0;

/// Something the player and the telemetry should hear about.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// It was damaged, and the backup took its place.
    Restored(Fault),
    /// It was damaged and had no backup.
    StartedFresh(Fault),
    NotSaved(Fault),
}

impl Notice {
    pub fn fault(&self) -> &Fault {
        let (Self::Restored(fault) | Self::StartedFresh(fault) | Self::NotSaved(fault)) = self;
        fault
    }
}

pub struct Stored<T: Document> {
    place: String,
    data: T,
    /// `data` as it was when last compared, to tell a real change from a mere call of `edit`.
    compared: T,
    edited: bool,
    exists: bool,
    unwritten: bool,
    vault: Arc<Mutex<Vault<T>>>,
    threaded: bool,
    writer: Option<JoinHandle<Result<(), Fault>>>,
    cooldown: f64,
    fault: Option<Fault>,
    pub(crate) notices: VecDeque<Notice>,
}

impl<T: Document> Stored<T> {
    pub fn open(storage: Arc<dyn Storage>) -> Self {
        let claimed = storage.claim();
        let threaded = storage.is_slow();
        let place = storage.place(T::KEY);
        let mut vault = Vault::new(storage);
        let (found, fault) = vault.load();
        let exists = found.is_some();
        let data: T = found.unwrap_or_default();
        let mut stored = Self {
            place,
            compared: data.clone(),
            data,
            edited: false,
            exists,
            unwritten: false,
            vault: Arc::new(Mutex::new(vault)),
            threaded,
            writer: None,
            cooldown: 0.0,
            fault: None,
            notices: VecDeque::new(),
        };
        match fault {
            Some(fault) if fault.is_damage() => {
                stored.notices.push_back(if exists {
                    Notice::Restored(fault)
                } else {
                    Notice::StartedFresh(fault)
                });
                // The write sets the bad bytes aside.
                stored.unwritten = true;
            }
            fault => stored.note(fault.map_or(claimed, Err)),
        }
        stored
    }

    /// The current data: what was stored, with every change since, or the defaults.
    pub fn load(&self) -> &T {
        &self.data
    }

    pub fn edit(&mut self) -> &mut T {
        self.edited = true;
        &mut self.data
    }

    /// Replaces the data, and stores it even if it equals the defaults.
    pub fn save(&mut self, data: T) {
        *self.edit() = data;
        self.data.stamp(platform::unix_time());
        (self.exists, self.unwritten) = (true, true);
    }

    /// False on a first launch and after `delete`.
    pub fn has(&self) -> bool {
        self.exists || self.data != self.compared
    }

    pub fn delete(&mut self) {
        (self.data, self.compared) = (T::default(), T::default());
        (self.exists, self.unwritten) = (false, true);
    }

    /// Why changes are not reaching storage at the moment.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Where it is kept, for messages.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// Stores any change now, and waits for it.
    pub fn flush(&mut self) {
        self.await_writer();
        self.start_write();
        self.await_writer();
    }

    /// Called once a frame. It never waits for the disk.
    pub fn tick(&mut self, dt: f64) {
        self.cooldown -= dt;
        if self.writer.as_ref().is_some_and(JoinHandle::is_finished) {
            self.await_writer();
        }
        if self.writer.is_none() && self.cooldown <= 0.0 {
            self.start_write();
        }
    }

    fn start_write(&mut self) {
        if std::mem::take(&mut self.edited) && self.data != self.compared {
            self.data.stamp(platform::unix_time());
            self.compared.clone_from(&self.data);
            (self.exists, self.unwritten) = (true, true);
        }
        if !std::mem::take(&mut self.unwritten) {
            return;
        }
        let (vault, document) = (self.vault.clone(), self.exists.then(|| self.data.clone()));
        let write = move || {
            vault
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .commit(document.as_ref())
        };
        if platform::HAS_THREADS && self.threaded {
            self.cooldown = SECONDS_BETWEEN_WRITES;
            self.writer = Some(thread::spawn(write));
        } else {
            self.finish_write(write());
        }
    }

    fn await_writer(&mut self) {
        if let Some(writer) = self.writer.take() {
            self.finish_write(
                writer
                    .join()
                    .unwrap_or_else(|_| Err(Fault::Unavailable("the writer panicked".into()))),
            );
        }
    }

    fn finish_write(&mut self, outcome: Result<(), Fault>) {
        if outcome.is_err() {
            (self.unwritten, self.cooldown) = (true, SECONDS_BETWEEN_RETRIES);
        }
        self.note(outcome);
    }

    /// A fault is told once, not at every retry.
    fn note(&mut self, outcome: Result<(), Fault>) {
        let fault = outcome.err();
        if fault != self.fault {
            self.notices.extend(fault.clone().map(Notice::NotSaved));
            self.fault = fault;
        }
    }
}

impl Stored<Save> {
    /// One line for a Continue button, if there is a save.
    pub fn summary(&self, lang: Lang) -> Option<Text<'static>> {
        if self.has() {
            Game::summary(&self.data, lang)
        } else {
            None
        }
    }
}

/// Also runs while a panic unwinds, so a crash keeps the last changes.
impl<T: Document> Drop for Stored<T> {
    fn drop(&mut self) {
        self.flush();
    }
}
