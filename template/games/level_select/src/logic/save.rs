//! A save with a `Rect`, and maps keyed by a tuple and by a struct.

use super::Start;
use crate::prelude::rules::*;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub footprints: BTreeMap<(i32, i32), u32>,
    pub steps: BTreeMap<Start, u32>,
    #[serde(with = "shapes")]
    pub last_seen: Rect,
}

impl Document for Save {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = &[];
}
