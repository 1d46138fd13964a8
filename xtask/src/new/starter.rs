//! `--starter`: puts a game from `starters/` in the sample's place.

use crate::base::{self, layout::Layout};
use crate::files::{self, Plan};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::path::Path;
use toml_edit::{DocumentMut, Item, table};

const MANIFEST: &str = "Cargo.toml";

/// Gives the keys of the starter's `[package]` that replace those in the game's.
pub fn replace_the_sample(
    root: &Path,
    layout: &Layout,
    name: &str,
    plan: &mut Plan,
) -> Result<Item> {
    let starters = root.join("starters");
    let listing = files::list(&starters, |path| !layout.is_litter(path))?;
    let folders = listing.files.iter().filter_map(|path| path.split_once('/'));
    let names: BTreeSet<_> = folders.map(|(folder, _)| folder).collect();
    ensure!(
        names.contains(name),
        "there is no starter {name:?}; there is {}",
        Vec::from_iter(names).join(", ")
    );

    let starter = starters.join(name);
    let listing = files::list(&starter, |path| !layout.is_litter(path))?;
    let mut own = files::read(&starter, listing.files)?;
    let manifest = files::text_of(&own, MANIFEST).unwrap_or_default();
    let manifest: DocumentMut = manifest
        .parse()
        .with_context(|| format!("starters/{name}/{MANIFEST}"))?;
    // The game has its own manifest, and the same stubs.
    own.retain(|path, _| !layout.is_merged(path));

    for path in files::list(root, |path| layout.sample.leads_to(path))?.files {
        plan.remove(&path);
    }
    for (path, contents) in own {
        plan.write(&path, base::marks::prune(&path, &contents)?);
    }
    Ok(describing_keys(&manifest))
}

/// Those that say what kind of game it is, and not whose.
fn describing_keys(manifest: &DocumentMut) -> Item {
    let mut keys = table();
    let Some(package) = manifest.get("package") else {
        return keys;
    };
    for key in ["description", "metadata"] {
        keys[key] = package.get(key).cloned().unwrap_or_default();
    }
    if let Some(game) = keys["metadata"]
        .get_mut("game")
        .and_then(Item::as_table_mut)
    {
        game.retain(|key, _| !["title", "id"].contains(&key));
    }
    keys
}
