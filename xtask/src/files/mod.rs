//! Sets of files held in memory, so that `new` and `update` can work out every change before
//! making one.

mod job;
pub mod journal;
mod order;
mod plan;
pub mod text;

pub use job::Job;
pub use plan::Plan;

use crate::tools;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::Path;
use walkdir::WalkDir;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

/// Contents by path. A path is relative, with forward slashes. Text is [plain](text::plain).
pub type Files = BTreeMap<String, Vec<u8>>;

/// What [`list`] found, as paths relative to its folder.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<String>,
    /// Symbolic links, which are never followed.
    pub links: Vec<String>,
}

/// Looks through `root`, taking each file and entering each folder that `visit` accepts.
pub fn list(root: &Path, visit: impl Fn(&str) -> bool) -> Result<Listing> {
    let walk = WalkDir::new(root).min_depth(1).sort_by_file_name();
    let entries = walk.into_iter().filter_entry(|entry| {
        let is_repository = entry.file_name().eq_ignore_ascii_case(".git");
        !is_repository && visit(&relative(root, entry.path()))
    });
    let mut listing = Listing::default();
    for entry in entries {
        let entry = entry?;
        let path = relative(root, entry.path());
        if entry.file_type().is_symlink() {
            listing.links.push(path);
        } else if entry.file_type().is_file() {
            listing.files.push(path);
        }
    }
    Ok(listing)
}

fn relative(root: &Path, path: &Path) -> String {
    let inside = path.strip_prefix(root).unwrap_or(path);
    let names: Vec<_> = inside.iter().map(|name| name.to_string_lossy()).collect();
    names.join("/")
}

/// Whether `path` is `folder` or is under it.
pub fn is_within(path: &str, folder: &str) -> bool {
    let rest = path.strip_prefix(folder);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

pub fn read(root: &Path, paths: impl IntoIterator<Item = String>) -> Result<Files> {
    let mut files = Files::new();
    for path in paths {
        let contents = tools::read_bytes(root.join(&path))?;
        files.insert(path, text::plain(contents));
    }
    Ok(files)
}

/// The file at `path`, if it is there and is text.
pub fn text_of<'a>(files: &'a Files, path: &str) -> Option<&'a str> {
    text::decode(files.get(path)?)
}

/// The same files always give the same bytes.
pub fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(contents)?;
    }
    Ok(archive.finish()?.into_inner())
}

pub fn unzip(bytes: Vec<u8>) -> Result<Files> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut files = Files::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        if !entry.is_file() {
            continue;
        }
        let path = entry.enclosed_name().context("a path leads out of it")?;
        let path = relative(Path::new(""), &path);
        check_path(&path)?;
        let mut contents = Vec::new();
        entry.read_to_end(&mut contents)?;
        files.insert(path, text::plain(contents));
    }
    Ok(files)
}

/// Refuses a path that could lead out of its folder, or into git's own files.
fn check_path(path: &str) -> Result<()> {
    let is_ordinary =
        |name: &str| !["", ".", ".."].contains(&name) && !name.eq_ignore_ascii_case(".git");
    ensure!(
        path.split('/').all(is_ordinary),
        "{path:?} is not a path inside the game"
    );
    Ok(())
}
