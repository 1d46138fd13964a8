//! An owner of a released game has edited the base, and added a crate of their own. The update
//! moves every file of the base, and must lose none of that.

use crate::template::trial::Trial;
use crate::tools;
use anyhow::{Result, ensure};
use std::process::Command;

/// A file of the released base, a line of it with the owner's edit, and where the edit must end up.
const MERGED: [[&str; 4]; 3] = [
    [
        "src/base/services/toasts.rs",
        "const LEAST_SECONDS: f32 = 4.0;",
        "const LEAST_SECONDS: f32 = 5.0;",
        "base/runtime/src/services/toasts.rs",
    ],
    [
        "codegen/shaders.rs",
        "const MOST_KB: u64 = 256;",
        "const MOST_KB: u64 = 512;",
        "base/pipeline/src/shaders.rs",
    ],
    [
        "assets/base/lang/en.toml",
        "\"Paused\"",
        "\"Resting\"",
        "base/assets/lang/en.toml",
    ],
];
/// The base has no such file any more.
const DROPPED: &str = "src/base/keys/events.rs";
const NOTE: &str = "// The owner's note.\n";

pub fn are_merged_or_reported(game: &Trial, mut update: Command) -> Result<()> {
    for [file, old, new, _] in MERGED {
        game.edit(file, old, new)?;
    }
    tools::write(game.path(DROPPED), tools::read(game.path(DROPPED))? + NOTE)?;
    add_a_crate(game)?;
    game.commit()?;

    let report = Trial::failure(&mut update)?;
    let conflicts: Vec<_> = report
        .lines()
        .filter(|line| line.contains("CONFLICT"))
        .collect();
    ensure!(
        matches!(conflicts[..], [only] if only.contains(DROPPED)),
        "only {DROPPED} should conflict:\n{report}"
    );
    ensure!(
        tools::read(game.path(DROPPED))?.ends_with(NOTE),
        "the edit of {DROPPED} is lost"
    );
    for [file, _, new, moved] in MERGED {
        ensure!(
            tools::read(game.path(moved))?.contains(new),
            "the edit of {file} is lost"
        );
    }
    tools::remove(game.path("src/base"))?;
    game.set_apart("base/pipeline", "edited")
}

fn add_a_crate(game: &Trial) -> Result<()> {
    let manifest = "[package]\nname = \"pace\"\nedition = \"2024\"\n";
    tools::write(game.path("pace/Cargo.toml"), manifest)?;
    tools::write(
        game.path("pace/src/lib.rs"),
        "pub const SPEED: f32 = 2.0;\n",
    )?;
    game.edit(
        "Cargo.toml",
        "    \"xtask\",\n",
        "    \"xtask\",\n    \"pace\",\n",
    )?;
    let table = "\n[dependencies]\n";
    game.edit(
        "Cargo.toml",
        table,
        &format!("{table}pace = {{ path = \"pace\" }}\n"),
    )?;
    game.edit(
        "src/logic/world.rs",
        "SPEED: f32 = 2.0",
        "SPEED: f32 = pace::SPEED",
    )?;
    tools::run(&mut game.cargo("update --workspace --quiet"))
}
