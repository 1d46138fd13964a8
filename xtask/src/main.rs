//! `cargo xtask`: checking, packaging and shipping the game. Each command is one file or folder.

mod apk;
mod archive;
mod base;
mod built;
mod check;
mod clip;
mod desktop;
mod dev;
mod files;
mod git;
mod icon;
mod lines;
mod lints;
mod new;
mod notices;
mod project;
mod publish;
mod rustflags;
mod scores;
mod template; // template only
mod tools;
mod update;
mod web;

use anyhow::{Result, bail};
use lexopt::{Arg, Parser};
use project::Project;
use std::process::ExitCode;

struct Task {
    name: &'static str,
    flags: &'static str,
    about: &'static str,
    run: fn(&Project, Parser) -> Result<()>,
}

#[rustfmt::skip]
const TASKS: &[Task] = &[
    Task { name: "new", flags: "NAME [--title T] [--id ID] [--starter S]", about: "makes this checkout your game", run: new::run },
    Task { name: "update", flags: "[SOURCE] [--allow-older]", about: "merges a newer base into your game", run: update::run },
    Task { name: "dev", flags: "[--web [--lan]] [GAME FLAGS]", about: "shows each saved file in the running game, at the same moment", run: dev::run },
    Task { name: "clip", flags: "REPLAY [--from SECONDS] [--to SECONDS] [--cover SECONDS] [--lang CODE]", about: "a GIF and a cover picture for itch.io", run: clip::run },
    Task { name: "check", flags: "[GATE...]", about: "format, lints, tests and the window, web and APK gates", run: check::run },
    Task { name: "lines", flags: "", about: "dist/lines.csv, the conversations for translators", run: lines::run },
    Task { name: "web", flags: "[--serve]", about: "dist/web/ and a zip for itch.io", run: web::run },
    Task { name: "apk", flags: "[--release] [--bundle] [--install] [--abi LIST]", about: "a signed Android package, or an app bundle for Google Play", run: apk::run },
    Task { name: "desktop", flags: "[--target TRIPLE]", about: "a release archive for this OS, or for Windows", run: desktop::run },
    Task { name: "scores", flags: "[--port N] [--data FILE] [--remove ID] [--backup FILE] [--package]", about: "the server for online scores, on 127.0.0.1", run: scores::run },
    Task { name: "publish", flags: "USER/GAME [--dry-run]", about: "pushes dist/ to itch.io with butler", run: publish::run },
    Task { name: "bench", flags: "[assets|build|lights|motion|progress|scores|sound|web]", about: "the ratios in docs/performance.md and docs/sound-devices.md", run: template::bench }, // template only
    Task { name: "media", flags: "", about: "the README's pictures", run: template::media }, // template only
];

fn main() -> ExitCode {
    match dispatch(Parser::from_env()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(mut arguments: Parser) -> Result<()> {
    let wants_help = std::env::args_os().any(|argument| argument == "--help" || argument == "-h");
    let name = match arguments.next()? {
        Some(Arg::Value(name)) if !wants_help => name,
        _ => {
            print_help();
            return Ok(());
        }
    };
    let Some(task) = TASKS.iter().find(|task| name == task.name) else {
        bail!("there is no command {name:?}; see cargo xtask --help");
    };
    // Before the project is read, as its manifests may be half changed.
    if files::Job::finish_interrupted(&std::env::current_dir()?, task.name)? {
        return Ok(());
    }
    let project = Project::read()?;
    std::env::set_current_dir(&project.root)?;
    (task.run)(&project, arguments)
}

fn print_help() {
    for task in TASKS {
        println!("cargo xtask {} {}", task.name, task.flags);
        println!("    {}", task.about);
    }
}
