//! The command line. On the web the same flags arrive as query parameters, and a bad one is
//! passed over.

use crate::kernel::Date;
use crate::pack::{LangId, meta};
use crate::platform;
use crate::rules::rules;
use crate::services::recording::Recording;
use crate::services::run::lay_over;
use crate::shell::front;
use crate::stage::Scenes;
use lexopt::prelude::*;
use std::{ffi::OsString, path::PathBuf};

const HELP: &str = "  --seed N            the first run's seed
  --start JSON        fields to lay over the first run's Start, such as {\"wave\":5}
  --date YYYY-MM-DD   what the game takes today to be
  --scene NAME        start in this scene
  --lang CODE         use this language, without storing the choice
  --data-dir DIR      keep saves here instead of in the user's data folder
  --headless          no window or sound, as fast as possible; saves stay in memory without --data-dir
  --bot               a built-in player plays, run after run
  --steps N           stop after N fixed steps and print the status line
  --screenshot FILE   write the last frame as a PNG
  --record FILE       on exit, write the last run, if one was played, as a replay
  --replay FILE       play a replay, print the status line, and fail if it ends differently
  --drive             hold the clock and obey JSON lines on standard input
  --export-save       print the save as JSON
  --import-save FILE  migrate a file and store it as the save, keeping the old one
  --log FILE          append telemetry to FILE as JSON lines
  --help, --version

With --seed, --start, --date, --bot, --steps or --screenshot, the game plays on a copy of the save
unless --data-dir is given.";

pub fn help() -> String {
    let routes = front().all_routes().into_iter();
    let scenes = Vec::from_iter(routes.map(|route| route.name)).join(", ");
    let name = meta().name;
    format!("\nUsage: {name} [FLAGS]\n\n{HELP}\n\nThe scenes are {scenes}.")
}

#[derive(Clone, Default)]
pub struct Flags {
    pub seed: Option<u64>,
    pub start: Option<serde_json::Value>,
    pub date: Option<Date>,
    pub scene: Option<String>,
    pub lang: Option<LangId>,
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
    /// These two are for the score server.
    #[cfg(feature = "online")]
    pub boards: bool,
    #[cfg(feature = "online")]
    pub check_score: bool,
    /// How `cargo xtask dev` hands a game on to its next build.
    #[cfg(debug_assertions)]
    pub resume: Option<PathBuf>,
}

impl Flags {
    pub fn parse(arguments: Vec<OsString>) -> Result<Self, String> {
        if platform::FLAGS_COME_FROM_A_LINK {
            return Ok(Self::parse_what_works(arguments));
        }
        let flags = Self::read(&arguments).map_err(|why| format!("{why}; see --help"))?;
        match flags.conflict() {
            Some((_, why)) => Err(why.into()),
            None => Ok(flags),
        }
    }

    /// Reads the file that `--replay` names.
    pub fn load_replay(&mut self) -> Result<Option<Recording>, String> {
        let Some(path) = &self.replay else {
            return Ok(None);
        };
        let replay = platform::read_file(path, Recording::MAX_BYTES)
            .and_then(|text| Recording::parse(&text))
            .map_err(|why| format!("{}: {why}", path.display()));
        match replay {
            // Without a window there would be nothing left to do.
            Err(why) if !self.headless => {
                forgive(why)?;
                self.replay = None;
                Ok(None)
            }
            replay => replay.map(Some),
        }
    }

    /// Each argument is a whole flag, such as `--seed=7`.
    fn parse_what_works(mut arguments: Vec<OsString>) -> Self {
        arguments.retain(|argument| {
            let alone = Self::read(std::slice::from_ref(argument));
            alone.inspect_err(|why| warn(&why.to_string())).is_ok()
        });
        loop {
            let flags = Self::read(&arguments).unwrap_or_default();
            let Some((culprit, why)) = flags.conflict() else {
                return flags;
            };
            warn(why);
            arguments.retain(|argument| !argument.to_string_lossy().starts_with(culprit));
        }
    }

