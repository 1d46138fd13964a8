//! A release build on Windows has no console, so by itself it would fail without a word.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_WATCHED: AtomicBool = AtomicBool::new(false);

/// Says that a person is waiting for a window. A script must not be left waiting on a message box.
pub fn alert_on_failure() {
    IS_WATCHED.store(true, Relaxed);
}

/// Tells why the game is ending, in a message box, where the log alone would not be seen.
#[cfg(windows)]
pub fn alert(why: &str) {
    if !cfg!(debug_assertions) && (IS_WATCHED.load(Relaxed) || has_no_log()) {
        super::win32::show_error(why);
    }
}

/// Prints to the console that the game was started from, if there is one.
#[cfg(windows)]
pub fn borrow_console() {
    if has_no_log() {
        super::win32::attach_parent_console();
    }
}

#[cfg(windows)]
fn has_no_log() -> bool {
    use std::os::windows::io::AsRawHandle;
    std::io::stderr().as_raw_handle().is_null()
}

#[cfg(not(windows))]
pub fn alert(_why: &str) {}

#[cfg(not(windows))]
pub fn borrow_console() {}
