//! Finds the programs that make an APK:
//! the Android SDK's where there is one, and otherwise Debian's.

use super::machine::Machine;
use super::toolset::{Kind, Missing, Needs, Toolset};
use super::{debian, sdk};
use crate::project::Project;
use crate::tools;
use anyhow::{Result, ensure};
use std::path::Path;

/// Finds or fetches every tool, or fails with a list of all that is missing.
pub fn prepare(project: &Project, machine: &Machine, needs: &Needs) -> Result<Toolset> {
    let mut missing = Missing::default();
    let toolset = find(machine, needs, &project.target, &mut missing);
    for abi in &needs.abis {
        if let Err(why) = tools::require_target(abi.target) {
            missing.0.push(why.to_string());
        }
    }
    ensure!(
        missing.0.is_empty(),
        "an APK needs these (see docs/android.md):\n  - {}",
        missing.0.join("\n  - ")
    );
    if let Kind::Debian { cache } = &toolset.kind {
        debian::fetch(cache)?;
    }
    Ok(toolset)
}

/// The result is of use only if nothing is `missing`.
pub fn find(machine: &Machine, needs: &Needs, target: &Path, missing: &mut Missing) -> Toolset {
    match sdk::folder(machine) {
        None if debian::is_here(machine) => debian::find(machine, needs, target, missing),
        folder => sdk::find(machine, needs, folder, missing),
    }
}
