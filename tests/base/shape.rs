//! Holds the stored shapes still. The first run at a new version records examples of it in
//! `tests/fixtures/KEY/vN.jsonl`: commit that. Real saves put there as `.json` are checked too.

use crate::examples::examples;
use game::kernel::{Document, decode, encode, migrate};
use serde_json::Value;
use std::collections::BTreeSet;
use std::{fs, path::Path};

#[derive(Clone, Copy, PartialEq)]
pub enum Additions {
    NeedMigration,
    Free,
}

pub fn check<T: Document>(
    folder: &Path,
    additions: Additions,
    migrations: &str,
) -> Result<(), String> {
    let version = T::VERSION;
    let record = folder.join(format!("v{version}.jsonl"));
    let today: String = examples::<T>()
        .iter()
        .map(|example| encode(example).unwrap() + "\n")
        .collect();
    let recorded = fs::read_to_string(&record).unwrap_or_default();
    if !recorded.is_empty() {
        compare(&recorded, &today, additions).map_err(|changes| {
            format!(
                "The shape changed, but it is still version {version}:\n{changes}\n\
                 Add a migration from version {version} to {migrations}; docs/saves.md shows how.\n\
                 If no player has version {version} yet, you can delete the v{version} files in {} instead.",
                folder.display()
            )
        })?;
    }
    fs::create_dir_all(folder).unwrap();
    for fixture in fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path())
    {
        let text = || fs::read_to_string(&fixture).unwrap();
        let outcome = match fixture.extension().and_then(|extension| extension.to_str()) {
            Some("json") => loads_exactly::<T>(&text(), additions),
            Some("jsonl") => text()
                .lines()
                .try_for_each(|line| loads_exactly::<T>(line, additions)),
            _ => Ok(()),
        };
        outcome.map_err(|why| {
            format!(
                "{} does not migrate to today's shape:\n{why}\nSee {migrations}.",
                fixture.display()
            )
        })?;
    }
    if facts(&recorded) != facts(&today) {
        fs::write(record, today).unwrap();
    }
    Ok(())
}

/// Loading must neither drop what the migrations left nor need a default for what they left out.
fn loads_exactly<T: Document>(text: &str, additions: Additions) -> Result<(), String> {
    let loaded = decode::<T>(text)
        .and_then(|document| encode(&document))
        .map_err(|why| why.to_string())?;
    compare(&migrate::<T>(text).unwrap().to_string(), &loaded, additions)
}

fn compare(old: &str, new: &str, additions: Additions) -> Result<(), String> {
    let (old, new) = (facts(old), facts(new));
    if old == new || (additions == Additions::Free && old.is_subset(&new)) {
        return Ok(());
    }
    let gone = old.difference(&new).map(|fact| format!("  gone: {fact}"));
    Err(gone
        .chain(new.difference(&old).map(|fact| format!("  new:  {fact}")))
        .collect::<Vec<_>>()
        .join("\n"))
}

/// Every value in some JSON lines, written like `.high_scores[].wave = 32`.
fn facts(lines: &str) -> BTreeSet<String> {
    fn within(path: &str, value: &Value) -> Vec<String> {
        match value {
            Value::Object(fields) if !fields.is_empty() => fields
                .iter()
                .flat_map(|(name, field)| within(&format!("{path}.{name}"), field))
                .collect(),
            Value::Array(items) if !items.is_empty() => items
                .iter()
                .flat_map(|item| within(&format!("{path}[]"), item))
                .collect(),
            _ => vec![format!("{path} = {value}")],
        }
    }
    lines
        .lines()
        .flat_map(|line| within("", &serde_json::from_str(line).unwrap()))
        .collect()
}
