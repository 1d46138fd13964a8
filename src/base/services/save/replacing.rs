//! Swapping the whole save for another. The one replaced is always kept.

use super::{Record, Stored};
use crate::kernel::Document;

impl<T: Document> Stored<T> {
    /// Goes back to the defaults. The player can bring the old data back from the settings.
    pub fn delete(&mut self) {
        self.replace(None);
    }

    pub(crate) fn replace(&mut self, record: Option<Record<T>>) {
        self.keep(self.record.clone());
        self.become_record(record);
        self.write_soon();
    }

    /// The saves that can be brought back, newest first. It waits for the disk.
    pub(crate) fn earlier(&mut self) -> Vec<Record<T>> {
        self.await_write();
        let mut earlier: Vec<_> = self.replaced.iter().rev().cloned().collect();
        earlier.extend(self.vault().earlier());
        earlier.retain(|record| !record.same_progress(&self.record));
        earlier
    }

    /// It differs from any earlier answer once the whole save has been swapped.
    pub(crate) fn generation(&self) -> u32 {
        self.generation
    }

    pub(super) fn keep(&mut self, record: Record<T>) {
        if !record.is_fresh() {
            self.replaced.push(record);
        }
    }
}
