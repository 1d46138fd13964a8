//! Tells which of the game's files have been saved.

use anyhow::Result;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

const FOLDERS: [&str; 3] = ["src", "assets", "base"];
const FILES: [&str; 2] = ["Cargo.toml", "build.rs"];
/// An editor saves in several operations.
const SETTLING: Duration = Duration::from_millis(25);

pub struct Watch {
    _watcher: RecommendedWatcher,
    saved: Receiver<PathBuf>,
}

impl Watch {
    pub fn start(root: &Path) -> Result<Self> {
        let (sender, saved) = mpsc::channel();
        let own_root = root.to_owned();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let changes = event.into_iter().filter(|event| !event.kind.is_access());
            for path in changes.flat_map(|event| event.paths) {
                if let Ok(path) = path.strip_prefix(&own_root)
                    && is_source(path)
                {
                    _ = sender.send(path.to_owned());
                }
            }
        })?;
        // Editors replace a file to save it, so it is the folder that must be watched.
        watcher.watch(root, RecursiveMode::NonRecursive)?;
        for folder in FOLDERS {
            watcher.watch(&root.join(folder), RecursiveMode::Recursive)?;
        }
        Ok(Self {
            _watcher: watcher,
            saved,
        })
    }

    /// Paths from the root. It waits until the changes have stopped, and for a moment if there are none.
    pub fn saved_files(&self) -> BTreeSet<PathBuf> {
        std::iter::from_fn(|| self.saved.recv_timeout(SETTLING).ok()).collect()
    }
}

/// Hidden files, `~$name` and `name~` are editors' own.
fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_watched = FOLDERS
        .iter()
        .chain(&FILES)
        .any(|source| path.starts_with(source));
    is_watched && !name.starts_with(['.', '#', '~']) && !name.ends_with('~')
}
