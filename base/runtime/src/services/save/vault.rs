//! Reads and writes one document and its backup, waiting for the disk. It
//! replaces only what it last read or wrote, so a newer release's save, or
//! another copy's, is never overwritten.

use super::earlier::Earlier;
use super::page_store::PageStore;
use super::record::{Record, SHORT_RECORDING};
use super::trouble::Trouble;
use crate::kernel::{AnyDocument, Format};
use crate::kernel::{Document, Refusal};
use crate::platform::{Fault, Storage};
use crate::typed::typed;
use std::cell::Cell;
use std::sync::Arc;

/// One document in storage. Scenes use [`Stored`](super::Stored), which wraps this.
pub struct Vault {
    pub(super) format: &'static Format,
    pub(super) storage: Arc<dyn Storage>,
    /// The document, then its backup: a second copy, written just after it.
    pub(super) keys: [String; 2],
    pub(super) last_seen: Option<String>,
    /// The run in `last_seen`, without its recording.
    pub(super) stored_run: Option<Arc<String>>,
    pub(super) pages: PageStore,
    /// Counts the keys written, for whoever paces the writes.
    pub(super) writes: u32,
    erasings_seen: u64,
}

/// What another copy of the game has left in storage.
pub(super) struct News {
    text: Option<String>,
    pages: PageStore,
    /// `None` if that copy erased it.
    pub record: Option<Record>,
}

/// What one key holds.
enum Slot {
    Empty,
    AsLastSeen,
    Changed(Box<News>),
    Damaged(Fault),
}

impl Vault {
    /// The best document there is, and what went wrong on the way to it. It changes nothing stored.
    pub fn peek<T: Document>(storage: Arc<dyn Storage>) -> (Option<T>, Option<Fault>) {
        let (record, fault) = Self::new(Format::of::<T>(), storage).load_record();
        let data = record.map(|record| typed::<T>(record.data.as_any()).clone());
        (data, fault)
    }

    /// It touches the storage only when asked to.
    pub(crate) fn new(format: &'static Format, storage: Arc<dyn Storage>) -> Self {
        Self {
            format,
            storage,
            keys: [format.key.to_owned(), format!("{}.backup", format.key)],
            last_seen: None,
            stored_run: None,
            pages: PageStore::default(),
            writes: 0,
            erasings_seen: 0,
        }
    }

