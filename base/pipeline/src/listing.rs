//! Lists a folder of assets once, and hands each importer its files. A folder at the top that is
//! none of the usual ones is a pack, whose files are sorted by their kinds.

use super::files::{self, Asset};
use super::kinds;
use super::report::Report;
use std::collections::BTreeSet;
use std::{fs, path::Path};

const FOLDERS: &str =
    "sprites sfx music dialog conversations fonts lang shaders levels tables data";

pub struct Listing {
    /// From the package root: `assets`.
    pub top: String,
    /// From `top`, sorted. Each has the folders that it may belong in, if it is in a pack.
    paths: Vec<(String, &'static [&'static str])>,
    /// Those that an importer answers for, with a key or a message. From the package root.
    taken: BTreeSet<String>,
}

impl Listing {
    /// A missing folder is an empty one.
    pub fn of(root: &Path, top: &str, report: &mut Report) -> Self {
        let mut listing = Self {
            top: top.into(),
            paths: Vec::new(),
            taken: BTreeSet::new(),
        };
        if root.join(top).exists() {
            listing.walk(root, "", report);
        }
        listing.paths.sort();
        listing
    }

    /// The files with these extensions that are in `folder`, or that a pack has for it.
    pub fn take(&mut self, folder: &str, extensions: &[&str]) -> Vec<Asset> {
        self.take_if(folder, |asset| {
            extensions.contains(&asset.extension.as_str())
        })
    }

    /// Like `take`, for those that `is_wanted` accepts.
    pub fn take_if(&mut self, folder: &str, is_wanted: impl Fn(&Asset) -> bool) -> Vec<Asset> {
        let mut assets = self.belonging_in(folder);
        assets.retain(is_wanted);
        self.mark_taken(assets.iter().map(|asset| asset.path.clone()));
        assets
    }

    fn belonging_in(&self, folder: &str) -> Vec<Asset> {
        let mut assets = Vec::new();
        for (path, homes) in &self.paths {
            if let Some(inner) = within(path, folder) {
                assets.push(self.asset(path, inner));
            } else if homes.contains(&folder) {
                let asset = self.asset(path, path);
                if !self.taken.contains(&asset.path) {
                    assets.push(asset);
                }
            }
        }
        assets
    }

    pub fn mark_taken(&mut self, paths: impl IntoIterator<Item = String>) {
        self.taken.extend(paths);
    }

    /// Every file, named from the top, with whether it has been taken.
    pub fn all(&self) -> impl Iterator<Item = (Asset, bool)> {
        self.paths.iter().map(|(path, _)| {
            let asset = self.asset(path, path);
            let is_taken = self.taken.contains(&asset.path);
            (asset, is_taken)
        })
    }

    /// `inner` is the part of `path` that names it.
    fn asset(&self, path: &str, inner: &str) -> Asset {
        let extension = files::extension(inner);
        let name = match inner.rsplit_once('.') {
            Some((name, _)) if !extension.is_empty() => name,
            _ => inner,
        };
        Asset {
            path: format!("{}/{path}", self.top),
            source: path.into(),
            name: name.into(),
            extension,
        }
    }

    fn add(&mut self, path: String) {
        let mut homes: &[&str] = &[];
        if self.top == "assets" && is_in_a_pack(&path) {
            homes = kinds::homes_of(&path);
        }
        self.paths.push((path, homes));
    }

    /// `folder` is empty, or ends in a slash.
    fn walk(&mut self, root: &Path, folder: &str, report: &mut Report) {
        let entries = fs::read_dir(root.join(&self.top).join(folder));
        let entries = entries.and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let entries = entries.map_err(|error| {
            format!(
                "{}/{folder}: {error}; make it a folder that can be read",
                self.top
            )
        });
        for entry in report.tolerate(entries).unwrap_or_default() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_kept_out = folder.is_empty() && name.starts_with('_');
            if is_kept_out || kinds::is_hidden(&name) {
                continue;
            }
            if entry.path().is_dir() {
                self.walk(root, &format!("{folder}{name}/"), report);
            } else {
                self.add(format!("{folder}{name}"));
            }
        }
    }
}

/// The rest of `path`, if it begins with `folder` in any letter case.
pub fn within<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    let (start, rest) = path.split_at_checked(folder.len())?;
    let rest = rest.strip_prefix('/')?;
    start.eq_ignore_ascii_case(folder).then_some(rest)
}

/// `path` starts inside the assets.
pub fn is_in_a_pack(path: &str) -> bool {
    let top = path.split_once('/');
    top.is_some_and(|(top, _)| !kinds::is_listed(top, FOLDERS))
}
