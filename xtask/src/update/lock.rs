//! Brings the template's locked versions into the game's `Cargo.lock`. Only the choice of versions
//! is made here: Cargo then links them up, and drops those that nothing needs.

use super::{Sides, manifest};
use crate::files::Files;
use anyhow::Result;
use semver::Version;
use std::collections::BTreeMap;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

pub const FILE: &str = "Cargo.lock";

/// Leaves all three sides with the same lock, so that git has nothing to merge.
pub fn settle(sides: &mut Sides<Files>) -> Result<()> {
    let merged = match manifest::parse(sides, FILE)? {
        Some(locks) => Some(merge(&locks).to_string().into_bytes()),
        None => sides.yours.get(FILE).or(sides.new.get(FILE)).cloned(),
    };
    for side in [&mut sides.ancestor, &mut sides.yours, &mut sides.new] {
        side.remove(FILE);
        if let Some(merged) = &merged {
            side.insert(FILE.into(), merged.clone());
        }
    }
    Ok(())
}

/// A lock holds one version for each of these.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Slot {
    name: String,
    /// What compatible versions share: `[1, 0, 0]` for 1.x, `[0, 4, 0]` for 0.4.x.
    series: [u64; 3],
    source: Option<String>,
}

struct Package {
    version: Version,
    table: Table,
}

fn merge(locks: &Sides<DocumentMut>) -> DocumentMut {
    let ancestor = packages(&locks.ancestor);
    let mut merged = packages(&locks.yours);
    for (slot, new) in packages(&locks.new) {
        let is_in_workspace = slot.source.is_none();
        let old = ancestor.get(&slot).map(|old| &old.version);
        let take = match merged.get(&slot) {
            None => true,
            Some(yours) if old == Some(&yours.version) => true,
            // The owner moved it too, perhaps for a fix.
            Some(yours) => old != Some(&new.version) && new.version > yours.version,
        };
        if take && !is_in_workspace {
            merged.insert(slot, new);
        }
    }
    let mut tables = ArrayOfTables::new();
    for mut package in merged.into_values() {
        package.table.set_position(None);
        tables.push(package.table);
    }
    let mut lock = locks.yours.clone();
    lock["package"] = tables.into();
    lock
}

fn packages(lock: &DocumentMut) -> BTreeMap<Slot, Package> {
    let tables = lock.get("package").and_then(Item::as_array_of_tables);
    tables.into_iter().flatten().filter_map(package).collect()
}

fn package(table: &Table) -> Option<(Slot, Package)> {
    let text = |key: &str| table.get(key).and_then(Item::as_str);
    let version = Version::parse(text("version")?).ok()?;
    let series = match [version.major, version.minor, version.patch] {
        [0, 0, patch] => [0, 0, patch],
        [0, minor, _] => [0, minor, 0],
        [major, _, _] => [major, 0, 0],
    };
    let slot = Slot {
        name: text("name")?.to_owned(),
        series,
        source: text("source").map(without_commit),
    };
    let table = table.clone();
    Some((slot, Package { version, table }))
}

/// The source of a crate from git ends with `#` and its commit.
fn without_commit(source: &str) -> String {
    source.split('#').next().unwrap_or_default().to_owned()
}
