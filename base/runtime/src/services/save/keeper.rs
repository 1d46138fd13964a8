//! One document in memory, with all that is known of its copy in storage.

use super::trouble::Trouble;
use super::vault::News;
use super::writing::Writer;
use super::{Cause, Followed, Notice, Record, Vault};
use crate::kernel::{AnyDocument, Format};
use crate::platform::{self, Fault, Storage};
use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// All of a [`Stored`](super::Stored) that does not depend on the type of its data.
pub struct Keeper {
    place: String,
    pub(super) vault: Arc<Mutex<Vault>>,
    pub(super) writer: Writer,
    pub(super) record: Record,
    pub(super) exists: bool,
    /// The data as it was when last compared, to tell a real change from a mere call of `edit`.
    pub(super) compared: AnyDocument,
    pub(super) edited: bool,
    pub(super) unwritten: bool,
    pub(super) followed: Option<Followed>,
    /// Seconds to add to the time of a stamp, for `--date`.
    pub(crate) time_shift: i64,
    /// Saves that `record` has replaced, which the next write must keep. Oldest first.
    pub(super) replaced: Vec<Record>,
    /// Counts the times that the whole record has been swapped for another.
    pub(super) generation: u32,
    /// What another copy of the game has stored while this one had changes too.
    pub(super) rival: Option<News>,
    /// The launch could not read the storage, and nothing has been read or written since.
    pub(super) unread: bool,
    pub(super) merges: bool,
    pub(super) trouble: Option<Trouble>,
    pub(crate) notices: VecDeque<Notice>,
}

impl Keeper {
    pub(super) fn open(format: &'static Format, storage: Arc<dyn Storage>) -> Self {
        let mut stored = Self {
            place: storage.place(format.key),
            writer: Writer::new(storage.is_slow()),
            vault: Arc::new(Mutex::new(Vault::new(format, storage))),
            record: Record::fresh(format),
            exists: false,
            compared: format.fresh(),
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

    /// The current data, for [`rules`](crate::rules::rules).
    pub fn any_data(&self) -> &dyn Any {
        self.record.data.as_any()
    }

    /// A copy of the data, to compare with a later one.
    pub fn snapshot(&self) -> impl PartialEq + use<> {
        self.record.data.clone()
    }

    pub(crate) fn edit_any(&mut self) -> &mut dyn Any {
        self.edited = true;
        self.record.data.as_any_mut()
    }

    #[cfg(feature = "online")]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.record.data = other.record.data.clone();
    }

    /// Has the data stored, even if it equals the defaults.
    pub(super) fn insist(&mut self) {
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

    pub(crate) fn record(&self) -> &Record {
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

    pub(super) fn or_fresh(&self, record: Option<Record>) -> Record {
        record.unwrap_or_else(|| Record::fresh(self.record.data.format()))
    }

    pub(super) fn become_record(&mut self, record: Option<Record>) {
        self.exists = record.is_some();
        self.record = self.or_fresh(record);
        self.compared.clone_from(&self.record.data);
        self.followed = None;
        self.generation += 1;
    }

    pub(super) fn stamp(&mut self) {
        let now = platform::unix_time().saturating_add_signed(self.time_shift);
        self.record.data.stamp(now);
    }

    pub(super) fn is_edited(&self) -> bool {
        if !self.edited || self.record.data == self.compared {
            return false;
        }
        #[allow(clippy::eq_op, reason = "NaN does not equal itself")]
        let has_nan = self.compared != self.compared;
        !has_nan || self.record.data.encode() != self.compared.encode()
    }

    pub(super) fn vault(&self) -> MutexGuard<'_, Vault> {
        self.vault.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A fault is told once, not at every retry.
    pub(super) fn note(&mut self, outcome: Result<(), Trouble>) {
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

/// Also runs while a panic unwinds, so a crash keeps the last changes.
impl Drop for Keeper {
    fn drop(&mut self) {
        self.flush();
    }
}
