//! What `new` and `update` ask git about a folder, which may be anywhere in its repository.

use crate::files::{self, Files};
use crate::tools;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

pub fn command(folder: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder);
    git
}

/// What git prints, or `None` if it has no answer: there may be no repository, or no git.
fn ask(folder: &Path, arguments: &[&str]) -> Option<String> {
    let output = command(folder).args(arguments).output().ok()?;
    if !output.status.success() {
        return None;
    }
    let answer = String::from_utf8_lossy(&output.stdout);
    Some(answer.trim_end_matches('\n').to_owned())
}

/// The files whose changes git would notice, relative to `folder`.
pub fn watched_files(folder: &Path) -> BTreeSet<String> {
    let listing = ask(folder, &["ls-files", "-z", "-v"]).unwrap_or_default();
    // Other letters are for files that git was told to assume are unchanged.
    let watched = listing.split('\0').filter_map(|row| row.strip_prefix("H "));
    watched.map(String::from).collect()
}

/// Whether the game in `folder` is in a repository, and not merely somewhere under one.
pub fn tracks(folder: &Path) -> bool {
    ask(folder, &["ls-files", "--error-unmatch", "Cargo.toml"]).is_some()
}

pub fn require_clean(folder: &Path) -> Result<()> {
    let status = ["status", "--porcelain", "--untracked-files=normal", "."];
    let but_the_journal = format!(":(exclude){}", files::journal::FOLDER);
    let uncommitted = tools::output(command(folder).args(status).arg(but_the_journal))?;
    ensure!(
        uncommitted.is_empty(),
        "commit or stash your changes first, so that git can undo this:\n{}",
        uncommitted.trim_end()
    );
    Ok(())
}

/// Where `folder` was cloned from, if it is the top of a clone.
pub fn origin(folder: &Path) -> Option<String> {
    if !folder.join(".git").exists() {
        return None;
    }
    ask(folder, &["config", "--get", "remote.origin.url"])
}

/// The tree of the last commit that a clone shares with its origin.
pub fn tree_from_origin(folder: &Path) -> Option<String> {
    origin(folder)?;
    let commit = ask(folder, &["merge-base", "HEAD", "@{upstream}"])
        .or_else(|| ask(folder, &["merge-base", "HEAD", "origin/HEAD"]))?;
    ask(folder, &["rev-parse", &format!("{commit}^{{tree}}")])
}

/// Every file of a tree in the history of the repository that `folder` is in.
pub fn read_tree(folder: &Path, tree: &str) -> Result<Files> {
    // From a subfolder, git would give only that part of the tree.
    let top = ask(folder, &["rev-parse", "--show-toplevel"]).context("git finds no repository")?;
    let mut archive = command(Path::new(&top));
    let output = archive.args(["archive", "--format=zip", tree]).output()?;
    ensure!(
        output.status.success(),
        "git cannot read {tree}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    files::unzip(output.stdout)
}
