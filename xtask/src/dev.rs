//! `cargo xtask dev`: rebuilds on every change, and the new build takes over where the old one was.
//! The game's half of the handover is `src/base/app/resume.rs`.

use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Context, Result};
use lexopt::Parser;
use notify::{Event, RecursiveMode, Watcher};
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const FOLDERS: [&str; 3] = ["src", "assets", "codegen"];
const FILES: [&str; 2] = ["Cargo.toml", "build.rs"];
/// An editor saves in several operations.
const SETTLING: Duration = Duration::from_millis(50);

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let flags: Vec<OsString> = arguments.raw_args()?.filter(|flag| flag != "--").collect();
    let (changed, changes) = mpsc::channel();
    let root = project.root.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| {
            !event.kind.is_access() && event.paths.iter().any(|path| is_source(&root, path))
        }) {
            _ = changed.send(());
        }
    })?;
    // Editors replace a file to save it, so it is the folder that must be watched.
    watcher.watch(&project.root, RecursiveMode::NonRecursive)?;
    FOLDERS.iter().try_for_each(|folder| {
        watcher.watch(&project.root.join(folder), RecursiveMode::Recursive)
    })?;

    let folder = project.scratch("dev")?;
    let mut game: Option<Child> = None;
    loop {
        match tools::run(&mut cargo("build")) {
            Ok(()) => game = Some(take_over(project, &folder, game, &flags)?),
            Err(_) => eprintln!("That did not build. Save again to retry."),
        }
        while changes.recv_timeout(SETTLING) == Err(RecvTimeoutError::Timeout) {
            match game.as_mut().map(Child::try_wait).transpose()?.flatten() {
                Some(status) if status.success() => return Ok(()),
                Some(status) => {
                    eprintln!("The game stopped ({status}). Save a file to start it again.");
                    game = None;
                }
                None => {}
            }
        }
        while changes.recv_timeout(SETTLING).is_ok() {}
    }
}

/// Hidden files and `name~` are editors' own.
fn is_source(root: &Path, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let watched = FOLDERS
        .iter()
        .chain(&FILES)
        .any(|source| path.starts_with(root.join(source)));
    watched && !name.starts_with(['.', '#']) && !name.ends_with('~')
}

fn take_over(
    project: &Project,
    folder: &Path,
    old: Option<Child>,
    flags: &[OsString],
) -> Result<Child> {
    if let Some(mut old) = old {
        // This closes its standard input, which asks it to write down the moment and quit.
        old.wait()?;
    }
    // It runs as a copy, because Windows cannot rebuild a program that is running.
    let copy = folder.join(&project.name).with_extension(EXE_EXTENSION);
    fs::copy(
        project
            .target
            .join("debug")
            .join(&project.name)
            .with_extension(EXE_EXTENSION),
        &copy,
    )?;
    let mut game = Command::new(copy);
    game.arg("--resume")
        .arg(folder.join("moment.json"))
        .arg("--data-dir")
        .arg(project.target.join("dev-saves"));
    game.args(flags)
        .stdin(Stdio::piped())
        .spawn()
        .context("starting the game")
}
