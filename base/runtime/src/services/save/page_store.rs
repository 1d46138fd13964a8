//! The full pages of the unfinished run's recording. They are stored in batches, under keys of
//! their own, so that a write does not grow with the run. The save has their count and checksum.

use super::stored_run::Receipt;
use crate::platform::{self, Fault, Storage};
use std::hash::Hasher;
use std::sync::Arc;

const PAGES_A_BATCH: usize = 32;
/// A browser gives about 5 MB, which the settings need too, and on itch.io every other game.
const MOST_BYTES: usize = if platform::HAS_THREADS {
    32 << 20
} else {
    2 << 20
};

#[derive(Default)]
pub(super) struct PageStore {
    written: Vec<Written>,
    /// How many batches the storage holds, once that has been looked into.
    batches: Option<usize>,
    /// A recording of this many pages did not fit. One with fewer is another run's.
    did_not_fit: Option<usize>,
    /// The last save went without its recording.
    has_given_way: bool,
}

struct Written {
    page: Arc<str>,
    /// These two are of all the pages up to this one.
    checksum: u32,
    bytes: usize,
}

impl PageStore {
    /// `None` if any page is missing or has changed.
    pub fn read(storage: &dyn Storage, document: &str, receipt: Receipt) -> Option<Self> {
        let (count, _) = receipt;
        let mut store = Self::default();
        for batch in 0..count.div_ceil(PAGES_A_BATCH) {
            let text = storage.read(&key(document, batch), MOST_BYTES).ok()??;
            // After a kill, a batch may have more pages than the save knows of.
            for page in text.lines().take(count.saturating_sub(store.written.len())) {
                store.push(page.into());
            }
        }
        (store.receipt() == receipt).then_some(store)
    }

    pub fn pages(&self) -> Vec<Arc<str>> {
        self.written
            .iter()
            .map(|written| written.page.clone())
            .collect()
    }

    /// Writes those that are new. `None` if the recording has had to give way.
    pub fn write(
        &mut self,
        storage: &dyn Storage,
        document: &str,
        pages: &[Arc<str>],
    ) -> Option<Receipt> {
        if self.did_not_fit.is_some_and(|count| pages.len() >= count) {
            return None;
        }
        self.did_not_fit = None;
        if self.write_new(storage, document, pages).is_err() {
            self.clear(storage, document);
            return None;
        }
        Some(self.receipt())
    }

    /// Notes that a save was written without `pages`. Once may be a passing fault, but trying
    /// again at every write would cost more and more.
    pub fn note_left_out(&mut self, pages: &[Arc<str>]) {
        let is_hopeless = self.has_given_way && !pages.is_empty();
        self.did_not_fit = is_hopeless.then_some(pages.len());
        self.has_given_way = true;
    }

    /// Notes that a save was written with all that it has.
    pub fn note_whole(&mut self) {
        self.did_not_fit = None;
        self.has_given_way = false;
    }

    pub fn clear(&mut self, storage: &dyn Storage, document: &str) {
        self.written.clear();
        self.remove_spare(storage, document);
    }

    /// Removes what an earlier run has left. The last goes first, so that a kill leaves no gap.
    pub fn remove_spare(&mut self, storage: &dyn Storage, document: &str) {
        let needed = self.written.len().div_ceil(PAGES_A_BATCH);
        let is_missing = |batch: &usize| match storage.read(&key(document, *batch), MOST_BYTES) {
            Ok(text) => text.is_none(),
            Err(fault) => !fault.is_damage(),
        };
        let held = self.batches.or_else(|| (needed..).find(is_missing));
        for batch in (needed..held.unwrap_or(0)).rev() {
            storage.remove(&key(document, batch)).ok();
        }
        self.batches = Some(needed);
    }

    fn write_new(
        &mut self,
        storage: &dyn Storage,
        document: &str,
        pages: &[Arc<str>],
    ) -> Result<(), Fault> {
        let pairs = self.written.iter().zip(pages);
        let unchanged = pairs
            .take_while(|(old, new)| Arc::ptr_eq(&old.page, new))
            .count();
        self.written.truncate(unchanged);
        for page in &pages[unchanged..] {
            self.push(page.clone());
        }
        if self
            .written
            .last()
            .is_some_and(|last| last.bytes > MOST_BYTES)
        {
            return Err(Fault::Unavailable("the recording is too long".into()));
        }
        if unchanged == pages.len() {
            return Ok(());
        }
        let batches = pages.chunks(PAGES_A_BATCH).enumerate();
        for (batch, pages) in batches.skip(unchanged / PAGES_A_BATCH) {
            self.batches = self.batches.map(|held| held.max(batch + 1));
            storage.write(&key(document, batch), &pages.join("\n"))?;
        }
        Ok(())
    }

    fn push(&mut self, page: Arc<str>) {
        let last = self.written.last();
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&last.map_or(0, |last| last.checksum).to_le_bytes());
        hasher.write(page.as_bytes());
        self.written.push(Written {
            checksum: hasher.finish() as u32,
            bytes: last.map_or(0, |last| last.bytes) + page.len(),
            page,
        });
    }

    pub fn receipt(&self) -> Receipt {
        let checksum = self.written.last().map_or(0, |last| last.checksum);
        (self.written.len(), checksum)
    }
}

fn key(document: &str, batch: usize) -> String {
    format!("{document}.recording-{}", batch + 1)
}
