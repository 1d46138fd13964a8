//! What miniquad leaves out or gets wrong about a desktop's window. Each system has a file that
//! supplies the names listed below; `x11` documents them.

mod alert;
mod capture;
mod pacer;

#[cfg(target_os = "macos")]
mod cocoa;
#[cfg(windows)]
mod win32;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;

#[cfg(target_os = "macos")]
use cocoa as system;
#[cfg(windows)]
use win32 as system;
#[cfg(not(any(windows, target_os = "macos")))]
use x11 as system;

pub use alert::{alert, alert_on_failure, borrow_console};
pub use capture::Capture;
pub use pacer::Pacer;
pub use system::{allow_input_method, display_size, is_mistaken, key_by_place};
pub use system::{compose_key, compose_letter, maximise, poll, set_fullscreen, state};

use crate::kernel::Key;
use crate::platform::caps;
use macroquad::miniquad::{KeyMods, conf::Conf};
use std::cell::Cell;

/// Whether the window is the game's own to size, pace and put in fullscreen.
pub const IS_DESKTOP: bool = true;

/// The US cap of each key that types, at the index of its PC scan code.
#[cfg(not(target_os = "macos"))]
const SCAN_CODES: &[u8] = b"  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

thread_local! {
    static IS_OPEN: Cell<bool> = const { Cell::new(false) };
}

/// Call it just before the window opens, and what it returns just after.
pub fn watch_opening(config: &Conf) -> impl FnOnce() + use<> {
    let size = (config.window_width, config.window_height);
    system::expect_window();
    move || {
        system::adopt_window(size);
        IS_OPEN.set(true);
    }
}

/// What is printed on the player's own key. Without a window it is the US cap, so that tests give
/// the same result on every keyboard.
pub fn key_cap(key: Key) -> &'static str {
    if !IS_OPEN.get() {
        return key.cap();
    }
    caps::cap(key, |us_cap| system::typed_at(us_cap).map(capital))
}

/// What is on the clipboard, if this key asks for it: Ctrl+V, or Cmd+V on macOS.
pub fn pasted_by(key: Key, held: KeyMods) -> Option<String> {
    let commands = if cfg!(target_os = "macos") {
        held.logo
    } else {
        // Windows reports AltGr as Ctrl with Alt.
        held.ctrl && !held.alt
    };
    if commands && key_cap(key) == "V" {
        system::clipboard()
    } else {
        None
    }
}

/// ß has no capital of one letter, and stays as it is.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(capital), None) => capital,
        _ => letter,
    }
}
