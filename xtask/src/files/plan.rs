//! Changes to a folder, gathered for a [`Job`] to make together or not at all.

use super::job::{Job, LOCK};
use super::journal::Journal;
use super::text::{self, Style};
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Plan {
    root: PathBuf,
    /// For text files that are new.
    usual_style: Style,
    /// `None` removes the file.
    changes: BTreeMap<String, Option<Vec<u8>>>,
}

impl Plan {
    pub fn new(root: &Path) -> Self {
        let manifest = fs::read(root.join("Cargo.toml")).unwrap_or_default();
        Self {
            root: root.to_owned(),
            usual_style: Style {
                byte_order_mark: false,
                ..Style::of(&manifest)
            },
            changes: BTreeMap::new(),
        }
    }

    /// Plans to write [plain](text::plain) contents, in the style of the file that they replace.
    /// A file that already says the same is left alone.
    pub fn write(&mut self, path: &str, contents: impl Into<Vec<u8>>) {
        let contents = contents.into();
        let Ok(old) = fs::read(self.root.join(path)) else {
            return self.write_exactly(path, self.usual_style.apply(contents));
        };
        let style = Style::of(&old);
        if text::plain(old) == contents {
            self.changes.remove(path);
        } else {
            self.write_exactly(path, style.apply(contents));
        }
    }

    pub fn write_exactly(&mut self, path: &str, contents: Vec<u8>) {
        self.changes.insert(path.to_owned(), Some(contents));
    }

    pub fn remove(&mut self, path: &str) {
        self.changes.insert(path.to_owned(), None);
    }

    /// Every file that will be written or removed.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.changes.keys().map(String::as_str)
    }

    pub(super) fn write_journal(mut self, job: Job) -> Result<Journal> {
        // Cargo may rewrite the lock, so an undo must cover it.
        let lock = fs::read(self.root.join(LOCK)).ok();
        self.changes.entry(LOCK.to_owned()).or_insert(lock);

        let changes = self.changes.iter();
        let changes = changes.map(|(path, contents)| (path.as_str(), contents.as_deref()));
        let journal = Journal::write(&self.root, job, changes);
        if journal.is_err() {
            Journal::remove(&self.root)?;
        }
        journal
    }
}
