//! The base's own sprites, sounds and text. A game's file or string with the same
//! key takes the place of a stock one.

use super::Result;
use super::files::{self, Asset};
use super::keys::identifier;
use std::collections::BTreeSet;
use std::path::Path;

/// Where a game has them, from its root.
pub const FOLDER: &str = "assets/base";

/// The game's files in `folder`, then the stock ones that it has not replaced.
pub fn with_own(root: &Path, stock: &str, folder: &str, extensions: &[&str]) -> Result<Vec<Asset>> {
    let mut assets = files::list(root, folder, extensions)?;
    let key = |asset: &Asset| identifier(&asset.name, &asset.path);
    let own_keys = assets.iter().map(key).collect::<Result<BTreeSet<_>>>()?;
    for asset in files::list_in(root, stock, folder, extensions)? {
        if !own_keys.contains(&key(&asset)?) {
            assets.push(asset);
        }
    }
    Ok(assets)
}
