//! `cargo install --git` must give a game that plays.

use super::trial::Trial;
use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Context, Result, ensure};
use std::process::Command;

/// It installs the last commit, not uncommitted work.
pub fn check(project: &Project) -> Result<()> {
    if cfg!(target_os = "linux") {
        tools::run(Command::new("pkg-config").args(["--exists", "alsa", "libudev"])).context(
            "cargo install needs the packages pkg-config, libasound2-dev and libudev-dev",
        )?;
    }
    // Outside the checkout, whose workspace and .cargo/config.toml a user would not have.
    let elsewhere = Trial::empty(project, "trial-install")?;
    let url = format!("file://{}", project.root.display());
    let folder = elsewhere.path("");
    let mut install = cargo("install --quiet --debug --locked --root . --target-dir");
    install.arg(&project.target);
    install.args(["--git", &url, &project.name]);
    tools::run(install.current_dir(&folder))?;

    let game = folder.join("bin").join(&project.name);
    let flags = [
        "--headless",
        "--bot",
        "--seed",
        "1",
        "--steps",
        "1200",
        "--data-dir",
        "bin",
    ];
    let status: serde_json::Value =
        tools::output(Command::new(game).args(flags).current_dir(&folder))?.parse()?;
    let saved = folder.join("bin/save.data").exists();
    ensure!(
        status["score"].as_u64() > Some(0) && saved,
        "the installed game did not score and save: {status}"
    );
    Ok(())
}
