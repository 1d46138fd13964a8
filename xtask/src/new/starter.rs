//! `--starter`: puts a game from `starters/` in the sample's place. Its `starter.toml` may list
//! files that it shares with the blank game, as `from-blank`, and keys for `Cargo.toml`.

use crate::base::{self, layout::Layout};
use crate::files::{self, Plan};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::path::Path;
use toml_edit::{DocumentMut, Item, Value};

const ABOUT: &str = "starter.toml";

/// Gives the starter's `[package]`, whose keys replace those in `Cargo.toml`.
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
    let about = files::text_of(&own, ABOUT).unwrap_or_default();
    let mut about: DocumentMut = about
        .parse()
        .with_context(|| format!("starters/{name}/{ABOUT}"))?;
    own.remove(ABOUT);
    let borrowed = about
        .get("from-blank")
        .and_then(Item::as_array)
        .into_iter()
        .flatten();
    let borrowed = borrowed.filter_map(Value::as_str).map(String::from);
    own.extend(files::read(&starters.join("blank"), borrowed)?);

    for path in files::list(root, |path| layout.sample.leads_to(path))?.files {
        plan.remove(&path);
    }
    for (path, contents) in own {
        plan.write(&path, base::marks::prune(&path, &contents)?);
    }
    Ok(about.remove("package").unwrap_or_default())
}
