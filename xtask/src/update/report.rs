//! Says what an update changed, and what is left for the owner to do.

use super::merge::Conflict;
use crate::base::{self, CHANGELOG};
use crate::files::Files;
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

pub fn describe(source: &str, changes: &Changes, conflicts: &BTreeMap<String, Conflict>) -> String {
    let mut lines = vec![format!("Merged the base from {source}:")];
    if changes.len() <= MOST_FILES_LISTED {
        for (path, change) in changes {
            lines.push(format!("  {change:7} {path}"));
        }
    } else {
        lines.extend(count_by_folder(changes));
    }
    lines.push(String::new());
    if changes.contains_key(CHANGELOG) {
        lines.push(format!(
            "{CHANGELOG} has changed. `git diff {CHANGELOG}` shows any new steps that your game needs."
        ));
    }
    for (path, conflict) in conflicts {
        lines.push(format!("CONFLICT {path}: {}", explain(*conflict)));
    }
    if conflicts.is_empty() {
        lines.push(
            "There were no conflicts. Look at `git diff`, run `cargo test`, and commit.".into(),
        );
    }
    lines.join("\n")
}

fn count_by_folder(changes: &Changes) -> Vec<String> {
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
    let mut lines = Vec::new();
    for (place, counts) in folders {
        let counts = counts
            .iter()
            .map(|(change, count)| format!("{count} {change}"));
        lines.push(format!(
            "  {place:24} {}",
            Vec::from_iter(counts).join(", ")
        ));
    }
    lines
}

fn explain(conflict: Conflict) -> String {
    match conflict {
        Conflict::Marked => "you and the base changed the same lines; see its markers".into(),
        Conflict::Binary => format!("yours is kept, and the new one is in {}", base::PRISTINE),
        Conflict::RemovedFromBase => "you changed it, and the base has removed it".into(),
        Conflict::RemovedByYou => "you removed it, and the base has changed it".into(),
        Conflict::Moved => "you and the base disagree on where it goes".into(),
    }
}

/// The error that an update with conflicts ends on.
pub fn unsettled(conflicts: &BTreeMap<String, Conflict>) -> Option<String> {
    if conflicts.is_empty() {
        return None;
    }
    let advice = "the rest is merged, but those conflicts need you. Settle them, run `cargo test`, \
                  and commit. To undo the update: git stash --include-untracked -- .";
    Some(advice.into())
}
