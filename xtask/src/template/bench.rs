//! `cargo xtask bench`: the ratios in `docs/performance.md`. Leave the machine alone meanwhile.

use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Result, bail};
use lexopt::ValueExt;
use std::time::Instant;

pub fn run(project: &Project, mut arguments: lexopt::Parser) -> Result<()> {
    let name = match arguments.next()? {
        Some(lexopt::Arg::Value(name)) => name.string()?,
        Some(argument) => return Err(argument.unexpected().into()),
        None => return the_quick_ones(project),
    };
    match name.as_str() {
        "assets" => super::assets_bench::run(project),
        "build" => super::build_bench::run(project),
        "lights" => super::lights_bench::run(project),
        "motion" => super::motion_bench::run(project),
        "progress" => super::progress_bench::run(project),
        "scores" => super::online::bench(project),
        "sound" => super::sound_bench::run(project),
        "web" => super::web_bench::run(project),
        _ => bail!("there is no benchmark called {name:?}"),
    }
}

fn the_quick_ones(project: &Project) -> Result<()> {
    let mut game = tools::on_virtual_display(&cargo("bench --quiet --bench game"))?;
    // In about half of all runs, waking the software renderer's threads costs more than the sprites.
    tools::run(game.env("LP_NUM_THREADS", "0"))?;
    super::motion_bench::run(project)?;
    super::progress_bench::run(project)?;
    super::build_bench::run(project)
}

pub fn seconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let started = Instant::now();
    work()?;
    Ok(started.elapsed().as_secs_f64())
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
