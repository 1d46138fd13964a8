//! `--blank`: puts the smallest game that runs, from `starters/blank`, in the sample's place.

use super::prune::keep_lines;
use crate::tools;
use anyhow::Result;
use std::fs;
use std::path::Path;

pub const FILES: &str = "starters/blank";
const SAMPLE: [&str; 7] = [
    "src/logic",
    "src/scenes",
    "assets/sprites",
    "assets/sfx",
    "assets/music",
    "assets/dialog",
    "tests/fixtures/save",
];

pub fn replace_the_sample() -> Result<()> {
    let entries = |folder| {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
    };
    let sample = SAMPLE.iter().flat_map(entries);
    sample
        .collect::<Vec<_>>()
        .iter()
        .try_for_each(tools::remove)?;

    for file in tools::files_in("tests") {
        let is_sample = |path: &&Path| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with("sample"))
        };
        match file.ancestors().filter(is_sample).last() {
            Some(sample) => tools::remove(sample)?,
            None if file.ends_with("main.rs") => {
                keep_lines(&file, |line| !line.starts_with("mod sample"))?
            }
            None => {}
        }
    }
    for file in tools::files_in(FILES) {
        tools::write(file.strip_prefix(FILES)?, fs::read(&file)?)?;
    }
    tools::remove(FILES)
}
