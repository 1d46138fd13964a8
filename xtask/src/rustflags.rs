//! The compiler's flags for a build that players get.

use anyhow::{Context, Result};
use std::env;
use std::path::Path;
use std::process::Command;

/// Has `cargo` compile every crate for `target` with the owner's flags, and then these.
pub fn for_players(cargo: &mut Command, target: &str, flags: &[String]) -> Result<()> {
    let config = cargo_config2::Config::load().context("reading Cargo's configuration")?;
    // The variable below overrides every other source of flags, so it must repeat them.
    let mut all = config.rustflags(target)?.unwrap_or_default();
    for flag in flags {
        all.push(flag);
    }

    // Each place that can panic names its file, and so would tell players the owner's user name.
    if let Some(home) = env::home_dir() {
        all.push(format!("--remap-path-prefix={}=~", home.display()));
    }
    // Games that share a build folder must share their flags, or each would compile it all again.
    let game = match config.build.target_dir.as_deref().and_then(Path::parent) {
        Some(around_builds) => around_builds.to_owned(),
        None => env::current_dir()?,
    };
    all.push(format!("--remap-path-prefix={}=.", game.display()));

    cargo.env("CARGO_ENCODED_RUSTFLAGS", all.encode()?);
    Ok(())
}
