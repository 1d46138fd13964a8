//! `cargo xtask bench`: every ratio in `docs/performance.md` but the browser's. Leave the
//! machine alone meanwhile.

use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::Result;
use std::time::Instant;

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
        Some(lexopt::Arg::Value(name)) if name == "build" => {
            return super::build_bench::run(project);
        }
        Some(argument) => return Err(argument.unexpected().into()),
        None => {}
    }
    let mut game = tools::on_virtual_display(&cargo("bench --quiet --bench game"))?;
    // In about half of all runs, waking the software renderer's threads costs more than the sprites.
    tools::run(game.env("LP_NUM_THREADS", "0"))?;
    // Unoptimised, as Cargo runs the real build script.
    tools::run(&mut cargo(
        "bench --quiet --package base-pipeline --bench build_script --profile dev",
    ))?;

    super::progress_bench::run(project)?;
    super::build_bench::run(project)
}

pub fn seconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let started = Instant::now();
    work()?;
    Ok(started.elapsed().as_secs_f64())
}
