//! From the command line to a running game, and from its end to an exit code.

use super::flags::{Flags, HELP};
use super::session::Session;
use super::{Game, Options, transfer, windowed};
use crate::kernel::{Background, Document, encode};
use crate::keys::meta;
use crate::platform::{self, MemoryStorage};
use crate::services::{replay::Replay, telemetry::FileSink};
use std::{ffi::OsString, sync::Arc};

const LOG_BYTES: u64 = 4 << 20;

/// Does what `arguments` ask. A failure is one line and a non-zero exit.
pub fn run(options: Options, arguments: Vec<OsString>) {
    if let Err(why) = Flags::parse(arguments).and_then(|flags| dispatch(options, flags)) {
        exit(Err(why));
    }
}

pub(super) fn exit(outcome: Result<(), String>) {
    if let Err(why) = &outcome {
        platform::log(&format!("error: {}", why.replace(char::is_control, " ")));
    }
    platform::exit(outcome.is_err().into());
}

fn dispatch(mut options: Options, flags: Flags) -> Result<(), String> {
    if flags.help || flags.version {
        let usage = if flags.help {
            format!("\n\nUsage: {} [FLAGS]\n\n{HELP}", meta::NAME)
        } else {
            String::new()
        };
        platform::print(&format!("{} {}{usage}", meta::TITLE, meta::VERSION));
        return Ok(());
    }
    if flags.export_save || flags.import_save.is_some() {
        return transfer::run(
            &flags,
            options
                .storage
                .unwrap_or_else(|| platform::storage(flags.data_dir.as_deref())),
        );
    }
    let replay = flags.replay.as_deref().map(|path| {
        let text = platform::read_file(path, Replay::MAX_BYTES);
        text.and_then(|text| Replay::parse(&text))
            .map_err(|why| format!("{}: {why}", path.display()))
    });
    let replay = replay.transpose()?;
    if let Some(path) = flags.log.clone() {
        options.sink = Arc::new(FileSink {
            path: platform::from_launch_folder(&path),
            max_bytes: LOG_BYTES,
        });
    }
    if flags.headless {
        Session::start(launch(options, &flags), flags, replay)?.run_headless()
    } else {
        platform::open_window(async move { exit(windowed::run(options, flags, replay).await) })
    }
}

/// Fills in the platform's own services. With a window, call it once that is open.
pub(super) fn launch(mut options: Options, flags: &Flags) -> Game {
    if flags.replay.is_some() {
        options.storage = Some(Arc::new(MemoryStorage::default()));
    } else if !flags.headless || flags.data_dir.is_some() {
        options
            .storage
            .get_or_insert_with(|| platform::storage(flags.data_dir.as_deref()));
    }
    if flags.unattended() {
        options.background = Background::KeepRunning;
    }
    options.seed = flags
        .seed
        .or(options.seed)
        .or_else(|| Some(platform::unix_time()));
    options.locale = options.locale.or_else(platform::locale);
    let mut game = Game::new(options);
    game.cx.i18n.lang = flags.lang.unwrap_or(game.cx.i18n.lang);
    game.cx.run.bot = flags.bot;
    report_panics(&game, flags);
    game
}

fn report_panics(game: &Game, flags: &Flags) {
    let (telemetry, tape) = (game.cx.telemetry.clone(), game.cx.run.tape.clone());
    let (folder, replaying) = (flags.data_dir.clone(), flags.replay.is_some());
    platform::on_panic(move |message| {
        telemetry.capture_error(message, "panic");
        let Some(tape) = tape
            .try_lock()
            .ok()
            .filter(|tape| tape.steps() > 0 && !replaying)
        else {
            return;
        };
        let text = encode(&*tape).map_err(|why| why.to_string());
        platform::log(&match text
            .and_then(|text| platform::leave_crash_replay(folder.as_deref(), &text))
        {
            Ok(place) => format!(
                "The {} steps that led here are in {place}; --replay plays them.",
                tape.steps()
            ),
            Err(why) => format!("The replay of this run could not be kept: {why}"),
        });
    });
}