    pub(crate) fn load_record(&mut self) -> (Option<Record>, Option<Fault>) {
        self.last_seen = None;
        let mut damage = None;
        for key in self.keys.clone() {
            match self.read(&key) {
                Ok(Slot::Changed(news)) => {
                    if key != self.format.key {
                        damage.get_or_insert(Refusal::Garbled("it is missing".into()).into());
                    }
                    return (self.accept(*news), damage);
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
        record: Option<&Record>,
        replaced: &[Record],
    ) -> Result<(), Trouble> {
        let document = record.map(Record::text_without_run).transpose();
        let document = document.map_err(Trouble::bad_data)?;
        self.claim()?;
        self.make_way()?;
        let is_erasing = record.is_none() && self.last_seen.is_some();
        if is_erasing || !replaced.is_empty() {
            self.keep(replaced, record, is_erasing)
                .map_err(Trouble::writing)?;
        }
        match record.zip(document) {
            Some((record, document)) => self.write(&document, record.run.as_ref()),
            None => self.remove().map_err(Trouble::writing),
        }
    }

    /// The earlier saves that `store` would have no room for.
    pub(crate) fn crowded_out(&self, replaced: &[Record], coming: Option<&Record>) -> Vec<Record> {
        let mut earlier = self.read_earlier().unwrap_or_default();
        let lines = add_to(&mut earlier, replaced, coming);
        lines
            .iter()
            .flat_map(|line| Record::parse(self.format, line))
            .collect()
    }

    pub(super) fn claim(&self) -> Result<(), Trouble> {
        self.storage.claim().map_err(Trouble::writing)
    }

    /// What another copy has done since this one last read or wrote.
    pub(super) fn news(&self) -> Result<Option<News>, Fault> {
        for key in &self.keys {
            match self.read(key)? {
                Slot::AsLastSeen => return Ok(None),
                Slot::Changed(news) => return Ok(Some(*news)),
                Slot::Empty | Slot::Damaged(_) => {}
            }
        }
        if self.was_erased()? {
            return Ok(Some(News {
                text: None,
                pages: PageStore::default(),
                record: None,
            }));
        }
        Ok(None)
    }

    /// Takes `news` as read, so that it may be replaced.
    pub(super) fn accept(&mut self, news: News) -> Option<Record> {
        self.last_seen = news.text;
        self.pages = news.pages;
        let run = news.record.as_ref().and_then(|record| record.run.as_ref());
        self.stored_run = run.map(|run| run.state.clone());
        self.erasings_seen = self.read_earlier().unwrap_or_default().erasings;
        news.record
    }

    /// The document as this copy last read or wrote it.
    pub(super) fn last_seen(&self) -> AnyDocument {
        let record = self
            .last_seen
            .as_deref()
            .and_then(|text| Record::parse(self.format, text).ok());
        record.map_or_else(|| self.format.fresh(), |record| record.data)
    }

    pub(super) fn earlier(&self) -> Vec<Record> {
        self.read_earlier().unwrap_or_default().records(self.format)
    }

    fn read_earlier(&self) -> Result<Earlier, Fault> {
        Earlier::read(&*self.storage, self.format)
    }

    fn keep(
        &mut self,
        replaced: &[Record],
        coming: Option<&Record>,
        is_erasing: bool,
    ) -> Result<(), Fault> {
        let mut earlier = self.read_earlier()?;
        add_to(&mut earlier, replaced, coming);
        earlier.erasings = earlier.erasings.wrapping_add(is_erasing.into());
        if earlier.write(&*self.storage, self.format).is_err() {
            self.make_room();
            earlier.write(&*self.storage, self.format)?;
        }
        self.erasings_seen = earlier.erasings;
        Ok(())
    }

    /// A save that has merely gone missing is written again.
    fn was_erased(&self) -> Result<bool, Fault> {
        if self.last_seen.is_none() {
            return Ok(false);
        }
        Ok(self.read_earlier()?.erasings != self.erasings_seen)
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

    fn remove(&mut self) -> Result<(), Fault> {
        let [main, backup] = &self.keys;
        // The backup goes first, or a kill in between would bring the save back.
        self.storage.remove(backup)?;
        self.storage.remove(main)?;
        self.last_seen = None;
        self.stored_run = None;
        self.pages.clear(&*self.storage, self.format.key);
        Ok(())
    }

    fn read(&self, key: &str) -> Result<Slot, Fault> {
        let slot = match self.read_whole(key) {
            Err(fault) if fault.is_damage() => return Ok(Slot::Damaged(fault)),
            other => other?,
        };
        // What has the wrong shape in both copies is a patch's doing, and is only set aside.
        if let Some(why) = slot.damage()
            && key == self.format.key
            && self.has_sound_backup()
        {
            return Ok(Slot::Damaged(Refusal::Garbled(why.into()).into()));
        }
        Ok(slot)
    }

    fn has_sound_backup(&self) -> bool {
        match self.read_whole(&self.keys[1]) {
            Ok(Slot::Empty) | Err(_) => false,
            Ok(backup) => backup.damage().is_none(),
        }
    }

    fn read_whole(&self, key: &str) -> Result<Slot, Fault> {
        let Some(text) = self.storage.read(key, Record::max_bytes(self.format))? else {
            return Ok(Slot::Empty);
        };
        if self.last_seen.as_ref() == Some(&text) {
            return Ok(Slot::AsLastSeen);
        }
        let found = Cell::new(PageStore::default());
        let record = Record::parse_with(self.format, &text, &|receipt| {
            let store = PageStore::read(&*self.storage, self.format.key, receipt)?;
            let pages = store.pages();
            found.set(store);
            Some(pages)
        })?;
        Ok(Slot::Changed(Box::new(News {
            text: Some(text),
            pages: found.take(),
            record: Some(record),
        })))
    }
}

impl Slot {
    fn damage(&self) -> Option<&str> {
        match self {
            Self::Changed(news) => news.record.as_ref()?.damage.as_deref(),
            _ => None,
        }
    }
}

/// Gives the lines that there is no room for.
fn add_to(earlier: &mut Earlier, replaced: &[Record], coming: Option<&Record>) -> Vec<String> {
    // One that would not load again cannot be brought back either.
    let line_of = |record: &Record| record.to_text(SHORT_RECORDING).ok();
    let coming = coming.and_then(line_of);
    let mut crowded_out = Vec::new();
    for line in replaced.iter().filter_map(line_of) {
        crowded_out.extend(earlier.add(line, coming.as_deref()));
    }
    crowded_out
}
