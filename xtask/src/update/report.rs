//! Says what an update changed, and what is left for the owner to do.

use super::merge::Conflict;
use crate::base::{self, CHANGELOG};
use crate::files::Files;
use anyhow::{Result, bail};
use std::collections::BTreeMap;

/// With more changes than this, they are counted by folder.
const MOST_FILES_LISTED: usize = 40;

/// "added", "changed" or "removed", by path.
pub type Changes<'a> = BTreeMap<&'a str, &'static str>;

pub fn changes<'a>(before: &'a Files, after: &'a Files) -> Changes<'a> {
    let mut changes = Changes::new();
    for path in before.keys().chain(after.keys()) {
        let change = match (before.get(path), after.get(path)) {
            (None, _) => "added",
            (_, None) => "removed",
            (old, new) if old != new => "changed",
            _ => continue,
        };
        changes.insert(path, change);
    }
    changes
}

pub fn print(source: &str, changes: &Changes) {
    println!("Merged the base from {source}:");
    if changes.len() <= MOST_FILES_LISTED {
        for (path, change) in changes {
            println!("  {change:7} {path}");
        }
    } else {
        print_by_folder(changes);
    }
    if changes.contains_key(CHANGELOG) {
        println!("\n{CHANGELOG} has changed. Read it for the steps that your game needs.");
    }
}

fn print_by_folder(changes: &Changes) {
    let mut folders: BTreeMap<String, BTreeMap<&str, usize>> = BTreeMap::new();
    for (path, change) in changes {
        let place = match path.split('/').collect::<Vec<_>>()[..] {
            [top, second, _, ..] => format!("{top}/{second}/"),
            [top, _] if top != "src" => format!("{top}/"),
            _ => path.to_string(),
        };
        let counts = folders.entry(place).or_default();
        *counts.entry(change).or_default() += 1;
    }
    for (place, counts) in folders {
        let counts = counts
            .iter()
            .map(|(change, count)| format!("{count} {change}"));
        println!("  {place:24} {}", Vec::from_iter(counts).join(", "));
    }
}

/// Fails if there are conflicts.
pub fn conclude(conflicts: &BTreeMap<String, Conflict>) -> Result<()> {
    if conflicts.is_empty() {
        println!("\nThere were no conflicts. Look at `git diff`, run `cargo test`, and commit.");
        return Ok(());
    }
    println!();
    for (path, conflict) in conflicts {
        let what = match conflict {
            Conflict::Marked => "you and the base changed the same lines; see its markers".into(),
            Conflict::Binary => format!("yours is kept, and the new one is in {}", base::PRISTINE),
            Conflict::RemovedFromBase => "you changed it, and the base has removed it".into(),
            Conflict::RemovedByYou => "you removed it, and the base has changed it".into(),
            Conflict::Moved => "you and the base disagree on where it goes".to_owned(),
        };
        println!("CONFLICT {path}: {what}");
    }
    bail!(
        "the rest is merged, but those conflicts need you. Settle them, run `cargo test`, and \
         commit. To undo the update: git stash --include-untracked -- ."
    )
}
