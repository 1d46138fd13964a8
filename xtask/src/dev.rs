//! `cargo xtask dev`: rebuilds on every change, and the new build takes over where the old one was.
//! The game's half of the handover is `base/runtime/src/app/resume`.

use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Context, Result};
use lexopt::Parser;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::sleep;
use std::time::{Duration, Instant};

const FOLDERS: [&str; 3] = ["src", "assets", "base"];
const FILES: [&str; 2] = ["Cargo.toml", "build.rs"];
/// An editor saves in several operations.
const SETTLING: Duration = Duration::from_millis(50);
const PATIENCE: Duration = Duration::from_secs(3);

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let flags: Vec<OsString> = arguments.raw_args()?.filter(|flag| flag != "--").collect();
    let (_watcher, changes) = watch(&project.root)?;
    let folder = project.scratch("dev")?;
    let mut game: Option<Child> = None;
    loop {
        match build(project) {
            Ok(built) => game = Some(take_over(project, &built, &folder, game, &flags)?),
            Err(_) => eprintln!("That did not build. Save again to retry."),
        }
        // Until the next change, keep an eye on the game.
        while changes.recv_timeout(SETTLING) == Err(RecvTimeoutError::Timeout) {
            let Some(running) = &mut game else {
                continue;
            };
            let Some(status) = running.try_wait()? else {
                continue;
            };
            if status.success() {
                return Ok(());
            }
            eprintln!("The game stopped ({status}). Fix it and save, to go on from there.");
            game = None;
        }
        // Then wait for the changes to stop.
        while changes.recv_timeout(SETTLING).is_ok() {}
    }
}

/// Gives the program. Compiling the library as the program saves a second run of rustc, which
/// is a sixth of a rebuild. That leaves out `src/main.rs`, so it must only call the library.
fn build(project: &Project) -> Result<PathBuf> {
    let main: String = tools::read("src/main.rs")?.split_whitespace().collect();
    let (command, name) = if main.ends_with("fnmain(){game::main();}") {
        ("rustc --lib --crate-type bin", "game")
    } else {
        ("build", project.name.as_str())
    };
    tools::run(&mut cargo(command))?;
    let program = project.target.join("debug").join(name);
    Ok(program.with_extension(EXE_EXTENSION))
}

/// The receiver gets a message for each change to a source file, for as long as the watcher lives.
fn watch(root: &Path) -> Result<(RecommendedWatcher, Receiver<()>)> {
    let (changed, changes) = mpsc::channel();
    let own_root = root.to_owned();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let Ok(event) = event else {
            return;
        };
        if !event.kind.is_access() && event.paths.iter().any(|path| is_source(&own_root, path)) {
            _ = changed.send(());
        }
    })?;
    // Editors replace a file to save it, so it is the folder that must be watched.
    watcher.watch(root, RecursiveMode::NonRecursive)?;
    for folder in FOLDERS {
        watcher.watch(&root.join(folder), RecursiveMode::Recursive)?;
    }
    Ok((watcher, changes))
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
    built: &Path,
    folder: &Path,
    old: Option<Child>,
    flags: &[OsString],
) -> Result<Child> {
    if let Some(old) = old {
        retire(old)?;
    }
    // It runs as a copy, because Windows cannot rebuild a program that is running.
    let copy = folder.join(&project.name).with_extension(EXE_EXTENSION);
    // macOS remembers a file's signature, and kills a program whose file was written over.
    tools::remove(&copy)?;
    fs::copy(built, &copy)?;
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

/// Closing a game's standard input asks it to write down the moment and quit.
fn retire(mut game: Child) -> Result<()> {
    drop(game.stdin.take());
    let asked = Instant::now();
    while game.try_wait()?.is_none() {
        // It can be stuck before it has begun to listen, as in the first scene's `create`.
        if asked.elapsed() > PATIENCE {
            game.kill()?;
        }
        sleep(Duration::from_millis(2));
    }
    Ok(())
}
