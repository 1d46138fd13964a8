//! Ctrl+C and SIGTERM end the game as Quit does, so that the save and `--record` are written.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// A game stuck in a loop never gets to look at the flag.
const PATIENCE: Duration = Duration::from_secs(3);
/// What a shell reports after Ctrl+C.
const INTERRUPTED: i32 = 130;

static ASKED: AtomicBool = AtomicBool::new(false);

/// It does nothing if the program has a handler already.
pub fn watch_for_stop() {
    let handler = || {
        ask_to_stop();
        std::thread::sleep(PATIENCE);
        std::process::exit(INTERRUPTED);
    };
    ctrlc::set_handler(handler).ok();
}

/// The game saves and ends in its next frame.
pub fn ask_to_stop() {
    ASKED.store(true, Relaxed);
}

/// Whether the system or the user has asked the process to end.
pub fn asked_to_stop() -> bool {
    ASKED.load(Relaxed)
}
