//! `cargo xtask bench build`: a cold build and a build after an edit, against bare macroquad's
//! cold build and against the last release.

use super::bench::{median, seconds};
use super::edit_loop::Dev;
use super::trial::{LAST_RELEASE, Trial};
use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result};
use std::path::Path;

const FIVE_MINUTES: u32 = 5 * 60 * 60;
const ROUNDS: usize = 5;
/// What each kind of edit changes: its file, and what comes before a number there.
const EDITS: [(&str, &str, &str); 2] = [
    ("rules", "src/logic/combat.rs", "BEST_COMBO: u32 = "),
    ("scene", "src/scenes/play.rs", "hitstop(0.3, 1."),
];
/// Linux counts CPU time in hundredths of a second.
const TICKS_A_SECOND: f64 = 100.0;

/// Seconds.
struct Cost {
    wall: f64,
    cpu: f64,
}

pub fn run(project: &Project) -> Result<()> {
    let trial = Trial::game(project, "trial-bench", &[])?;
    let bare = "[package]\nname = 'bare'\nedition = '2024'\n[workspace]\n[dependencies]\nmacroquad = '0.4'\n";
    tools::write(trial.path("bare/Cargo.toml"), bare)?;
    tools::write(trial.path("bare/Cargo.lock"), tools::read("Cargo.lock")?)?;
    tools::write(
        trial.path("bare/src/main.rs"),
        "#[macroquad::main(\"bare\")]\nasync fn main() {}\n",
    )?;
    // It is inside the game, and so has the same profile, from `.cargo/config.toml`.
    let bare = build(&trial, "bare", &project.scratch("cold-build")?)?;
    let target = project.scratch("cold-build")?;
    let ours = build(&trial, "", &target)?;
    println!(
        "cold build: {:.2}x bare macroquad ({:.1} s against {:.1} s); target at most 3.5x",
        ours.wall / bare.wall,
        ours.wall,
        bare.wall
    );

    let released = Trial::of_commit(project, LAST_RELEASE, "released-build")?;
    build(&released, "", &target)?;
    for (kind, file, before_number) in EDITS {
        let old = cpu_after_an_edit(&released, file, before_number, &target)?;
        let new = cpu_after_an_edit(&trial, file, before_number, &target)?;
        println!(
            "CPU after a {kind} edit: {:.2}x the last release's ({new:.2} s against {old:.2} s), and \
             {:.3}x the bare cold build's ({:.1} s); targets at most 0.4x and 0.05x",
            new / old,
            new / bare.cpu,
            bare.cpu
        );
    }
    trial.reset()?;

    let edit = edit_to_play(&trial)?;
    println!(
        "edit to play: {:.3}x the bare cold build ({edit:.2} s); target at most 0.1x",
        edit / bare.wall
    );
    Ok(())
}

fn build(trial: &Trial, folder: &str, target: &Path) -> Result<Cost> {
    let mut cargo = trial.cargo("build --quiet");
    cargo.current_dir(trial.path(folder));
    cargo.env("CARGO_TARGET_DIR", target);
    let cpu_before = cpu_of_children()?;
    let wall = seconds(|| tools::run(&mut cargo))?;
    let cpu = cpu_of_children()? - cpu_before;
    Ok(Cost { wall, cpu })
}

fn cpu_after_an_edit(trial: &Trial, file: &str, before_number: &str, target: &Path) -> Result<f64> {
    median_of_rounds(|| {
        trial.edit(file, before_number, &format!("{before_number}1"))?;
        Ok(build(trial, "", target)?.cpu)
    })
}

fn edit_to_play(trial: &Trial) -> Result<f64> {
    let (_, file, before_number) = EDITS[0];
    let mut dev = Dev::start(trial, FIVE_MINUTES)?;
    median_of_rounds(|| {
        seconds(|| {
            trial.edit(file, before_number, &format!("{before_number}1"))?;
            dev.resumed().map(drop)
        })
    })
}

fn median_of_rounds(mut measure: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        times.push(measure()?);
    }
    Ok(median(times))
}

/// User and system time, of every child that has ended.
fn cpu_of_children() -> Result<f64> {
    let stat = tools::read("/proc/self/stat")?;
    let (_, fields) = stat
        .rsplit_once(") ")
        .context("no fields in /proc/self/stat")?;
    let mut ticks = 0.0;
    for field in fields.split(' ').skip(13).take(2) {
        ticks += field.parse::<f64>()?;
    }
    Ok(ticks / TICKS_A_SECOND)
}
