//! `--blank`: puts the smallest game that runs, from `starters/blank`, in the sample's place.

use super::prune::keep_lines;
use crate::tools;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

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
/// The menus' own pictures and sounds.
const KEPT: [&str; 2] = ["assets/sprites/ui", "assets/sfx/ui"];
/// In a language file, the stock screens' text is above this line.
const OWN_TEXT: &str = "# The game's own text.";

pub fn replace_the_sample() -> Result<()> {
    let entries = |folder| {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
    };
    let sample = SAMPLE
        .iter()
        .flat_map(entries)
        .filter(|path| !KEPT.iter().any(|kept| path == Path::new(kept)));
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
    for language in tools::files_in("assets/lang") {
        let mut stock = true;
        keep_lines(&language, |line| {
            let keep = stock;
            stock &= !line.starts_with(OWN_TEXT);
            keep
        })?;
    }
    for file in tools::files_in(FILES) {
        let place = PathBuf::from(file.strip_prefix(FILES)?);
        let stock = if place.starts_with("assets/lang") {
            fs::read(&place).ok()
        } else {
            Some(Vec::new())
        };
        if let Some(stock) = stock {
            tools::write(place, [stock, fs::read(&file)?].concat())?;
        }
    }
    tools::remove(FILES)
}
