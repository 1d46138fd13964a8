//! Swapping the whole save for another. The one replaced is always kept.

use super::{Keeper, Record};

impl Keeper {
    /// Goes back to the defaults. The player can bring the old data back from the settings.
    pub fn delete(&mut self) {
        self.replace(None);
    }

    /// Like `delete`, but it waits for the storage. If that refuses, the data stays as it is.
    pub(crate) fn erase(&mut self) -> Result<(), crate::platform::Fault> {
        self.flush();
        let mut replaced = self.replaced.clone();
        replaced.extend(Some(self.record.clone()).filter(|record| !record.is_fresh()));
        let outcome = self.vault().store(None, &replaced);
        if let Err(trouble) = outcome {
            // The attempt may have taken the backup.
            self.write_soon();
            return Err(trouble.fault);
        }
        self.replaced.clear();
        self.become_record(None);
        self.unwritten = false;
        self.note(Ok(()));
        Ok(())
    }

    pub(crate) fn replace(&mut self, record: Option<Record>) {
        self.keep(self.record.clone());
        self.become_record(record);
        self.write_soon();
    }

    /// The saves that can be brought back, newest first. It waits for the disk.
    pub(crate) fn earlier(&mut self) -> Vec<Record> {
        self.await_write();
        let mut earlier: Vec<_> = self.replaced.iter().rev().cloned().collect();
        earlier.extend(self.vault().earlier());
        earlier.retain(|record| !record.same_progress(&self.record));
        earlier
    }

    /// The earlier saves that there would be no room for, if `replaced` joined them and `coming`
    /// became the save.
    pub(crate) fn crowded_out(
        &mut self,
        replaced: &Record,
        coming: Option<&Record>,
    ) -> Vec<Record> {
        self.await_write();
        let mut all_replaced = self.replaced.clone();
        all_replaced.extend(Some(replaced.clone()).filter(|record| !record.is_fresh()));
        self.vault().crowded_out(&all_replaced, coming)
    }

    /// It differs from any earlier answer once the whole save has been swapped.
    pub(crate) fn generation(&self) -> u32 {
        self.generation
    }

    pub(super) fn keep(&mut self, record: Record) {
        if !record.is_fresh() {
            self.replaced.push(record);
        }
    }
}
