//! Each starter, made with `new`, passes a game's own gates and packages its APK. Its tests have
//! a bot that wins, and its `tests/web` play it in Chromium.

use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result};

const STARTERS: [&str; 4] = ["platformer", "shooter", "puzzle", "dungeon"];

pub fn check(project: &Project) -> Result<()> {
    with_each(project, "trial", |trial| {
        super::leaves_no_trace(project, trial)?;
        tools::run(&mut trial.cargo("xtask check apk"))?;
        tools::run(trial.cargo("test --quiet --tests").env("CI", "true"))?;
        trial.format_and_lint(project)
    })
}

/// It is a gate apart, as a browser cannot wait for the processor as long as a compiler can.
pub fn play(project: &Project) -> Result<()> {
    with_each(project, "played", |trial| {
        tools::run(&mut trial.cargo("xtask check window web"))
    })
}

fn with_each(project: &Project, label: &str, passes: impl Fn(&Trial) -> Result<()>) -> Result<()> {
    for name in STARTERS {
        eprintln!("-- {name}");
        let trial = Trial::game(project, &format!("{label}-{name}"), &["--starter", name])?;
        passes(&trial).with_context(|| format!("the starter {name}"))?;
    }
    Ok(())
}
