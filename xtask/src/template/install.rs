//! `cargo install`, from a git URL and from a `cargo package` archive, must each give a
//! game that plays.

use super::trial::Trial;
use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Context, Result, ensure};
use std::{fs, path::Path, process::Command};

/// The git half installs the last commit, not uncommitted work.
pub fn check(project: &Project) -> Result<()> {
    if cfg!(target_os = "linux") {
        tools::run(Command::new("pkg-config").args(["--exists", "alsa", "libudev"])).context(
            "cargo install needs the packages pkg-config, libasound2-dev and libudev-dev",
        )?;
    }
    // Outside the checkout, whose workspace and .cargo/config.toml a user would not have.
    let elsewhere = Trial::empty(project, "trial-install")?;
    let url = format!("file://{}", project.root.display());
    install_and_play(
        project,
        &elsewhere.path(""),
        &["--git", &url, &project.name],
    )?;

    let package = format!("{}-{}", project.name, project.version);
    let archive = project.target.join(format!("package/{package}.crate"));
    // Cargo writes over an old archive without shortening it, and tar refuses what is
    // left at the end.
    tools::remove(&archive)?;
    tools::run(&mut cargo("package --quiet --no-verify --allow-dirty"))?;
    tools::run(
        Command::new("tar")
            .arg("-xzf")
            .arg(archive)
            .current_dir(elsewhere.path("")),
    )?;
    install_and_play(project, &elsewhere.path(""), &["--path", &package])
}

fn install_and_play(project: &Project, folder: &Path, source: &[&str]) -> Result<()> {
    // A debug build in the usual folder reuses the dependencies that the other gates have built.
    let mut install = cargo("install --quiet --debug --locked --root . --target-dir");
    tools::run(
        install
            .arg(&project.target)
            .args(source)
            .current_dir(folder),
    )?;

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
        tools::output(Command::new(game).args(flags).current_dir(folder))?.parse()?;
    let saved = folder.join("bin/save.data").exists();
    ensure!(
        status["score"].as_u64() > Some(0) && saved,
        "the game from {source:?} did not score and save: {status}"
    );
    Ok(fs::remove_dir_all(folder.join("bin"))?)
}
