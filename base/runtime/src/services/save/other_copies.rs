//! What to do when another tab, or another copy of the game, has stored
//! something: take it up, merge it, or let the player choose.

use super::merge::merge;
use super::trouble::Trouble;
use super::vault::News;
use super::{Keeper, Record};

impl Keeper {
    /// For settings: changes from two copies are merged field by field, and nobody is asked.
    pub(crate) fn merge_changes(&mut self) {
        self.merges = true;
    }

    /// Looks at the storage again. True if the data is now what another copy stored.
    pub(crate) fn refresh(&mut self) -> bool {
        // A disk is locked to one copy, so while all is well there can be no news on it.
        let all_is_well = self.writer.threaded && self.trouble.is_none();
        if all_is_well || self.writer.is_busy() {
            return false;
        }
        let before = self.generation;
        self.read_news();
        self.generation != before
    }

    /// The other copy's save, while the player has yet to choose between the two.
    pub(crate) fn rival(&self) -> Option<Record> {
        Some(self.or_fresh(self.rival.as_ref()?.record.clone()))
    }

    pub(crate) fn has_rival(&self) -> bool {
        self.rival.is_some()
    }

    /// Stores this copy's save, and keeps the other's among the earlier ones.
    pub(crate) fn prefer_own(&mut self) {
        if let Some(theirs) = self.accept_rival() {
            self.keep(self.or_fresh(theirs));
            self.write_soon();
        }
    }

    /// Takes the other copy's save, and keeps this one's among the earlier ones.
    pub(crate) fn prefer_rival(&mut self) {
        if let Some(theirs) = self.accept_rival() {
            self.replace(theirs);
        }
    }

    fn accept_rival(&mut self) -> Option<Option<Record>> {
        self.await_write();
        let news = self.rival.take()?;
        self.note(Ok(()));
        Some(self.vault().accept(news))
    }

    pub(super) fn read_news(&mut self) {
        let has_changes = self.unwritten || self.is_edited();
        let news = self.vault().news();
        let outcome = match news {
            Ok(Some(news)) if has_changes => self.reconcile(news),
            Ok(Some(news)) => self.take_up(news),
            // The next write finds out how things stand.
            _ if has_changes => return,
            Ok(None) => self.vault().claim(),
            Err(fault) => Err(Trouble::reading(fault)),
        };
        self.note(outcome);
    }

    fn take_up(&mut self, news: News) -> Result<(), Trouble> {
        let theirs = self.vault().accept(news);
        self.become_record(theirs);
        self.vault().claim()
    }

    fn reconcile(&mut self, news: News) -> Result<(), Trouble> {
        // There is nothing to choose while the other copy holds the lock.
        self.vault().claim()?;
        if !self.merges {
            self.rival = Some(news);
            return Err(if self.unread {
                Trouble::found_late()
            } else {
                Trouble::RIVAL
            });
        }
        let before = self.vault().last_seen();
        let mut merged = self.or_fresh(self.vault().accept(news));
        merged.data = merge(&before, &self.record.data, &merged.data);
        self.become_record(Some(merged));
        self.write_soon();
        Ok(())
    }
}
