//! Each starter, made with `new`, passes a game's own gates and packages its APK. Its tests have
//! a bot that wins, and its `tests/web` play it in Chromium.

use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result};
use std::thread;

const STARTERS: [&str; 3] = ["platformer", "shooter", "puzzle"];

pub fn check(project: &Project) -> Result<()> {
    for name in STARTERS {
        eprintln!("-- {name}");
        passes(project, name).with_context(|| format!("the starter {name}"))?;
    }
    Ok(())
}

fn passes(project: &Project, name: &str) -> Result<()> {
    let trial = Trial::game(project, &format!("trial-{name}"), &["--starter", name])?;
    super::leaves_no_trace(project, &trial)?;
    tools::run(&mut trial.cargo("xtask check format"))?;

    // An optimised build keeps only one core busy, so these go side by side.
    thread::scope(|scope| {
        let apk = scope.spawn(|| tools::run(&mut trial.cargo("xtask check apk")));
        tools::run(&mut trial.cargo("xtask check lints"))?;
        tools::run(trial.cargo("test --quiet --tests").env("CI", "true"))?;
        tools::run(&mut trial.cargo("xtask check window web"))?;
        apk.join().expect("running a command does not panic")
    })
}
