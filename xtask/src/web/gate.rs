//! The web gate: the size budget, eslint, and `tests/web` playing the unzipped build in Chromium.

use super::{limits, site};
use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result};
use std::env;
use std::fs::{self, File};
use std::process::Command;

const BROWSERS: &[&str] = &["chromium", "chromium-browser", "google-chrome", "chrome"];

pub fn gate(project: &Project) -> Result<()> {
    let node = tools::require("node", "install Node.js 20.19 or later")?;
    let npm = tools::require("npm", "it comes with Node.js")?;
    let on_path = || BROWSERS.iter().find_map(|name| which::which(name).ok());
    let chromium = env::var_os("CHROMIUM").map(Into::into).or_else(on_path);
    let chromium = chromium
        .context("Chromium is missing: install it or Chrome, or set CHROMIUM to its path")?;

    let (site, zip) = super::package(project)?;
    limits::check_budget(&site.first_load, project.game.web_budget_kb)?;
    let unzipped = project.scratch("web")?;
    zip::ZipArchive::new(File::open(zip)?)?.extract(&unzipped)?;

    tools::run(Command::new(&npm).args(["ci", "--prefer-offline", "--no-audit", "--no-fund"]))?;
    tools::run(Command::new(&npm).args(["run", "--silent", "lint"]))?;

    let mut tests: Vec<_> = fs::read_dir("tests/web")?
        .flatten()
        .map(|file| file.path())
        .collect();
    tests.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    tools::run(
        Command::new(node)
            // One browser at a time: without a graphics card, each keeps the processor busy.
            .args(["--test", "--test-concurrency=1", "--test-reporter=spec"])
            .args(tests)
            .env("CHROMIUM", chromium)
            .env("GAME_SITE", unzipped)
            .env("GAME_NATIVE", site::compile("")?.program)
            .env("GAME_ID", &project.game.id)
            .env("GAME_TITLE", &project.game.title)
            .env("GAME_DESCRIPTION", &project.description)
            .env("GAME_BUDGET_KB", project.game.web_budget_kb.to_string()),
    )
}
