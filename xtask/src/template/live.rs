//! The `live` gate lays `template/live/game` over the blank one, and edits its files under
//! `cargo xtask dev`. Then it makes a clip of it.

use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use crate::web::gate::Browser;
use anyhow::{Result, ensure};
use base_image::Image;
use gif::Frame;
use std::collections::BTreeSet;

const NAME: &str = "trial-live";

pub fn check(project: &Project) -> Result<()> {
    let browser = Browser::install()?;
    let trial = Trial::game(project, NAME, &["--starter", "blank", "--title", "Live"])?;
    for language in ["es", "ru"] {
        tools::remove(trial.path(format!("assets/lang/{language}.toml")))?;
    }
    trial.overlay("template/live/game")?;
    trial.commit()?;
    makes_a_clip(&trial)?;

    let mut tests = browser.tests("template/live/web")?;
    tests
        .env("GAME_FOLDER", trial.path(""))
        .env("GAME_XTASK", trial.copy_of_xtask()?)
        .env("CARGO_TARGET_DIR", &project.target);
    tools::run(&mut tests)
}

fn makes_a_clip(trial: &Trial) -> Result<()> {
    let bot = "run --quiet -- --headless --bot --steps 180 --record bot.replay";
    tools::output(&mut trial.cargo(bot))?;
    let frames = clip(trial, "2")?;
    let hundredths: u16 = frames.iter().map(|frame| frame.delay).sum();
    // The blue of this square is the step.
    let steps = BTreeSet::from_iter(frames.iter().map(|frame| square(frame, 11)[2]));
    ensure!(
        hundredths == 100 && steps.len() == 25 && steps.first() == Some(&60),
        "the GIF lasts {hundredths} hundredths of a second, and has the steps {steps:?}"
    );
    let cover = tools::read_bytes(trial.path(format!("dist/{NAME}-cover.png")))?;
    let cover = Image::from_png("the cover", &cover).map_err(anyhow::Error::msg)?;
    ensure!(
        [cover.width, cover.height] == [630, 500],
        "the cover is of another size"
    );

    let shade =
        "draw_last = |_, canvas| canvas.shade_picture(crate::keys::Shader::Paint, [0.0; 4]);";
    trial.edit("src/wiring.rs", "ROUTES = ", &format!("{shade} ROUTES = "))?;
    ensure!(
        square(&clip(trial, "1.1")?[0], 11) == [255, 0, 0],
        "the GIF lacks the shader of the whole picture"
    );

    trial.edit("assets/tuning.toml", "1.0", "2.0")?;
    let said = Trial::failure(trial.templates_xtask().args(["clip", "bot.replay"]))?;
    ensure!(
        said.contains("diverged"),
        "of a replay that no longer fits, clip said {said}"
    );
    trial.reset()
}

/// The frames of a GIF that begins one second in.
fn clip(trial: &Trial, to: &str) -> Result<Vec<Frame<'static>>> {
    let arguments = ["clip", "bot.replay", "--from", "1", "--to", to];
    tools::run(trial.templates_xtask().args(arguments))?;
    let file = tools::read_bytes(trial.path(format!("dist/{NAME}.gif")))?;
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let gif = options.read_info(file.as_slice())?;
    ensure!(
        [gif.width(), gif.height()] == [640, 360],
        "the GIF is of another size"
    );
    Ok(gif.into_iter().collect::<Result<_, _>>()?)
}

/// The colour of one of the game's row of squares.
fn square<'a>(frame: &'a Frame, place: usize) -> &'a [u8] {
    &frame.buffer[(16 * 640 + place * 32 + 16) * 4..][..3]
}
