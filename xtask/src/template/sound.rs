//! The `sound` gate: a real sound server that dies or changes its sink, with each mixer.

use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::Result;

pub fn check(_: &Project) -> Result<()> {
    tools::require(
        "pulseaudio",
        "on Debian, apt install pulseaudio libasound2-plugins",
    )?;
    // They mostly wait, so they can all run at once.
    for words in [
        "test --package fixture --test mix -- --ignored --test-threads 8",
        "clippy --package fixture --no-default-features --lib --benches -- --deny warnings",
        "test --package fixture --no-default-features --test mix -- --include-ignored --test-threads 8",
    ] {
        tools::run(&mut cargo(words))?;
    }
    Ok(())
}
