//! Where a build has put each picture. A reload leaves those that have not changed where the
//! running game has them, as packing again would have it decode whole pages for one sprite.

use crate::cache::Checksum;
use crate::{Result, files};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const FILE: &str = "layout.json";

/// A large picture's page, and the checksum of its file.
pub type LargePage = (usize, Checksum);

#[derive(Default, Serialize, Deserialize)]
pub struct Layout {
    pub shared_pages: usize,
    /// Each picture's page and top-left pixel, by its fingerprint.
    pub places: BTreeMap<u64, [usize; 3]>,
    /// Those that no reload has replaced.
    pub large: BTreeSet<LargePage>,
}

impl Layout {
    pub fn read(folder: &Path) -> Result<Self> {
        serde_json::from_slice(&files::read(folder, FILE)?).map_err(|why| format!("{FILE}: {why}"))
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        let json = serde_json::to_vec(self).expect("it is plain data");
        files::write(&folder.join(FILE), json)
    }
}
