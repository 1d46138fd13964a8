//! `cargo xtask bench web`: the time to the title and the cost of sprites, against Phaser.

use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use crate::web::gate::Browser;
use anyhow::Result;
use std::fs;
use std::path::Path;
use std::process::Command;

const PHASER: &str = "phaser@4.3.0";
const ROUTES: &str = "pub const ROUTES: &[Route] = &[";
const WITH_A_CROWD: &str = r#"mod crowd;
pub const ROUTES: &[Route] = &[Route {
    name: "crowd",
    over: None,
    open: |scenes| scenes.push(crowd::Crowd::new(crowd::Way::Single, 20_000)),
},"#;

pub fn run(project: &Project) -> Result<()> {
    let browser = Browser::install()?;
    let packages = project.scratch("phaser")?;
    let mut install = Command::new(tools::require("npm", "it comes with Node.js")?);
    install.args([
        "install",
        "--silent",
        "--no-save",
        "--ignore-scripts",
        PHASER,
    ]);
    tools::run(install.arg("--prefix").arg(&packages))?;

    let trial = Trial::game(project, "trial-web", &[])?;
    let measure = |tests: &str| -> Result<()> {
        tools::output(&mut trial.cargo("xtask web"))?;
        let site = trial.path("dist/web");
        add_phaser(&site, &packages)?;
        browser.test(project, &site, tests)
    };
    measure("template/bench/web/title")?;

    let scene = tools::read("benches/game/crowd.rs")?.replace("game::", "crate::");
    let scene = format!("#![allow(dead_code)]\n{scene}");
    tools::write(trial.path("src/scenes/crowd.rs"), scene)?;
    trial.edit("src/scenes/mod.rs", ROUTES, WITH_A_CROWD)?;
    measure("template/bench/web/sprites")
}

fn add_phaser(site: &Path, packages: &Path) -> Result<()> {
    for file in [
        &packages.join("node_modules/phaser/dist/phaser.min.js"),
        Path::new("template/bench/web/phaser.html"),
        Path::new("base/assets/sprites/ui/pointer.png"),
        Path::new("base/assets/sprites/ui/unsaved.png"),
    ] {
        fs::copy(file, site.join(file.file_name().unwrap_or_default()))?;
    }
    Ok(())
}
