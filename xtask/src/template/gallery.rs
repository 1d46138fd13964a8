//! The blank game with `template/gallery` laid over it, at several sizes and in both kinds of
//! art. Its own window gate compares a picture of each way of drawing.

use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result};

const RIG: &str = "template/rig";
/// Each one's `screen`, `art` and `fit`.
const SETTINGS: [[&str; 3]; 4] = [
    ["320, 180", "pixel", "expand"],
    ["160, 144", "pixel", "bars"],
    ["1920, 1080", "smooth", "bars"],
    ["1080, 1920", "smooth", "expand"],
];

pub fn check(project: &Project) -> Result<()> {
    let arguments = ["--starter", "blank", "--title", "Gallery"];
    let trial = Trial::game(project, "trial-gallery", &arguments)?;
    trial.overlay("template/gallery/game")?;
    for file in tools::files_in(RIG) {
        tools::write(trial.path(&file), tools::read_bytes(&file)?)?;
    }
    let table = "[dev-dependencies]\n";
    let helpers = format!("{table}rig.path = {RIG:?}\ntempfile = \"3\"\n");
    trial.edit("Cargo.toml", table, &helpers)?;
    trial.commit()?;

    for settings in SETTINGS {
        eprintln!("-- {settings:?}");
        passes(project, &trial, settings).with_context(|| format!("with {settings:?}"))?;
        trial.reset()?;
    }
    Ok(())
}

fn passes(project: &Project, trial: &Trial, settings: [&str; 3]) -> Result<()> {
    let [screen, art, fit] = settings;
    trial.edit("Cargo.toml", "[320, 180]", &format!("[{screen}]"))?;
    let look = format!("fit = {fit:?}\nart = {art:?}");
    trial.edit("Cargo.toml", "art = \"pixel\"", &look)?;
    trial.overlay(&format!("template/gallery/{art}"))?;
    // The first also takes the inherited tests, and goes to the browser.
    let mut tests = if settings == SETTINGS[0] {
        trial.cargo("xtask check format window web")
    } else {
        trial.cargo("test --test window -- --test-threads 1")
    };
    tests.env("PICTURES", project.root.join("template/gallery/pictures"));
    tools::run(&mut tools::on_virtual_display(&tests)?)
}
