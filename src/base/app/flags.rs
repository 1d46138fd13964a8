//! The command line. On the web the same flags arrive as query parameters.

use crate::keys::Lang;
use lexopt::prelude::*;
use std::{ffi::OsString, path::PathBuf};

pub const HELP: &str = "  --seed N            the first run's seed
  --scene NAME        start in this scene: title, play, pause, game_over...
  --lang CODE         use this language, without storing the choice
  --data-dir DIR      keep saves here instead of in the user's data folder
  --headless          no window or sound, as fast as possible; saves stay in memory without --data-dir
  --bot               a built-in player plays, run after run; on a copy of the save without --data-dir
  --steps N           stop after N fixed steps and print the status line
  --screenshot FILE   write the last frame as a PNG
  --record FILE       on exit, write the last run, if one was played, as a replay
  --replay FILE       play a replay, print the status line, and fail if it ends differently
  --drive             hold the clock and obey JSON lines on standard input
  --export-save       print the save as JSON
  --import-save FILE  migrate a file and store it as the save, keeping the old one
  --log FILE          append telemetry to FILE as JSON lines
  --help, --version";

#[derive(Clone, Default)]
pub struct Flags {
    pub seed: Option<u64>,
    pub scene: Option<String>,
    pub lang: Option<Lang>,
    pub data_dir: Option<PathBuf>,
    pub headless: bool,
    pub bot: bool,
    pub steps: Option<u64>,
    pub screenshot: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub replay: Option<PathBuf>,
    pub drive: bool,
    pub export_save: bool,
    pub import_save: Option<PathBuf>,
    pub log: Option<PathBuf>,
    pub help: bool,
    pub version: bool,
    /// How `cargo xtask dev` hands a game on to its next build.
    #[cfg(debug_assertions)]
    pub resume: Option<PathBuf>,
}

impl Flags {
    pub fn parse(arguments: Vec<OsString>) -> Result<Self, String> {
        let flags = Self::read(lexopt::Parser::from_args(arguments))
            .map_err(|why| format!("{why}; see --help"))?;
        let has_an_end = flags.steps.is_some() || flags.replay.is_some() || flags.drive;
        let plays =
            !(flags.help || flags.version || flags.export_save || flags.import_save.is_some());
        let conflicts = [
            (
                flags.headless && plays && !has_an_end,
                "--headless needs --steps, --replay or --drive, or it would never end",
            ),
            (
                flags.headless && flags.screenshot.is_some(),
                "--screenshot needs a window; leave out --headless",
            ),
            (
                flags.replay.is_some() && (flags.bot || flags.scene.is_some()),
                "--replay cannot go with --bot or --scene",
            ),
            (
                flags.drive && flags.steps.is_some(),
                "--drive cannot go with --steps; send an advance message",
            ),
        ];
        for (conflict, why) in conflicts {
            if conflict {
                return Err(why.into());
            }
        }
        Ok(flags)
    }

    /// A game that nobody is at the controls of does not wait for the window's focus.
    pub fn unattended(&self) -> bool {
        self.bot || self.drive || self.replay.is_some() || self.steps.is_some()
    }

    fn read(mut parser: lexopt::Parser) -> Result<Self, lexopt::Error> {
        let mut flags = Self::default();
        while let Some(argument) = parser.next()? {
            match argument {
                Long("seed") => flags.seed = Some(number(&mut parser, "--seed")?),
                Long("scene") => flags.scene = Some(parser.value()?.string()?),
                Long("lang") => flags.lang = Some(language(&parser.value()?.string()?)?),
                Long("data-dir") => flags.data_dir = Some(parser.value()?.into()),
                Long("headless") => flags.headless = true,
                Long("bot") => flags.bot = true,
                Long("steps") => flags.steps = Some(number(&mut parser, "--steps")?),
                Long("screenshot") => flags.screenshot = Some(parser.value()?.into()),
                Long("record") => flags.record = Some(parser.value()?.into()),
                Long("replay") => flags.replay = Some(parser.value()?.into()),
                Long("drive") => flags.drive = true,
                Long("export-save") => flags.export_save = true,
                Long("import-save") => flags.import_save = Some(parser.value()?.into()),
                Long("log") => flags.log = Some(parser.value()?.into()),
                Long("help") | Short('h') => flags.help = true,
                Long("version") | Short('V') => flags.version = true,
                #[cfg(debug_assertions)]
                Long("resume") => flags.resume = Some(parser.value()?.into()),
                _ => return Err(argument.unexpected()),
            }
        }
        Ok(flags)
    }
}

fn number(parser: &mut lexopt::Parser, flag: &str) -> Result<u64, lexopt::Error> {
    let value = parser.value()?.string()?;
    value
        .parse()
        .map_err(|_| format!("{flag} takes a whole number from 0 up, not {value:?}").into())
}

fn language(code: &str) -> Result<Lang, String> {
    let codes = || {
        Lang::ALL
            .iter()
            .map(|lang| lang.code())
            .collect::<Vec<_>>()
            .join(", ")
    };
    Lang::matching(code)
        .ok_or_else(|| format!("there is no language {code:?}; there are {}", codes()))
}
