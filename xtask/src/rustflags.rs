//! The compiler's flags for a build that players get.

use anyhow::{Context, Result};
use std::env;
use std::process::Command;

/// Has `cargo` compile every crate for `target` with the owner's flags, and then these.
pub fn for_players(cargo: &mut Command, target: &str, flags: &[String]) -> Result<()> {
    // The variable below overrides every other source of flags, so it must repeat them.
    let config = cargo_config2::Config::load().context("reading Cargo's configuration")?;
    let mut all = config.rustflags(target)?.unwrap_or_default();
    for flag in flags {
        all.push(flag);
    }
    // Each place that can panic names its file, and so would tell players the owner's user name.
    if let Some(home) = env::home_dir() {
        all.push(format!("--remap-path-prefix={}=~", home.display()));
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", all.encode()?);
    Ok(())
}
