//! Writing a record into storage that may be nearly full. To make room for the world, the recording
//! gives way first, then the backup's copy of the run. A world that has been stored never does.

use super::record::{Record, with_run};
use super::stored_run::StoredRun;
use super::trouble::{Cause, Trouble};
use super::vault::Vault;
use crate::kernel::Refusal;
use crate::platform::Fault;

impl Vault {
    /// `document` is the record's text without its run.
    pub(super) fn write(&mut self, document: &str, run: Option<&StoredRun>) -> Result<(), Trouble> {
        let outcome = match run {
            Some(run) => self.write_with_run(document, run),
            None => self.write_without_run(document),
        };
        let text = outcome.map_err(Trouble::writing)?;
        self.stored_run = run.map(|run| run.state.clone());
        if run.is_none() {
            self.pages.note_whole();
            self.pages.clear(&*self.storage, self.format.key);
        }
        self.pages.remove_spare(&*self.storage, self.format.key);

        let Err(fault) = self.write_backup(&text) else {
            return Ok(());
        };
        if run.is_some() && self.write_backup(document).is_ok() {
            return Ok(());
        }
        let cause = Cause::NoBackup;
        Err(Trouble { cause, fault })
    }

    /// Frees what can be written again from memory, for when an earlier save has to be kept.
    pub(super) fn make_room(&mut self) {
        self.pages.clear(&*self.storage, self.format.key);
        self.storage.remove(&self.keys[1]).ok();
    }

    /// What is left of a run that has ended must not be in the way of what it earned.
    fn write_without_run(&mut self, document: &str) -> Result<String, Fault> {
        let outcome = self.write_main(document, None);
        if outcome.is_ok() || self.stored_run.is_none() {
            return outcome;
        }
        self.pages.clear(&*self.storage, self.format.key);
        self.write_backup(document).ok();
        self.write_main(document, None)
    }

    /// Gives the text that it wrote.
    fn write_with_run(&mut self, document: &str, run: &StoredRun) -> Result<String, Fault> {
        let pages = run.recording.as_ref().map(|pages| &pages.full[..]);
        let before = self.pages.receipt();
        let receipt =
            pages.and_then(|pages| self.pages.write(&*self.storage, self.format.key, pages));
        if let Some(receipt) = receipt {
            self.writes += u32::from(receipt != before && receipt.0 > 0);
            if let Ok(text) = self.write_main(document, Some(&run.to_text_with(receipt))) {
                self.pages.note_whole();
                return Ok(text);
            }
        }

        self.pages.clear(&*self.storage, self.format.key);
        let mut outcome = self.write_main(document, Some(&run.state));
        if outcome.is_err() && self.write_backup(document).is_ok() {
            outcome = self.write_main(document, Some(&run.state));
        }
        if outcome.is_ok() {
            self.pages.note_left_out(pages.unwrap_or_default());
        } else {
            // There may still be room for what the player has earned.
            let older_run = self.stored_run.clone();
            self.write_main(document, older_run.as_deref().map(String::as_str))
                .ok();
        }
        outcome
    }

    fn write_main(&mut self, document: &str, run: Option<&str>) -> Result<String, Fault> {
        let text = with_run(document, run);
        let limit = Record::max_bytes(self.format);
        if text.len() > limit {
            return Err(Fault::Unavailable(Refusal::TooLarge { limit }.to_string()));
        }
        self.writes += 1;
        self.storage.write(&self.keys[0], &text)?;
        self.last_seen = Some(text.clone());
        Ok(text)
    }

    fn write_backup(&mut self, text: &str) -> Result<(), Fault> {
        self.writes += 1;
        self.storage.write(&self.keys[1], text)
    }
}
