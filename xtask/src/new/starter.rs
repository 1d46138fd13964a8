//! `--starter`: puts a game from `starters/` in the sample's place.

use crate::base::{self, layout::Layout};
use crate::files::{self, Plan};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::path::Path;

pub fn replace_the_sample(root: &Path, layout: &Layout, name: &str, plan: &mut Plan) -> Result<()> {
    let starters = root.join("starters");
    let listing = files::list(&starters, |path| !layout.is_litter(path))?;
    let folders = listing.files.iter().filter_map(|path| path.split_once('/'));
    let names: BTreeSet<_> = folders.map(|(folder, _)| folder).collect();
    ensure!(
        names.contains(name),
        "there is no starter {name:?}; there is {}",
        Vec::from_iter(names).join(", ")
    );

    for path in files::list(root, |path| layout.sample.leads_to(path))?.files {
        plan.remove(&path);
    }
    let starter = starters.join(name);
    let listing = files::list(&starter, |path| !layout.is_litter(path))?;
    for (path, contents) in files::read(&starter, listing.files)? {
        plan.write(&path, base::marks::prune(&path, &contents)?);
    }
    Ok(())
}
