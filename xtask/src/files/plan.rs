//! Changes to a folder that are made together or not at all.

use super::text::{self, Style};
use crate::tools;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::path::{Path, PathBuf};

pub struct Plan {
    root: PathBuf,
    /// For text files that are new.
    usual_style: Style,
    /// `None` removes the file.
    changes: BTreeMap<String, Option<Vec<u8>>>,
}

/// A file as it was before the plan touched it.
struct Original {
    contents: Vec<u8>,
    permissions: Permissions,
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

    pub fn removes(&self, path: &str) -> bool {
        self.changes.get(path) == Some(&None)
    }

    /// Makes the changes and calls `finish`, which may rewrite `Cargo.lock`. If anything fails,
    /// every file is put back.
    pub fn apply_then(&self, finish: impl FnOnce() -> Result<()>) -> Result<()> {
        let mut originals = BTreeMap::new();
        for path in self.paths().chain(["Cargo.lock"]) {
            originals.insert(path, self.original(path)?);
        }
        let Err(failure) = self.make_changes().and_then(|()| finish()) else {
            return Ok(());
        };
        match self.restore(&originals) {
            Ok(()) => Err(failure),
            Err(why) => Err(failure.context(format!("not all could be put back ({why:#})"))),
        }
    }

    /// Has Cargo bring `Cargo.lock` into line with the manifests, moving no version needlessly.
    pub fn refresh_lock(&self) -> Result<()> {
        tools::run(tools::cargo("update --workspace --quiet").current_dir(&self.root))
            .context("Cargo.lock could not be brought up to date, so nothing was changed")
    }

    fn original(&self, path: &str) -> Result<Option<Original>> {
        super::check_path(path)?;
        for part in folders_and_self(path) {
            ensure!(
                !self.root.join(part).is_symlink(),
                "{} is a link, and what it leads to would be changed; replace it with a copy",
                part.display()
            );
        }
        let file = self.root.join(path);
        if !file.is_file() {
            return Ok(None);
        }
        Ok(Some(Original {
            contents: tools::read_bytes(&file)?,
            permissions: file.metadata()?.permissions(),
        }))
    }

    /// Removals go first, as a folder may be taking a file's place.
    fn make_changes(&self) -> Result<()> {
        for path in self.paths().filter(|path| self.removes(path)) {
            self.remove_now(path)?;
        }
        for (path, contents) in &self.changes {
            if let Some(contents) = contents {
                tools::write(self.root.join(path), contents)?;
            }
        }
        Ok(())
    }

    /// Goes on after a failure, to put back all that it can.
    fn restore(&self, originals: &BTreeMap<&str, Option<Original>>) -> Result<()> {
        let mut outcomes = Vec::new();
        for (path, original) in originals {
            if original.is_none() {
                outcomes.push(self.remove_now(path));
            }
        }
        for (path, original) in originals {
            if let Some(original) = original {
                outcomes.push(original.put_at(&self.root.join(path)));
            }
        }
        outcomes.into_iter().collect()
    }

    /// Also removes the folders that this leaves empty.
    fn remove_now(&self, path: &str) -> Result<()> {
        let file = self.root.join(path);
        if file.is_file() {
            fs::remove_file(&file).with_context(|| format!("removing {path}"))?;
        }
        for folder in folders_and_self(path).skip(1) {
            if fs::remove_dir(self.root.join(folder)).is_err() {
                break;
            }
        }
        Ok(())
    }
}

impl Original {
    fn put_at(&self, file: &Path) -> Result<()> {
        if fs::read(file).is_ok_and(|now| now == self.contents) {
            return Ok(());
        }
        tools::write(file, &self.contents)?;
        Ok(fs::set_permissions(file, self.permissions.clone())?)
    }
}

/// `a/b/c`, `a/b`, `a`.
fn folders_and_self(path: &str) -> impl Iterator<Item = &Path> {
    let ancestors = Path::new(path).ancestors();
    ancestors.filter(|part| !part.as_os_str().is_empty())
}
