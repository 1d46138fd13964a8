//! Removes what only maintains the template: whole files, and marked lines in shared ones.

use crate::tools;
use anyhow::Result;
use std::path::Path;

const FILES: [&str; 4] = ["xtask/src/template", "benches", "template", "docs/media"];
const SHARED: [&str; 7] = [
    "README.md",
    "Cargo.toml",
    ".ci/run",
    ".github",
    "docs",
    "xtask/src/main.rs",
    "xtask/src/check.rs",
];
/// A line with this goes. Followed by `: begin` and `: end`, it takes the lines between too.
const MARK: &str = "template only";

pub fn template_only() -> Result<()> {
    // After the first rename, whatever has these names is the user's own.
    if !Path::new(FILES[0]).exists() {
        return Ok(());
    }
    FILES.iter().try_for_each(tools::remove)?;
    for file in SHARED.iter().flat_map(tools::files_in) {
        if file
            .extension()
            .is_none_or(|kind| ["md", "rs", "toml", "yml"].iter().any(|text| kind == *text))
        {
            let mut inside = false;
            keep_lines(&file, |line| {
                let mark = line.split_once(MARK).map(|(_, rest)| rest);
                inside = mark.map_or(inside, |rest| rest.starts_with(": begin"));
                !inside && mark.is_none()
            })?;
        }
    }
    Ok(())
}

pub fn keep_lines(file: &Path, mut keep: impl FnMut(&str) -> bool) -> Result<()> {
    let old = tools::read(file)?;
    let new: String = old
        .split_inclusive('\n')
        .filter(|line| keep(line))
        .collect();
    if new == old {
        Ok(())
    } else {
        tools::write(file, new)
    }
}
