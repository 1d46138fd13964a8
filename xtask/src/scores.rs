//! `cargo xtask scores`: builds the score server and the game that it checks runs with, and starts
//! them. See `docs/score-server.md`.

use crate::built;
use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Context, Result};
use lexopt::{Arg, Parser};
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SERVER: &str = "base-scores";
/// Not under `target`, which people delete.
const USUAL_FOLDER: &str = "scores";

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let mut data = None;
    let mut flags: Vec<OsString> = Vec::new();
    let mut serves = true;
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Long("data") => data = Some(project.started_in.join(arguments.value()?)),
            Arg::Long("port") => flags.extend(["--port".into(), arguments.value()?]),
            Arg::Long(chore @ ("remove" | "backup")) => {
                flags.push(format!("--{chore}").into());
                flags.push(arguments.value()?);
                serves = false;
            }
            Arg::Long("package") => return package(project),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let data = match data {
        Some(data) => data,
        None => usual_data(project)?,
    };
    let mut server = Command::new(build_server(project, "dev")?);
    server.current_dir(&project.started_in);
    server.arg("--data").arg(&data).args(flags);
    if serves {
        let game = build_game(project, cargo("build"))?;
        server.arg("--game").arg(set_aside(project, &game)?);
    }
    become_it(server)
}

/// What a host needs, in `dist/scores`.
fn package(project: &Project) -> Result<()> {
    let programs = [
        (build_game(project, cargo("build --release"))?, "game"),
        (build_server(project, "release")?, SERVER),
    ];
    let folder = project.dist("scores")?;
    fs::create_dir_all(&folder)?;
    for (program, name) in programs {
        let copy = folder.join(name).with_extension(EXE_EXTENSION);
        fs::copy(program, &copy).with_context(|| format!("writing {}", copy.display()))?;
    }
    println!("dist/scores has the server and the game, for a machine like this one.");
    Ok(())
}

pub fn build_server(project: &Project, profile: &str) -> Result<PathBuf> {
    tools::run(&mut cargo_for_server(
        project,
        &format!("build --profile {profile}"),
    ))?;
    let folder = if profile == "dev" { "debug" } else { profile };
    let server = project.target.join(folder).join(SERVER);
    Ok(server.with_extension(EXE_EXTENSION))
}

/// It has a workspace of its own, and shares the game's build folder.
pub fn cargo_for_server(project: &Project, words: &str) -> Command {
    let mut cargo = cargo(words);
    cargo.current_dir(project.root.join("base/scores"));
    cargo.env("CARGO_TARGET_DIR", &project.target);
    cargo
}

/// With the feature `online`, whether or not that is a default yet.
fn build_game(project: &Project, mut cargo: Command) -> Result<PathBuf> {
    cargo.args(["--features", "base-runtime/online"]);
    Ok(built::compile(project, cargo)?.program)
}

/// The next build must not change the rules under a running server. Each build has a copy of its
/// own, as several servers may be running.
fn set_aside(project: &Project, game: &Path) -> Result<PathBuf> {
    let built = game.metadata()?.modified()?;
    let built = built.duration_since(std::time::UNIX_EPOCH)?.as_nanos();
    let folder = project.target.join("xtask/scores");
    let copy = folder.join(format!("{}-{built}", project.name));
    let copy = copy.with_extension(EXE_EXTENSION);
    if !copy.exists() {
        fs::create_dir_all(&folder)?;
        let partial = folder.join(format!("partial-{}", std::process::id()));
        fs::copy(game, &partial)?;
        fs::rename(partial, &copy)?;
    }
    Ok(copy)
}

fn usual_data(project: &Project) -> Result<PathBuf> {
    let folder = project.root.join(USUAL_FOLDER);
    // Players' names do not belong in the repository.
    tools::write(folder.join(".gitignore"), "*\n")?;
    Ok(folder.join("scores.db"))
}

/// Whatever stops this process must stop the server, and not leave it holding its port.
#[cfg(unix)]
fn become_it(mut server: Command) -> Result<()> {
    use std::os::unix::process::CommandExt;
    Err(server.exec()).context("starting the server")
}

#[cfg(not(unix))]
fn become_it(mut server: Command) -> Result<()> {
    tools::run(&mut server)
}
