//! How many lines of text a game carries, by owner, and how few of them a blank game starts with.

use super::trial::Trial;
use crate::base::{self, layout::Owner};
use crate::tools;
use anyhow::{Result, ensure};
use std::fs;

/// Text that nobody writes or reads.
const UNCOUNTED: &[&str] = &[
    "Cargo.lock",
    "xtask/package-lock.json",
    "LICENSE-APACHE",
    "LICENSE-MIT",
];

/// The most that a blank game may have in each.
const LIMITS: [(&str, usize); 2] = [("src", 400), ("Cargo.toml", 60)];

pub fn check(blank: &Trial) -> Result<()> {
    for (path, most) in LIMITS {
        has_at_most(blank, path, most)?;
    }
    report(blank)
}

pub fn has_at_most(game: &Trial, path: &str, most: usize) -> Result<()> {
    let mut lines = 0;
    for file in tools::files_in(game.path(path)) {
        lines += tools::read(file)?.lines().count();
    }
    println!("lines in {path}: {lines}");
    ensure!(lines <= most, "{path} is over {most} lines");
    Ok(())
}

fn report(trial: &Trial) -> Result<()> {
    let files = trial.git("ls-files --cached --others --exclude-standard")?;
    let layout = base::read_layout(&trial.path(""))?;
    for (owner, name) in [(Owner::Game, "game"), (Owner::Base, "base")] {
        let mut lines = 0;
        for file in files.lines() {
            // What is in no list, such as Cargo.toml, is the game's.
            let its_owner = layout.owner(file).unwrap_or(Owner::Game);
            if its_owner != owner || UNCOUNTED.contains(&file) {
                continue;
            }
            // Pictures, sounds and the files that `new` deleted have no lines.
            lines += fs::read_to_string(trial.path(file)).map_or(0, |text| text.lines().count());
        }
        println!("lines owned by the {name}: {lines}");
    }
    Ok(())
}
