//! `cargo xtask bench`: every ratio in `docs/performance.md` but the browser's. Leave the
//! machine alone meanwhile.

use super::edit_loop::Dev;
use super::trial::Trial;
use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Context, Result};
use std::time::Instant;

const FIVE_MINUTES: u32 = 5 * 60 * 60;

pub fn run(project: &Project, mut arguments: lexopt::Parser) -> Result<()> {
    match arguments.next()? {
        Some(lexopt::Arg::Value(name)) if name == "sound" => {
            return super::sound_bench::run(project);
        }
        Some(lexopt::Arg::Value(name)) if name == "assets" => {
            return super::assets_bench::run(project);
        }
        Some(lexopt::Arg::Value(name)) if name == "progress" => {
            return super::progress_bench::run(project);
        }
        Some(argument) => return Err(argument.unexpected().into()),
        None => {}
    }
    let mut game = tools::on_virtual_display(&cargo("bench --quiet --bench game"))?;
    // In about half of all runs, waking the software renderer's threads costs more than the sprites.
    tools::run(game.env("LP_NUM_THREADS", "0"))?;
    // Unoptimised, as Cargo runs the real build script.
    tools::run(&mut cargo(
        "bench --quiet --bench build_script --profile dev",
    ))?;

    super::progress_bench::run(project)?;

    let trial = Trial::copy(project, "trial-bench")?;
    tools::run(&mut trial.cargo("xtask new trial-bench"))?;
    let manifest = tools::read("Cargo.toml")?;
    let profiles = &manifest[manifest
        .find("[profile.dev]")
        .context("Cargo.toml has no [profile.dev]")?..];
    let bare = "[package]\nname = 'bare'\nedition = '2024'\n[workspace]\n[dependencies]\nmacroquad = '0.4'\n";
    tools::write(trial.path("bare/Cargo.toml"), format!("{bare}{profiles}"))?;
    tools::write(trial.path("bare/Cargo.lock"), tools::read("Cargo.lock")?)?;
    tools::write(
        trial.path("bare/src/main.rs"),
        "#[macroquad::main(\"bare\")]\nasync fn main() {}\n",
    )?;
    let cold_build = |folder: &str| {
        let target = project.scratch("cold-build")?;
        seconds(|| {
            tools::run(
                cargo("build --quiet")
                    .current_dir(trial.path(folder))
                    .env("CARGO_TARGET_DIR", &target),
            )
        })
    };
    let bare = cold_build("bare")?;
    let ours = cold_build(".")?;
    println!(
        "cold build: {:.2}x bare macroquad ({ours:.1} s against {bare:.1} s); target at most 3x",
        ours / bare
    );

    let mut dev = Dev::start(&trial, FIVE_MINUTES)?;
    let mut edits = Vec::new();
    for combo in 5..10 {
        let [old, new] = [combo, combo + 1].map(|combo| format!("BEST_COMBO: u32 = {combo};"));
        edits.push(seconds(|| {
            trial.edit("src/logic/combat.rs", &old, &new)?;
            dev.resumed()?;
            Ok(())
        })?);
    }
    edits.sort_by(f64::total_cmp);
    let edit = edits[edits.len() / 2];
    println!(
        "edit to play: {:.3}x the bare cold build ({edit:.2} s); target at most 0.1x",
        edit / bare
    );
    Ok(())
}

pub fn seconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let started = Instant::now();
    work()?;
    Ok(started.elapsed().as_secs_f64())
}
