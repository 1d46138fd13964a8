//! How many lines of text a game carries, by owner.

use super::trial::Trial;
use anyhow::Result;
use std::fs;

/// The first that a path begins with decides. Any other path is the base's.
const OWNERS: &[(&str, &str)] = &[
    ("assets/base/", "base"),
    ("tests/base/", "base"),
    ("assets/", "game"),
    ("tests/", "game"),
    ("src/logic/", "game"),
    ("src/scenes/", "game"),
    ("src/wiring.rs", "game"),
    ("Cargo.toml", "game"),
    ("README.md", "game"),
];
/// Text that nobody writes or reads.
const UNCOUNTED: &[&str] = &[
    "Cargo.lock",
    "xtask/package-lock.json",
    "LICENSE-APACHE",
    "LICENSE-MIT",
];

pub fn report(trial: &Trial) -> Result<()> {
    let files = trial.git("ls-files --cached --others --exclude-standard")?;
    for owner in ["game", "base"] {
        let mut lines = 0;
        let mut in_src = 0;
        let mut in_tests = 0;
        for file in files.lines() {
            if owner_of(file) != owner || UNCOUNTED.contains(&file) {
                continue;
            }
            // Pictures, sounds and the files that `new` deleted have no lines.
            let count = fs::read_to_string(trial.path(file)).map_or(0, |text| text.lines().count());
            lines += count;
            match file.split('/').next() {
                Some("src") => in_src += count,
                Some("tests") => in_tests += count,
                _ => {}
            }
        }
        println!("lines owned by the {owner}: {lines} ({in_src} in src, {in_tests} in tests)");
    }
    Ok(())
}

fn owner_of(file: &str) -> &'static str {
    let listed = OWNERS.iter().find(|(start, _)| file.starts_with(start));
    listed.map_or("base", |(_, owner)| owner)
}
