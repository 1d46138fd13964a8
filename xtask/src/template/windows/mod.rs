//! The `windows` gate: the zip for Windows, built here with MinGW and played under Wine, then the
//! storage tests and xtask itself.

mod exe;
mod owner;
mod prefix;

use super::deep;
use crate::check::tests_in_a_window;
use crate::desktop::{self, windows::GNU};
use crate::project::Project;
use crate::tools;
use anyhow::{Result, ensure};
use prefix::Prefix;
use std::fs::File;
use std::path::{Path, PathBuf};

pub fn check(project: &Project) -> Result<()> {
    deep::require_a_desk()?;
    let prefix = Prefix::make(project)?;

    let game = unzipped_release(project)?;
    exe::has_icon_and_version(project, &game)?;
    play(&prefix, &game, "--test windows")?;

    // Building the standard library changes how the macros are built, so here they stay apart.
    let target = project.target.join("windows");
    let for_windows = |words: &str| -> Result<()> {
        let mut cargo = desktop::cargo_for(GNU, words)?;
        cargo.env("CARGO_TARGET_DIR", &target);
        cargo.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine");
        tools::run(&mut prefix.around(&cargo))
    };
    let built = target.join(GNU).join("debug");

    for_windows("test --package fixture --test storage")?;
    play(
        &prefix,
        &built.join("fixture.exe"),
        "--package fixture --test wine",
    )?;

    only_a_debug_build_has_the_tools(&built.join("fixture.exe"), &game)?;

    for_windows("build --package xtask")?;
    owner::makes_a_game(project, &prefix, &built.join("xtask.exe"))
}

/// The exe as a player gets it.
fn unzipped_release(project: &Project) -> Result<PathBuf> {
    // Not in dist/, from where `publish` would send it out.
    let folder = project.scratch("windows")?;
    let zip = folder.join("game.zip");
    crate::archive::zip(&zip, &desktop::entries(project, GNU)?)?;
    zip::ZipArchive::new(File::open(zip)?)?.extract(&folder)?;
    Ok(folder.join(format!("{}.exe", project.name)))
}

/// Each text is from one of them: the sliders, the loop, the reloads and the reader of their values.
fn only_a_debug_build_has_the_tools(debug: &Path, release: &Path) -> Result<()> {
    for (exe, should) in [(debug, true), (release, false)] {
        let bytes = tools::read_bytes(exe)?;
        let contents = String::from_utf8_lossy(&bytes);
        for text in [
            "debug/sliders.rs",
            "F6 cannot loop",
            "no longer fits: ",
            "the pipeline has checked it",
        ] {
            let has = contents.contains(text);
            ensure!(has == should, "{text:?} is in {}: {has}", exe.display());
        }
    }
    Ok(())
}

/// Runs tests that are built for Linux, and work `exe` from outside.
fn play(prefix: &Prefix, exe: &Path, cargo_flags: &str) -> Result<()> {
    let tests = tests_in_a_window(cargo_flags)?;
    tools::run(prefix.around(&tests).env("WINDOWS_EXE", exe))
}
