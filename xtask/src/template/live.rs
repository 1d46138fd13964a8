//! The `live` gate lays `template/live/game` over the blank one, and edits its files under
//! `cargo xtask dev`. Then it makes a clip of it.

use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use crate::web::gate::Browser;
use anyhow::{Result, ensure};
use base_image::Image;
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
        .env("GAME_XTASK", std::env::current_exe()?)
        .env("CARGO_TARGET_DIR", &project.target);
    tools::run(&mut tests)
}

fn makes_a_clip(trial: &Trial) -> Result<()> {
    tools::output(
        &mut trial.cargo("run --quiet -- --headless --bot --steps 180 --record bot.replay"),
    )?;
    tools::run(
        trial
            .templates_xtask()
            .args(["clip", "bot.replay", "--from", "1", "--to", "2"]),
    )?;

    let file = tools::read_bytes(trial.path(format!("dist/{NAME}.gif")))?;
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut gif = options.read_info(file.as_slice())?;
    ensure!(
        [gif.width(), gif.height()] == [640, 360],
        "the GIF is of another size"
    );
    let mut hundredths = 0;
    let mut steps = BTreeSet::new();
    while let Some(frame) = gif.read_next_frame()? {
        hundredths += frame.delay;
        // The blue of this square is the step.
        steps.insert(frame.buffer[(16 * 640 + 11 * 32 + 16) * 4 + 2]);
    }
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

    trial.edit("assets/tuning.toml", "1.0", "2.0")?;
    let said = Trial::failure(trial.templates_xtask().args(["clip", "bot.replay"]))?;
    ensure!(
        said.contains("diverged"),
        "of a replay that no longer fits, clip said {said}"
    );
    trial.reset()
}
