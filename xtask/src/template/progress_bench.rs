//! `cargo xtask bench progress`: what keeping a run costs in a world of 2,000 entities, and the
//! sample's speed against the last release's.

use super::bench::seconds;
use super::games;
use super::trial::{LAST_RELEASE, Trial};
use crate::project::Project;
use crate::tools;
use anyhow::Result;
use std::process::Command;

const TEN_HOURS: u32 = 10 * 60 * 60 * 60;
const ROUNDS: usize = 5;

pub fn run(project: &Project) -> Result<()> {
    large_world(project)?;
    headless_speed(project)
}

fn large_world(project: &Project) -> Result<()> {
    let trial = games::bare(project, "trial-swarm")?;
    make_the_swarm(&trial)?;
    tools::run(&mut trial.cargo("run --quiet --release --example progress"))
}

/// Turns the bare game into the one that is measured.
pub fn make_the_swarm(trial: &Trial) -> Result<()> {
    trial.overlay("template/bench/swarm")?;
    let table = "[dev-dependencies]\n";
    trial.edit("Cargo.toml", table, &format!("{table}tempfile = \"3\"\n"))?;
    let play = "src/scenes/play.rs";
    trial.edit(play, "cx.run.start(", "cx.start_or_continue(")?;
    trial.edit(play, "save.visits.saturating_add(1)", "1")
}

fn headless_speed(project: &Project) -> Result<()> {
    let released = Trial::of_commit(project, LAST_RELEASE, "released-speed")?;
    tools::run(&mut released.cargo("xtask new released-speed"))?;
    tools::run(&mut released.cargo("build --quiet --release"))?;
    tools::run(&mut tools::cargo("build --quiet --release"))?;

    let mut times = [const { Vec::new() }; 2];
    for _ in 0..ROUNDS {
        for (name, times) in ["released-speed", &project.name].iter().zip(&mut times) {
            let mut game = Command::new(project.target.join("release").join(name));
            game.args(["--headless", "--bot", "--seed", "1", "--steps"]);
            game.arg(TEN_HOURS.to_string());
            times.push(seconds(|| tools::output(&mut game).map(drop))?);
        }
    }
    let [old, new] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        f64::from(TEN_HOURS) / 60.0 / times[ROUNDS / 2]
    });
    println!(
        "the sample, headless: {:.2}x the last release's speed ({new:.0} against {old:.0}x real time); \
         target at least 2x",
        new / old
    );
    Ok(())
}
