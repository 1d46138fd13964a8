//! Each starter, made with `new`, passes a game's own gates. Its tests have a bot that wins, and
//! its `tests/web` play it in Chromium.

use super::trial::Trial;
use super::{lights_bench, lines};
use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result};

const STARTERS: [&str; 4] = ["platformer", "shooter", "puzzle", "dungeon"];
/// Its package differs most from the sample's, as it is smooth and upright.
const PACKAGED: &str = "puzzle";
const MOST_LINES: usize = 1800;
/// An owner is not held to these.
const BUDGETS: &str = "draw-call-budget = 8\nallocation-budget = 0\n";

pub fn check(project: &Project) -> Result<()> {
    with_each(project, "trial", |name, trial| {
        super::leaves_no_trace(project, trial)?;
        lines::has_at_most(trial, "src", MOST_LINES)?;
        if name == PACKAGED {
            tools::run(&mut trial.cargo("xtask check apk"))?;
        }
        tools::run(trial.cargo("test --quiet --tests").env("CI", "true"))?;
        trial.format_and_lint(project)?;
        if name == "dungeon" {
            // No other gate compiles this benchmark.
            lights_bench::add_the_example(trial)?;
            tools::run(&mut trial.clippy("--example lights"))?;
        }
        Ok(())
    })
}

/// It is a gate apart, as a browser cannot wait for the processor as long as a compiler can.
pub fn play(project: &Project) -> Result<()> {
    with_each(project, "played", |_, trial| {
        let table = "[package.metadata.game]\n";
        trial.edit("Cargo.toml", table, &format!("{table}{BUDGETS}"))?;
        tools::run(&mut trial.cargo("xtask check window web"))
    })
}

fn with_each(
    project: &Project,
    label: &str,
    passes: impl Fn(&str, &Trial) -> Result<()>,
) -> Result<()> {
    for name in STARTERS {
        eprintln!("-- {name}");
        let trial = Trial::game(project, &format!("{label}-{name}"), &["--starter", name])?;
        passes(name, &trial).with_context(|| format!("the starter {name}"))?;
    }
    Ok(())
}
