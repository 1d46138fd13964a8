//! `cargo xtask bench lights`: what 32 lights and their shadows add to a frame of the dungeon.

use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use anyhow::Result;

pub fn run(project: &Project) -> Result<()> {
    let trial = Trial::game(project, "trial-lights", &["--starter", "dungeon"])?;
    add_the_example(&trial)?;

    // With `LP_NO_RAST`, Mesa's software renderer takes the vertices and fills no pixels.
    for (label, skips_pixels) in [
        ("until the driver has the vertices; target at most 2x", true),
        ("with every pixel drawn in software", false),
    ] {
        let example = trial.cargo("run --quiet --release --example lights");
        let mut example = tools::on_virtual_display(&example)?;
        example.env("LP_NO_RAST", skips_pixels.to_string());
        let ratio = tools::output(example.env("LP_NUM_THREADS", "0"))?;
        println!("32 lights against none: {}, {label}", ratio.trim());
    }
    Ok(())
}

pub fn add_the_example(dungeon: &Trial) -> Result<()> {
    for module in ["mod hud;", "mod view;"] {
        dungeon.edit("src/scenes/mod.rs", module, &format!("pub {module}"))?;
    }
    let example = tools::read("template/bench/lights.rs")?;
    tools::write(dungeon.path("examples/lights.rs"), example)
}
