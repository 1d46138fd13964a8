//! The game that `docs/physics.md` makes of the blank one passes its tests, replays a run and
//! continues one. rapier is slow to compile, so everything here uses one debug build of it.

use super::docs;
use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use anyhow::{Result, ensure};
use serde_json::Value;

pub const PAGE: &str = "docs/physics.md";
const HALF_A_RUN: u32 = 600;
/// In bytes. With rapier's state in it, the line would be over ten times this.
const LONGEST_STATUS: usize = 4000;

pub fn check(project: &Project) -> Result<()> {
    let trial = Trial::game(project, "trial-physics", &["--starter", "blank"])?;
    docs::follow(&trial, [PAGE.into()])?;
    trial.test()?;

    let unbroken = record_a_run(&trial)?;
    let replayed = launch(&trial, "--replay run.replay")?;
    ends_alike("replayed", &replayed, &unbroken)?;
    let continued = leave_and_continue(&trial)?;
    ends_alike("continued", &continued, &unbroken)?;
    trial.format_and_lint(project)
}

fn record_a_run(trial: &Trial) -> Result<Value> {
    let steps = 2 * HALF_A_RUN;
    let flags = format!("--bot --seed 1 --steps {steps} --record run.replay");
    let status = launch(trial, &flags)?;
    ensure!(status["score"] != 0, "the bot shoved no crate off");
    let length = status.to_string().len();
    ensure!(
        length <= LONGEST_STATUS,
        "the status line has {length} bytes"
    );
    Ok(status)
}

fn leave_and_continue(trial: &Trial) -> Result<Value> {
    let half = format!("--bot --steps {HALF_A_RUN} --data-dir left");
    launch(trial, &format!("{half} --seed 1"))?;
    launch(trial, &format!("{half} --scene play"))
}

fn ends_alike(kind: &str, status: &Value, unbroken: &Value) -> Result<()> {
    for field in ["step", "hash"] {
        let (found, expected) = (&status[field], &unbroken[field]);
        ensure!(
            found == expected,
            "a {kind} run ends on the {field} {found}, and an unbroken one on {expected}"
        );
    }
    Ok(())
}

fn launch(trial: &Trial, flags: &str) -> Result<Value> {
    let mut game = trial.cargo(&format!("run --quiet -- --headless {flags}"));
    Ok(tools::output(&mut game)?.parse()?)
}
