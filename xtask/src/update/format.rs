//! A game may have its own `rustfmt.toml`. Formatting all three sides by it keeps layout from
//! looking like an edit, and leaves the merged base as `cargo fmt` wants it.

use super::Sides;
use crate::files::{Files, text};
use crate::tools;
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

/// rustfmt also looks in every folder above the game.
pub fn has_own_style(game: &Path) -> bool {
    let names = ["rustfmt.toml", ".rustfmt.toml"];
    let has_one = |folder: &Path| names.iter().any(|name| folder.join(name).is_file());
    game.ancestors().any(has_one)
}

/// Formats the Rust files that the base has changed.
pub fn in_the_games_style(game: &Path, sides: &mut Sides<Files>) -> Result<()> {
    let mut rustfmt = Rustfmt::new(game)?;
    let paths = sides.ancestor.keys().chain(sides.new.keys());
    let paths: BTreeSet<_> = paths.cloned().collect();
    for path in paths {
        if !path.ends_with(".rs") || sides.ancestor.get(&path) == sides.new.get(&path) {
            continue;
        }
        for side in [&mut sides.ancestor, &mut sides.yours, &mut sides.new] {
            if let Some(contents) = side.get_mut(&path) {
                *contents = rustfmt.format(contents)?;
            }
        }
    }
    Ok(())
}

struct Rustfmt<'a> {
    game: &'a Path,
    /// Most files are the same on two sides.
    done: BTreeMap<Vec<u8>, Vec<u8>>,
}

impl<'a> Rustfmt<'a> {
    fn new(game: &'a Path) -> Result<Self> {
        let rustfmt = Self {
            game,
            done: BTreeMap::new(),
        };
        let trial = rustfmt.run(b"fn main() {}\n").ok().flatten();
        ensure!(
            trial.is_some(),
            "rustfmt does not run in {}: check its rustfmt.toml, or `rustup component add rustfmt`",
            game.display()
        );
        Ok(rustfmt)
    }

    /// Code that does not parse is left as it is.
    fn format(&mut self, code: &[u8]) -> Result<Vec<u8>> {
        if !self.done.contains_key(code) {
            let formatted = self.run(code)?.unwrap_or_else(|| code.to_vec());
            self.done.insert(code.to_vec(), formatted);
        }
        Ok(self.done[code].clone())
    }

    /// On standard input, as rustfmt would follow the `mod` lines of a file.
    fn run(&self, code: &[u8]) -> Result<Option<Vec<u8>>> {
        let mut input = tempfile::tempfile()?;
        input.write_all(code)?;
        input.rewind()?;
        let mut rustfmt = Command::new(tools::require("rustfmt", "it comes with Rust")?);
        rustfmt.args(["--edition", "2024"]);
        rustfmt.current_dir(self.game).stdin(input);
        let output = rustfmt.output().context("cannot start rustfmt")?;
        if output.status.success() {
            Ok(Some(text::plain(output.stdout)))
        } else {
            Ok(None)
        }
    }
}
