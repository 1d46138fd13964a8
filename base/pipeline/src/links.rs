//! Paths that one asset gives to another. They work alike on every system.

use super::{Result, files};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

/// Where `link`, written in the file `from`, leads. Both results and `from` start at the package.
pub fn follow(from: &str, link: &str) -> Result<String> {
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    let mut is_outside = link.starts_with(['/', '\\']) || link.contains(':');
    for part in link.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => is_outside |= parts.pop().is_none(),
            _ => parts.push(part),
        }
    }
    // Cargo watches nothing else, and another machine would not have it.
    if is_outside || parts.first() != Some(&"assets") {
        return Err(format!(
            "{from}: uses {link}, which is outside assets; move it there, and choose it again in the editor"
        ));
    }
    Ok(parts.join("/"))
}

/// Finds files as Windows and macOS would. Asking whether one exists would not do, as they say
/// yes to any letter case.
pub struct Finder {
    root: PathBuf,
    /// The names in each folder, which is listed only once, as it may hold thousands.
    listings: RefCell<HashMap<String, BTreeSet<String>>>,
}

impl Finder {
    pub fn new(root: &Path) -> Self {
        Self {
            root: root.into(),
            listings: RefCell::default(),
        }
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>> {
        files::read(&self.root, &self.find(path))
    }

    /// `path` as it is spelled on the disk, where letter case and the form of accents may differ.
    pub fn find(&self, path: &str) -> String {
        let mut found = Vec::new();
        for part in path.split('/') {
            let spelling = self.spelling_in(found.join("/"), part);
            found.push(spelling.unwrap_or(part.into()));
        }
        found.join("/")
    }

    fn spelling_in(&self, folder: String, wanted: &str) -> Option<String> {
        let mut listings = self.listings.borrow_mut();
        let names = listings
            .entry(folder)
            .or_insert_with_key(|folder| list(&self.root.join(folder)));
        if names.contains(wanted) {
            return Some(wanted.into());
        }
        let alike = names.iter().find(|name| plain(name) == plain(wanted));
        alike.cloned()
    }
}

/// A path that is the same in any letter case, and with either form of accents.
pub fn plain(path: &str) -> String {
    path.to_lowercase().nfc().collect()
}

fn list(folder: &Path) -> BTreeSet<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect()
}
