//! A job written down before it begins, with a copy of each file as it was and as it will be.
//!
//! The xtask that finishes an `update` may be the one that it brought, so a later version must
//! still read this layout.

use super::{Job, order, text};
use crate::tools;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

/// In the game's folder, so that a rename can move files out of it.
pub const FOLDER: &str = ".xtask-journal";
/// Written last and removed first: the journal counts only while this is there.
const INDEX: &str = "index.json";
/// Holds copies that are ready to be renamed into place.
const STAGED: &str = "staged";

#[derive(Serialize, Deserialize)]
pub struct Journal {
    #[serde(skip)]
    pub root: PathBuf,
    pub job: Job,
    pub entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub path: String,
    exists_before: bool,
    exists_after: bool,
}

#[derive(Clone, Copy)]
pub enum Side {
    Before,
    After,
}

impl Entry {
    pub fn exists(&self, side: Side) -> bool {
        match side {
            Side::Before => self.exists_before,
            Side::After => self.exists_after,
        }
    }
}

impl Journal {
    /// Changes none of the game's files. `None` for contents removes the file.
    pub fn write<'a>(
        root: &Path,
        job: Job,
        changes: impl Iterator<Item = (&'a str, Option<&'a [u8]>)>,
    ) -> Result<Self> {
        let mut journal = Self {
            root: root.to_owned(),
            job,
            entries: Vec::new(),
        };
        tools::write(journal.file(".gitignore"), "*\n")?;
        for (path, contents) in changes {
            journal.add(path, contents)?;
        }
        for entry in &journal.entries {
            journal.stage(entry, Side::After)?;
        }
        let draft = journal.file("index.draft");
        tools::write(&draft, serde_json::to_vec(&journal)?)?;
        crate::template::update::pause_if_asked(); // template only
        fs::rename(draft, journal.file(INDEX))?;
        Ok(journal)
    }

    /// `None` if it was never completed, or its job is done.
    pub fn read(root: &Path) -> Result<Option<Self>> {
        let index = root.join(FOLDER).join(INDEX);
        if !index.is_file() {
            return Ok(None);
        }
        let mut journal: Self = serde_json::from_str(&tools::read(&index)?)
            .with_context(|| format!("{FOLDER} is damaged; delete it, and undo with git"))?;
        journal.root = root.to_owned();
        for entry in &journal.entries {
            require_inside(root, &entry.path)?;
        }
        Ok(Some(journal))
    }

    pub fn remove(root: &Path) -> Result<()> {
        let folder = root.join(FOLDER);
        tools::remove(folder.join(INDEX))?;
        crate::template::update::pause_if_asked(); // template only
        // Before their .gitignore, so that git never sees them.
        for copies in ["before", "after", STAGED] {
            tools::remove(folder.join(copies))?;
        }
        tools::remove(folder)
    }

    /// Whether the game's file is as it is on that side. Git may have changed its line endings.
    pub fn is_at(&self, entry: &Entry, side: Side) -> bool {
        let read = |file: PathBuf| fs::read(file).ok().map(text::plain);
        read(self.root.join(&entry.path)) == read(self.copy(&entry.path, side))
    }

    /// Whether the file that the job writes has been renamed into place.
    pub fn was_placed(&self, entry: &Entry) -> bool {
        entry.exists_after && !self.staged(&entry.path).exists()
    }

    /// Does the slow part of a write, which may fail, while the game is still whole.
    pub fn stage(&self, entry: &Entry, side: Side) -> Result<()> {
        if !entry.exists(side) {
            return Ok(());
        }
        let staged = self.staged(&entry.path);
        // One that is left from an earlier try may be read-only, or a folder.
        tools::remove(&staged)?;
        copy(&self.copy(&entry.path, side), &staged)
    }

    /// Renames the staged file into place, or removes the game's.
    pub fn place(&self, entry: &Entry, side: Side) -> Result<()> {
        crate::template::update::pause_if_asked(); // template only
        let path = &entry.path;
        if !entry.exists(side) {
            return remove_with_empty_folders(&self.root, path);
        }
        let file = self.root.join(path);
        fs::create_dir_all(file.with_file_name(""))
            .and_then(|()| fs::rename(self.staged(path), file))
            .with_context(|| format!("writing {path}"))
    }

    /// The entries in the order to place them in.
    pub fn steps_to(&self, side: Side) -> Vec<&Entry> {
        let written = self.entries.iter().filter(|entry| entry.exists(side));
        let written: Vec<_> = written.map(|entry| entry.path.as_str()).collect();
        let mut steps: Vec<_> = self.entries.iter().collect();
        steps.sort_by_cached_key(|entry| {
            if !entry.exists(side) {
                order::of_removal(&entry.path, &written)
            } else if entry.exists_before && entry.exists_after {
                order::of_replacement(&entry.path)
            } else {
                order::of_addition(&entry.path)
            }
        });
        steps
    }

    fn add(&mut self, path: &str, contents: Option<&[u8]>) -> Result<()> {
        require_inside(&self.root, path)?;
        let file = self.root.join(path);
        let exists_before = file.is_file();
        if exists_before {
            copy(&file, &self.copy(path, Side::Before))?;
        }
        if let Some(contents) = contents {
            let after = self.copy(path, Side::After);
            tools::write(&after, contents)?;
            if exists_before {
                fs::set_permissions(after, file.metadata()?.permissions())?;
            }
        }
        self.entries.push(Entry {
            path: path.to_owned(),
            exists_before,
            exists_after: contents.is_some(),
        });
        Ok(())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.root.join(FOLDER).join(name)
    }

    fn copy(&self, path: &str, side: Side) -> PathBuf {
        match side {
            Side::Before => self.file("before").join(path),
            Side::After => self.file("after").join(path),
        }
    }

    fn staged(&self, path: &str) -> PathBuf {
        self.file(STAGED).join(path)
    }
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.with_file_name(""))
        .and_then(|()| fs::copy(from, to))
        .with_context(|| format!("copying {} to {}", from.display(), to.display()))?;
    Ok(())
}

fn require_inside(root: &Path, path: &str) -> Result<()> {
    super::check_path(path)?;
    for part in folders_and_self(path) {
        ensure!(
            !root.join(part).is_symlink(),
            "{} is a link, and what it leads to would be changed; replace it with a copy",
            part.display()
        );
    }
    Ok(())
}

fn remove_with_empty_folders(root: &Path, path: &str) -> Result<()> {
    let file = root.join(path);
    if file.is_file() {
        fs::remove_file(&file).with_context(|| format!("removing {path}"))?;
    }
    for folder in folders_and_self(path).skip(1) {
        // This fails for one that is not empty, which should stay.
        fs::remove_dir(root.join(folder)).ok();
    }
    Ok(())
}

/// `a/b/c`, `a/b`, `a`.
fn folders_and_self(path: &str) -> impl Iterator<Item = &Path> {
    let ancestors = Path::new(path).ancestors();
    ancestors.filter(|part| !part.as_os_str().is_empty())
}
