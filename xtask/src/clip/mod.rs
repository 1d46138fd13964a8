//! `cargo xtask clip`: a replay as a GIF and a cover picture, both as itch.io takes them.

mod camera;
mod cover;
mod palette;
mod reel;

use crate::built;
use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Context, Result, ensure};
use camera::Camera;
use lexopt::{Arg, Parser, ValueExt};
use reel::Reel;
use std::path::PathBuf;

/// The times are in seconds from the start of the replay.
#[derive(Default)]
struct Wish {
    replay: PathBuf,
    from: f64,
    to: Option<f64>,
    cover: Option<f64>,
    lang: Option<String>,
}

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let mut wish = Wish::default();
    let mut replay = None;
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Long("from") => wish.from = seconds(&mut arguments)?,
            Arg::Long("to") => wish.to = Some(seconds(&mut arguments)?),
            Arg::Long("cover") => wish.cover = Some(seconds(&mut arguments)?),
            Arg::Long("lang") => wish.lang = Some(arguments.value()?.string()?),
            Arg::Value(path) if replay.is_none() => replay = Some(project.started_in.join(path)),
            _ => return Err(argument.unexpected().into()),
        }
    }
    wish.replay = replay.context("name a replay; cargo run -- --record best.replay writes one")?;
    ensure!(
        wish.replay.is_file(),
        "there is no file {}",
        wish.replay.display()
    );
    ensure!(
        wish.to.is_none_or(|to| to > wish.from),
        "--to must be later than --from"
    );
    make(project, &wish)
}

fn make(project: &Project, wish: &Wish) -> Result<()> {
    let program = built::compile(project, cargo("build"))?.program;
    let last_step = camera::last_step(&program, &wish.replay)?;
    let film = |from: f64| {
        let mut camera = Camera::start(project, &program, wish, last_step)?;
        camera.advance(from)?;
        ensure!(
            !camera.has_ended(),
            "the replay ends before {from} seconds, after {last_step} steps"
        );
        Ok(camera)
    };

    let mut camera = film(wish.from)?;
    let mut reel = Reel::default();
    while !camera.has_ended() && wish.to.is_none_or(|to| wish.from + reel.seconds() < to) {
        reel.add(camera.frame()?);
        camera.advance(reel.seconds_a_frame())?;
    }
    drop(camera);
    let is_smooth = project.game.art == "smooth";
    let mut camera = film(wish.cover.unwrap_or(wish.from + reel.seconds() / 2.0))?;
    let picture = if is_smooth {
        camera.screenshot()?
    } else {
        camera.frame()?
    };
    drop(camera);

    write_gif(project, &reel, is_smooth)?;
    let name = format!("{}-cover.png", project.name);
    tools::write(project.dist(&name)?, cover::png(&picture, is_smooth))?;
    println!("dist/{name}: {}×{}", cover::SIZE[0], cover::SIZE[1]);
    Ok(())
}

fn write_gif(project: &Project, reel: &Reel, is_smooth: bool) -> Result<()> {
    let gif = reel.to_gif(is_smooth)?;
    let name = format!("{}.gif", project.name);
    tools::write(project.dist(&name)?, &gif.bytes)?;
    let [width, height] = gif.size;
    println!(
        "dist/{name}: {width}×{height}, {:.1} seconds, {} KB",
        reel.seconds() / gif.speed,
        gif.bytes.len() / 1000
    );
    if gif.speed > 1.0 {
        println!(
            "To fit in 3 MB it plays {:.1} times as fast. --from and --to choose a shorter stretch.",
            gif.speed
        );
    }
    Ok(())
}

fn seconds(arguments: &mut Parser) -> Result<f64> {
    let text = arguments.value()?.string()?;
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.with_context(|| format!("{text:?} is not a time; give seconds, such as 12.5"))
}
