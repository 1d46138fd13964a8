//! How many lines of text a game carries, by owner.

use super::trial::Trial;
use crate::base::{self, layout::Owner};
use anyhow::Result;
use std::fs;

/// Text that nobody writes or reads.
const UNCOUNTED: &[&str] = &[
    "Cargo.lock",
    "xtask/package-lock.json",
    "LICENSE-APACHE",
    "LICENSE-MIT",
];

pub fn report(trial: &Trial) -> Result<()> {
    let files = trial.git("ls-files --cached --others --exclude-standard")?;
    let layout = base::read_layout(&trial.path(""))?;
    for (owner, name) in [(Owner::Game, "game"), (Owner::Base, "base")] {
        let mut lines = 0;
        let mut in_src = 0;
        let mut in_tests = 0;
        for file in files.lines() {
            // What is in no list, such as Cargo.toml, is the game's.
            let its_owner = layout.owner(file).unwrap_or(Owner::Game);
            if its_owner != owner || UNCOUNTED.contains(&file) {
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
        println!("lines owned by the {name}: {lines} ({in_src} in src, {in_tests} in tests)");
    }
    Ok(())
}
