//! Reads and writes one document and its backup, waiting for the disk. It
//! replaces only what it last read or wrote, so a newer release's save, or
//! another copy's, is never overwritten.

use super::earlier;
use super::record::Record;
use super::trouble::{Cause, Trouble};
use crate::kernel::{Document, Refusal, encode};
use crate::platform::{Fault, Storage};
use std::{marker::PhantomData, sync::Arc};

/// One document in storage. Scenes use [`Stored`](super::Stored), which wraps this.
pub struct Vault<T> {
    storage: Arc<dyn Storage>,
    /// The document, then its backup: a second copy, written just after it.
    keys: [String; 2],
    last_seen: Option<String>,
    last_seen_earlier: String,
    document: PhantomData<T>,
}

/// What another copy of the game has left in storage.
pub(super) struct News<T> {
    text: Option<String>,
    /// `None` if that copy erased it.
    pub record: Option<Record<T>>,
}

/// What one key holds.
enum Slot<T> {
    Empty,
    AsLastSeen,
    Changed(News<T>),
    Damaged(Fault),
}

impl<T: Document> Vault<T> {
    /// It touches the storage only when asked to.
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            keys: [T::KEY.to_owned(), format!("{}.backup", T::KEY)],
            last_seen: None,
            last_seen_earlier: String::new(),
            document: PhantomData,
        }
    }

    /// The best document there is, and what went wrong on the way to it. It changes nothing stored.
    pub fn load(&mut self) -> (Option<T>, Option<Fault>) {
        let (record, fault) = self.load_record();
        (record.map(|record| record.data), fault)
    }

    /// Stores the document, or deletes it if there is none.
    pub fn commit(&mut self, document: Option<&T>) -> Result<(), Fault> {
        let record = document.cloned().map(Record::without_run);
        self.store(record.as_ref(), &[])
            .map_err(|trouble| trouble.fault)
    }

    /// Copies the document as it is, for a game that must leave the real one alone.
    pub(crate) fn copy_to(&self, other: &dyn Storage) {
        for key in &self.keys {
            if let Ok(Some(text)) = self.storage.read(key, T::MAX_BYTES) {
                other.write(key, &text).ok();
            }
        }
    }

    pub(crate) fn load_record(&mut self) -> (Option<Record<T>>, Option<Fault>) {
        self.last_seen = None;
        let mut damage = None;
        for key in self.keys.clone() {
            match self.read(&key) {
                Ok(Slot::Changed(news)) => {
                    if key != T::KEY {
                        damage.get_or_insert(Refusal::Garbled("it is missing".into()).into());
                    }
                    return (self.accept(news), damage);
                }
                Ok(Slot::Damaged(fault)) => damage = damage.or(Some(fault)),
                Ok(Slot::Empty | Slot::AsLastSeen) => {}
                Err(fault) => return (None, Some(fault)),
            }
        }
        (None, damage)
    }

    /// Stores `record`, or deletes what is stored, once the saves in `replaced` are safe.
    pub(crate) fn store(
        &mut self,
        record: Option<&Record<T>>,
        replaced: &[Record<T>],
    ) -> Result<(), Trouble> {
        let text = record
            .map(Record::to_text)
            .transpose()
            .map_err(Trouble::bad_data)?;
        self.claim()?;
        self.make_way()?;
        // One that would not load again cannot be brought back either.
        for line in replaced.iter().flat_map(Record::to_text) {
            self.last_seen_earlier = earlier::add::<T>(&*self.storage, &line, text.as_deref())
                .map_err(Trouble::writing)?;
        }
        match record.zip(text) {
            Some((record, text)) => self.write(record, text),
            None => self.remove().map_err(Trouble::writing),
        }
    }

    pub(super) fn claim(&self) -> Result<(), Trouble> {
        self.storage.claim().map_err(Trouble::writing)
    }

    /// What another copy has done since this one last read or wrote.
    pub(super) fn news(&self) -> Result<Option<News<T>>, Fault> {
        for key in &self.keys {
            match self.read(key)? {
                Slot::AsLastSeen => return Ok(None),
                Slot::Changed(news) => return Ok(Some(news)),
                Slot::Empty | Slot::Damaged(_) => {}
            }
        }
        if self.was_erased()? {
            return Ok(Some(News {
                text: None,
                record: None,
            }));
        }
        Ok(None)
    }

    /// Takes `news` as read, so that it may be replaced.
    pub(super) fn accept(&mut self, news: News<T>) -> Option<Record<T>> {
        self.last_seen = news.text;
        self.last_seen_earlier = earlier::read::<T>(&*self.storage).unwrap_or_default();
        news.record
    }

    /// The document as this copy last read or wrote it.
    pub(super) fn last_seen(&self) -> T {
        let record = self
            .last_seen
            .as_deref()
            .and_then(|text| Record::parse(text).ok());
        record.unwrap_or_default().data
    }

    pub(super) fn earlier(&self) -> Vec<Record<T>> {
        earlier::parse(&earlier::read::<T>(&*self.storage).unwrap_or_default())
    }

    /// Erasing adds to the earlier saves. A save that has merely gone missing is written again.
    fn was_erased(&self) -> Result<bool, Fault> {
        if self.last_seen.is_none() {
            return Ok(false);
        }
        let earlier = earlier::read::<T>(&*self.storage)?;
        Ok(!earlier.is_empty() && earlier != self.last_seen_earlier)
    }

    fn make_way(&self) -> Result<(), Trouble> {
        for key in &self.keys {
            match self.read(key).map_err(Trouble::reading)? {
                Slot::AsLastSeen => return Ok(()),
                Slot::Changed(_) => return Err(Trouble::RIVAL),
                Slot::Damaged(_) => self.storage.set_aside(key).map_err(Trouble::writing)?,
                Slot::Empty => {}
            }
        }
        if self.was_erased().map_err(Trouble::reading)? {
            return Err(Trouble::RIVAL);
        }
        Ok(())
    }

    fn write(&mut self, record: &Record<T>, text: String) -> Result<(), Trouble> {
        let [main, backup] = &self.keys;
        if let Err(fault) = self.storage.write(main, &text) {
            if let Some(shorter) = self.write_without_run(main, record) {
                self.last_seen = Some(shorter);
            }
            return Err(Trouble::writing(fault));
        }
        let backed_up = self.storage.write(backup, &text);
        self.last_seen = Some(text);
        if let Err(fault) = backed_up {
            let shorter = self.write_without_run(backup, record);
            if shorter.is_none() {
                return Err(Trouble {
                    cause: Cause::NoBackup,
                    fault,
                });
            }
        }
        Ok(())
    }

    /// Storage that is nearly full may still have room for what the player has earned.
    /// Gives the text, if it was written.
    fn write_without_run(&self, key: &str, record: &Record<T>) -> Option<String> {
        record.run.as_ref()?;
        let text = encode(&record.data).ok()?;
        self.storage.write(key, &text).ok()?;
        Some(text)
    }

    fn remove(&mut self) -> Result<(), Fault> {
        let [main, backup] = &self.keys;
        // The backup goes first, or a kill in between would bring the save back.
        self.storage.remove(backup)?;
        self.storage.remove(main)?;
        self.last_seen = None;
        Ok(())
    }

    fn read(&self, key: &str) -> Result<Slot<T>, Fault> {
        match self.read_whole(key) {
            Err(fault) if fault.is_damage() => Ok(Slot::Damaged(fault)),
            other => other,
        }
    }

    fn read_whole(&self, key: &str) -> Result<Slot<T>, Fault> {
        let Some(text) = self.storage.read(key, T::MAX_BYTES)? else {
            return Ok(Slot::Empty);
        };
        if self.last_seen.as_ref() == Some(&text) {
            return Ok(Slot::AsLastSeen);
        }
        let record = Some(Record::parse(&text)?);
        Ok(Slot::Changed(News {
            text: Some(text),
            record,
        }))
    }
}