    /// A flag that cannot go with the rest, and why.
    fn conflict(&self) -> Option<(&'static str, &'static str)> {
        let has_an_end = self.steps.is_some() || self.replay.is_some() || self.drive;
        let plays = !(self.help || self.version || self.export_save || self.import_save.is_some());
        let conflicts = [
            (
                self.headless && plays && !has_an_end,
                "--headless",
                "--headless needs --steps, --replay or --drive, or it would never end",
            ),
            (
                self.headless && self.screenshot.is_some(),
                "--screenshot",
                "--screenshot needs a window; leave out --headless",
            ),
            (
                self.replay.is_some() && (self.bot || self.scene.is_some()),
                "--replay",
                "--replay cannot go with --bot or --scene",
            ),
            (
                self.drive && self.steps.is_some(),
                "--steps",
                "--drive cannot go with --steps; send an advance message",
            ),
        ];
        let (_, culprit, why) = conflicts.into_iter().find(|&(holds, ..)| holds)?;
        Some((culprit, why))
    }

    /// A game that nobody is at the controls of does not wait for the window's focus.
    pub fn unattended(&self) -> bool {
        self.bot || self.drive || self.replay.is_some() || self.steps.is_some()
    }

    /// A trial must not cost the player their run, or add to their progress.
    pub fn plays_on_a_copy(&self) -> bool {
        let is_trial = self.asks_for_a_new_run()
            || self.date.is_some()
            || self.bot
            || self.steps.is_some()
            || self.screenshot.is_some()
            || self.scene.as_deref().is_some_and(is_for_a_trial);
        is_trial && self.data_dir.is_none()
    }

    pub fn asks_for_a_new_run(&self) -> bool {
        self.seed.is_some() || self.start.is_some()
    }

    /// True under `cargo xtask dev`, from its second build on.
    pub fn is_resuming(&self) -> bool {
        #[cfg(debug_assertions)]
        if let Some(file) = &self.resume {
            return platform::dev::read(file).is_some();
        }
        false
    }

    fn read(arguments: &[OsString]) -> Result<Self, lexopt::Error> {
        let mut parser = lexopt::Parser::from_args(arguments);
        let mut flags = Self::default();
        while let Some(argument) = parser.next()? {
            match argument {
                Long("seed") => flags.seed = Some(number(&mut parser, "--seed")?),
                Long("start") => flags.start = Some(start(&parser.value()?.string()?)?),
                Long("date") => flags.date = Some(date(&parser.value()?.string()?)?),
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
                #[cfg(feature = "online")]
                Long("boards") => flags.boards = true,
                #[cfg(feature = "online")]
                Long("check-score") => flags.check_score = true,
                #[cfg(debug_assertions)]
                Long("resume") => flags.resume = Some(parser.value()?.into()),
                _ => return Err(argument.unexpected()),
            }
        }
        Ok(flags)
    }
}

/// For a flag that cannot be obeyed. That ends a command line, but a link still opens the game.
pub fn forgive(why: String) -> Result<(), String> {
    if !platform::FLAGS_COME_FROM_A_LINK {
        return Err(why);
    }
    warn(&why);
    Ok(())
}

fn warn(why: &str) {
    platform::log(&format!("A query parameter is passed over: {why}"));
}

fn number(parser: &mut lexopt::Parser, flag: &str) -> Result<u64, lexopt::Error> {
    let value = parser.value()?.string()?;
    value
        .parse()
        .map_err(|_| format!("{flag} takes a whole number from 0 up, not {value:?}").into())
}

fn start(text: &str) -> Result<serde_json::Value, String> {
    let fields = text
        .parse()
        .map_err(|why| format!("--start takes JSON: {why}"))?;
    lay_over(&*rules().first_start(0), &fields).map_err(|why| format!("--start: {why}"))?;
    Ok(fields)
}

fn date(text: &str) -> Result<Date, String> {
    text.parse().map_err(|why| format!("--date: {why}"))
}

fn is_for_a_trial(scene: &str) -> bool {
    covers_the_run(scene) || Scenes::new(front().all_routes()).sets_up(scene)
}

/// A screen such as the game's ending opens over a run that goes on with nobody at the controls.
fn covers_the_run(scene: &str) -> bool {
    let route = front().routes.iter().find(|route| route.name == scene);
    let under = route.and_then(|route| route.over);
    under.is_some_and(|under| under == front().play || covers_the_run(under))
}

fn language(code: &str) -> Result<LangId, String> {
    let codes = || Vec::from_iter(LangId::all().map(LangId::code)).join(", ");
    LangId::matching(code)
        .ok_or_else(|| format!("there is no language {code:?}; there are {}", codes()))
}
