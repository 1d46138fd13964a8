//! The save service, which also keeps the preferences and the game's settings.
//! `docs/saves.md` lists every fault and what becomes of it.

mod earlier;
mod following;
mod making_room;
mod merge;
mod other_copies;
mod page_store;
mod record;
mod replacing;
mod set_aside;
mod stored_run;
pub(crate) mod transfer;
mod trouble;
mod vault;
mod writing;

pub(crate) use following::Followed;
pub(crate) use record::Record;
pub(crate) use set_aside::SetAside;
pub(crate) use stored_run::{Pages, StoredRun};
pub(crate) use trouble::Cause;
pub use trouble::Notice;
pub use vault::Vault;

use crate::contract::{Game, Rules, Save};
use crate::kernel::{Document, encode};
use crate::keys::{Lang, Text};
use crate::platform::{self, Fault, Storage};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use trouble::Trouble;
use vault::News;
use writing::Writer;

/// Data that stores itself. Change it with `edit`; it is written soon after,
/// off the frame, and a failed write is tried again.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn mute(cx: &mut Ctx) {
///     cx.preferences.edit().muted = true;
///     assert!(cx.preferences.load().muted);
/// }
/// ```
pub struct Stored<T: Document> {
    place: String,
    vault: Arc<Mutex<Vault<T>>>,
    writer: Writer,
    record: Record<T>,
    exists: bool,
    /// The data as it was when last compared, to tell a real change from a mere call of `edit`.
    compared: T,
    edited: bool,
    unwritten: bool,
    followed: Option<Followed>,
    /// Seconds to add to the time of a stamp, for `--date`.
    pub(crate) time_shift: i64,
    /// Saves that `record` has replaced, which the next write must keep. Oldest first.
    replaced: Vec<Record<T>>,
    /// Counts the times that the whole record has been swapped for another.
    generation: u32,
    /// What another copy of the game has stored while this one had changes too.
    rival: Option<News<T>>,
    /// The launch could not read the storage, and nothing has been read or written since.
    unread: bool,
    merges: bool,
    trouble: Option<Trouble>,
    pub(crate) notices: VecDeque<Notice>,
}

impl<T: Document> Stored<T> {
    /// Loads the document, or its backup, or else starts with the defaults.
    pub fn open(storage: Arc<dyn Storage>) -> Self {
        let mut stored = Self {
            place: storage.place(T::KEY),
            writer: Writer::new(storage.is_slow()),
            vault: Arc::new(Mutex::new(Vault::new(storage))),
            record: Record::default(),
            exists: false,
            compared: T::default(),
            edited: false,
            unwritten: false,
            followed: None,
            time_shift: 0,
            replaced: Vec::new(),
            generation: 0,
            rival: None,
            unread: false,
            merges: false,
            trouble: None,
            notices: VecDeque::new(),
        };
        stored.first_load();
        stored
    }

    /// The current data: what was stored, with every change since, or the defaults.
    pub fn load(&self) -> &T {
        &self.record.data
    }

    /// The data, to change. Calling it without changing anything costs no write.
    pub fn edit(&mut self) -> &mut T {
        self.edited = true;
        &mut self.record.data
    }

    /// Replaces the data, and stores it even if it equals the defaults.
    pub fn save(&mut self, data: T) {
        *self.edit() = data;
        self.stamp();
        self.exists = true;
        self.unwritten = true;
    }

    /// False on a first launch and after `delete`.
    pub fn has(&self) -> bool {
        self.exists || self.is_edited()
    }

    /// Why changes are not reaching storage at the moment.
    pub fn fault(&self) -> Option<&Fault> {
        self.trouble.as_ref().map(|trouble| &trouble.fault)
    }

    /// Where it is kept, for messages.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// Why the player's changes are not being stored.
    pub(crate) fn cause(&self) -> Option<Cause> {
        let cause = self.trouble.as_ref()?.cause;
        (cause != Cause::NoBackup).then_some(cause)
    }

    pub(crate) fn record(&self) -> &Record<T> {
        &self.record
    }

    fn first_load(&mut self) {
        let claimed = self.vault().claim();
        let mut loaded = self.vault().load_record();
        // A virus scanner or a sync tool may hold the file for a moment.
        if let (None, Some(Fault::Unavailable(_))) = loaded {
            loaded = self.vault().load_record();
        }
        let (record, fault) = loaded;
        self.become_record(record);
        match fault {
            Some(fault) if fault.is_damage() => {
                let notice = if self.exists {
                    Notice::Restored(fault)
                } else {
                    Notice::StartedFresh(fault)
                };
                self.notices.push_back(notice);
                // The write sets the bad bytes aside.
                self.unwritten = true;
            }
            Some(fault) => {
                self.unread = true;
                self.note(Err(Trouble::reading(fault)));
            }
            None => self.note(claimed),
        }
        if let Some(first) = self.record.misfits.first() {
            let why = format!("{} set aside, first {first}", self.record.misfits.len());
            self.notices
                .push_back(Notice::SetAside(Fault::Unavailable(why)));
            // So that it is told only once.
            self.unwritten = true;
        }
    }

    fn become_record(&mut self, record: Option<Record<T>>) {
        self.exists = record.is_some();
        self.record = record.unwrap_or_default();
        self.compared.clone_from(&self.record.data);
        self.followed = None;
        self.generation += 1;
    }

    fn stamp(&mut self) {
        let now = platform::unix_time().saturating_add_signed(self.time_shift);
        self.record.data.stamp(now);
    }

    fn is_edited(&self) -> bool {
        if !self.edited || self.record.data == self.compared {
            return false;
        }
        #[allow(clippy::eq_op, reason = "NaN does not equal itself")]
        let has_nan = self.compared != self.compared;
        !has_nan || encode(&self.record.data) != encode(&self.compared)
    }

    fn vault(&self) -> MutexGuard<'_, Vault<T>> {
        self.vault.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A fault is told once, not at every retry.
    fn note(&mut self, outcome: Result<(), Trouble>) {
        let trouble = outcome.err();
        if trouble.is_none() {
            self.unread = false;
        }
        if trouble == self.trouble {
            return;
        }
        if let Some(trouble) = &trouble {
            self.notices
                .push_back(Notice::NotSaved(trouble.fault.clone()));
        }
        self.trouble = trouble;
    }
}

impl Stored<Save> {
    /// The game's one line about its save, if there is a save.
    pub fn summary(&self, lang: Lang) -> Option<Text<'static>> {
        if self.has() {
            Game::summary(self.load(), lang)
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
