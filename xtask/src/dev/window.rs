//! The game in a window of its own. It is told of news on its standard input, and answers on its output.

use super::assets::Assets;
use super::{Stage, tuning};
use crate::built::{self, Built};
use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Context, Result};
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(3);
/// `base/runtime/src/platform/native/dev.rs` puts it before each message.
const MARK: u8 = 0x1e;

pub struct Window<'a> {
    project: &'a Project,
    folder: PathBuf,
    flags: Vec<OsString>,
    game: Option<Game>,
}

struct Game {
    process: Child,
    /// It gets one each time that some news is on the screen.
    shown: Receiver<()>,
    /// That of the last news that it was sent.
    edition: u32,
}

impl<'a> Window<'a> {
    pub fn new(project: &'a Project, flags: Vec<OsString>) -> Result<Self> {
        Ok(Self {
            project,
            folder: project.scratch("dev")?,
            flags,
            game: None,
        })
    }
}

impl Stage for Window<'_> {
    /// Compiling the library as the program saves a second run of rustc, which is a sixth of a
    /// rebuild. That leaves out `src/main.rs`, so it must only call the library.
    fn build(&self) -> Result<Built> {
        let main: String = tools::read("src/main.rs")?.split_whitespace().collect();
        let is_a_stub = main.ends_with("fnmain(){game::main();}");
        let command = if is_a_stub {
            "rustc --lib --crate-type bin"
        } else {
            "build"
        };
        built::compile(self.project, cargo(command))
    }

    fn launch(&mut self, built: &Built) -> Result<()> {
        if let Some(old) = self.game.take() {
            retire(old.process)?;
        }
        // It runs as a copy, because Windows cannot rebuild a program that is running.
        let copy = self
            .folder
            .join(&self.project.name)
            .with_extension(EXE_EXTENSION);
        // macOS remembers a file's signature, and kills a program whose file was written over.
        tools::remove(&copy)?;
        fs::copy(&built.program, &copy)?;
        let mut process = Command::new(copy)
            .arg("--resume")
            .arg(self.folder.join("moment.json"))
            .arg("--data-dir")
            .arg(self.project.target.join("dev-saves"))
            .args(&self.flags)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("starting the game")?;
        let output = process.stdout.take().context("the game has no output")?;
        let (sender, shown) = mpsc::channel();
        thread::spawn(move || listen(output, &sender));
        self.game = Some(Game {
            process,
            shown,
            edition: 0,
        });
        Ok(())
    }

    /// A game that does not answer may be stuck on the very value that is being mended.
    fn send(&mut self, assets: &Assets) -> Result<bool> {
        let Some(Game {
            process: Child {
                stdin: Some(input), ..
            },
            shown,
            edition,
        }) = &mut self.game
        else {
            return Ok(false);
        };
        let path = assets
            .folder
            .join(format!("news-{}.json", assets.log.edition));
        tools::write(&path, assets.log.news_since(*edition))?;
        *edition = assets.log.edition;
        shown.try_iter().for_each(drop);
        Ok(writeln!(input, "{}", path.display()).is_ok() && shown.recv_timeout(PATIENCE).is_ok())
    }

    fn is_wanted(&mut self) -> Result<bool> {
        let Some(game) = &mut self.game else {
            return Ok(true);
        };
        match game.process.try_wait()? {
            Some(status) if status.success() => return Ok(false),
            Some(status) => {
                eprintln!("The game stopped ({status}). Fix it and save, to go on from there.");
                self.game = None;
            }
            None => {}
        }
        Ok(true)
    }
}

/// Passes on whatever else the game prints.
fn listen(output: ChildStdout, shown: &Sender<()>) {
    for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
        let mut parts = line.splitn(2, |&byte| byte == MARK);
        let printed = parts.next().unwrap_or_default();
        let mut out = io::stdout().lock();
        _ = out.write_all(printed);
        match parts.next() {
            None => _ = writeln!(out),
            Some(b"\"shown\"") => _ = shown.send(()),
            Some(message) => {
                if let Err(why) = tuning::write_back(message) {
                    eprintln!("error: {why:#}");
                }
            }
        }
    }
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
