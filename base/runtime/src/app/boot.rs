//! From the command line to a running game, and from its end to an exit code.

use super::flags::{self, Flags};
use super::session::Session;
use super::window_size::WindowSize;
use super::{App, Options, storage, transfer, windowed};
use crate::kernel::Background;
use crate::pack::meta;
use crate::platform::{self, Placement};
use crate::services::{recording::Recording, telemetry::FileSink};
use crate::shell::front;
use std::{ffi::OsString, path::Path, sync::Arc};

const LOG_BYTES: u64 = 4 << 20;

/// Does what `arguments` ask. A failure is one line and a non-zero exit.
pub fn run(mut options: Options, arguments: Vec<OsString>) {
    (front().configure)(&mut options);
    if !arguments.is_empty() {
        platform::borrow_console();
    }
    if let Err(why) = Flags::parse(arguments).and_then(|flags| dispatch(options, flags)) {
        exit(Err(why));
    }
}

pub(super) fn exit(outcome: Result<(), String>) {
    if let Err(why) = &outcome {
        platform::log(&format!("error: {}", why.replace(char::is_control, " ")));
        platform::alert(why);
    }
    platform::exit(outcome.is_err().into());
}

fn dispatch(mut options: Options, mut flags: Flags) -> Result<(), String> {
    // A link cannot have these flags, nor `--log`, so the web build is spared their code.
    let has_a_terminal = !platform::FLAGS_COME_FROM_A_LINK;
    if has_a_terminal && (flags.help || flags.version) {
        platform::print(&format!("{} {}", meta().title, meta().version));
        if flags.help {
            platform::print(&flags::help());
        }
        return Ok(());
    }
    #[cfg(feature = "online")]
    if has_a_terminal && (flags.boards || flags.check_score) {
        return super::checking::run(&flags);
    }
    if flags.export_save || flags.import_save.is_some() {
        let storage = options
            .storage
            .unwrap_or_else(|| platform::storage(flags.data_dir.as_deref()));
        transfer::run(&flags, storage)?;
        platform::end_without_a_window();
        return Ok(());
    }
    let replay = flags.load_replay()?;
    if has_a_terminal && let Some(path) = &flags.log {
        options.sink = Arc::new(FileSink {
            path: path.clone(),
            max_bytes: LOG_BYTES,
        });
    }
    platform::watch_for_stop();
    if flags.headless {
        Session::start(launch(options, &flags), flags, replay)?.run_headless()?;
        platform::end_without_a_window();
        Ok(())
    } else {
        open_window(options, flags, replay)
    }
}

fn open_window(
    mut options: Options,
    flags: Flags,
    replay: Option<Recording>,
) -> Result<(), String> {
    let mut placement = last_placement(&flags);
    let mut follow_size = None;
    // A script's window is always the same, and it has nobody to close a message box.
    if platform::IS_DESKTOP && !flags.unattended() {
        platform::alert_on_failure();
        let storage = storage::choose(options.storage.take(), &flags);
        options.storage = Some(storage.clone());
        let size = WindowSize::recall(storage);
        placement = placement.or(size.placement());
        follow_size = Some(size.into_follower());
    }
    let game = async move { exit(windowed::run(options, flags, replay, follow_size).await) };
    platform::open_window_at(placement, game)
}

/// Under `cargo xtask dev`, where the last build's window was.
#[cfg_attr(not(debug_assertions), allow(unused_variables))]
fn last_placement(flags: &Flags) -> Option<Placement> {
    #[cfg(debug_assertions)]
    if let Some(file) = &flags.resume {
        return super::resume::Moment::read(file)?.window();
    }
    None
}

/// Fills in the platform's own services. With a window, call it once that is open.
pub(super) fn launch(mut options: Options, flags: &Flags) -> App {
    let storage = storage::choose(options.storage.take(), flags);
    options.storage = Some(storage.clone());
    if flags.unattended() {
        options.background = Background::KeepRunning;
    }
    #[cfg(feature = "online")]
    if !flags.unattended() && flags.screenshot.is_none() {
        let internet = Box::new(platform::network::Internet);
        options.network.get_or_insert(internet);
    }
    // A script gets the same run each time.
    let is_scripted = flags.steps.is_some() || flags.screenshot.is_some();
    let usual_seed = if is_scripted {
        0
    } else {
        platform::unix_time()
    };
    options.seed = flags.seed.or(options.seed).or(Some(usual_seed));
    options.date = flags.date.or(options.date);
    options.build = format!("{} {}", options.build, platform::build_stamp());
    options.locale = options.locale.or_else(platform::locale);
    let mut game = App::new(options);
    if let Some(lang) = flags.lang {
        game.cx.i18n.lang = lang;
    }
    game.cx.run.bot = flags.bot;
    if flags.asks_for_a_new_run() && !flags.is_resuming() {
        game.cx.abandon_run();
        game.cx.run.overlay.clone_from(&flags.start);
    }
    storage::warn(&*storage, flags, &mut game.cx.toasts);
    report_panics(&game, flags);
    game
}

fn report_panics(game: &App, flags: &Flags) {
    let telemetry = game.cx.telemetry.clone();
    let tape = game.cx.run.tape.clone();
    let folder = flags.data_dir.clone();
    let replaying = flags.replay.is_some();
    platform::on_panic(move |message| {
        telemetry.capture_error(message, "panic");
        let Some(tape) = tape.try_lock() else { return };
        let recording = &tape.recording;
        if recording.is_whole() && !recording.is_empty() && !replaying {
            leave_crash_replay(recording, folder.as_deref());
        }
    });
}

fn leave_crash_replay(replay: &Recording, folder: Option<&Path>) {
    let steps = replay.steps();
    let message = match platform::leave_crash_replay(folder, &replay.to_text()) {
        Ok(place) => {
            format!("The {steps} steps that led here are in {place}; --replay plays them.")
        }
        Err(why) => format!("The replay of this run could not be kept: {why}"),
    };
    platform::log(&message);
}
