//! Linux, macOS and Windows.

mod pads;
mod stopping;
pub(super) mod windowing;

pub use super::native::browserless::*;
pub use super::native::{HAS_THREADS, Inbox, is_audio_panic, local_time, locale, speaker};
pub use super::native::{read_file, write_file, write_screenshot};
pub use pads::Host;
pub use stopping::{asked_to_stop, watch_for_stop};
pub use windowing::{display_size, key_cap, set_fullscreen};

use super::{Storage, crash, native};
use crate::pack::meta;
use macroquad::math::Vec2;
use macroquad::miniquad::conf::{Icon, LinuxBackend, WaylandDecorations};
use std::cell::Cell;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

/// Whether menus offer Quit.
pub const CAN_QUIT: bool = true;
/// Whether the settings offer fullscreen.
pub const HAS_FULLSCREEN: bool = true;

/// The flags, without the program's name.
pub fn arguments() -> Vec<OsString> {
    std::env::args_os().skip(1).collect()
}

/// The real storage: in `folder` if the user named one.
pub fn storage(folder: Option<&Path>) -> Arc<dyn Storage> {
    Arc::new(native::DiskStorage::new(&data_folder(folder)))
}

fn data_folder(chosen: Option<&Path>) -> PathBuf {
    chosen.map_or_else(
        || dirs::data_dir().unwrap_or_default().join(meta().app_id),
        Path::to_owned,
    )
}

/// Differs from one build to the next. Reading the whole program would slow a large game's launch.
pub fn build_stamp() -> String {
    let Ok(program) = std::env::current_exe().and_then(|path| path.metadata()) else {
        return String::new();
    };
    let age = program
        .modified()
        .ok()
        .and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    format!(
        "{:x}-{:x}",
        program.len(),
        age.unwrap_or_default().as_millis()
    )
}

/// Keeps the replay of a panic beside the saves, and returns where.
pub fn leave_crash_replay(folder: Option<&Path>, replay: &str) -> Result<String, String> {
    let folder = data_folder(folder);
    std::fs::create_dir_all(&folder).map_err(|error| error.to_string())?;
    native::write_crash_replay(&folder, replay)
}

/// Adds this platform's settings and opens the window.
pub fn start(
    mut config: macroquad::conf::Conf,
    game: impl Future<Output = ()> + 'static,
) -> Result<(), String> {
    config.miniquad_conf.icon = icon();
    if uses_wayland() {
        let platform = &mut config.miniquad_conf.platform;
        platform.linux_backend = LinuxBackend::WaylandOnly;
        // miniquad asks libdecor for the window before libdecor has heard from the compositor,
        // gets none, and panics.
        platform.wayland_decorations = WaylandDecorations::ServerOnly;
    }
    // miniquad panics if it cannot open a window.
    let opened = Rc::new(Cell::new(false));
    let note_opening = opened.clone();
    let adopt_window = windowing::watch_opening(&config.miniquad_conf);
    let game = async move {
        adopt_window();
        note_opening.set(true);
        crash::PANIC_EXPECTED.set(false);
        game.await;
    };
    // With its icon it is large, and Windows gives little stack to copy it on.
    let config = Box::new(config);
    match crash::catch_quietly(|| macroquad::Window::from_config(*config, game)) {
        Ok(()) => Ok(()),
        Err(why) if opened.get() => {
            // The hook has logged it; 101 is what Rust exits with after a panic.
            windowing::alert(&format!("the game has crashed: {why}"));
            std::process::exit(101)
        }
        Err(why) => Err(no_window(&why)),
    }
}

/// `None` in a macOS app bundle, where it would take the place of the bundle's far larger one.
fn icon() -> Option<Icon> {
    let program = std::env::current_exe().unwrap_or_default();
    if program.with_file_name("").ends_with("Contents/MacOS") {
        return None;
    }
    let (&small, &medium, &big) = meta().icon?;
    Some(Icon { small, medium, big })
}

fn no_window(why: &str) -> String {
    if cfg!(target_os = "linux") {
        format!("no display to open a window on ({why}); --headless runs without one")
    } else {
        format!("cannot open a window with OpenGL 2 ({why}); a newer graphics driver may help")
    }
}

/// Whether the screen is a phone's or a tablet's, worked by touch.
pub fn is_handheld() -> bool {
    false
}

/// Whether the device is taller than wide, as it is held. A frame on a page need not be its shape.
pub fn is_held_upright(window: Vec2) -> bool {
    window.y > window.x
}

/// How far obstructions reach into the window, clockwise from its left, in physical pixels.
pub fn insets() -> [f32; 4] {
    [0.0; 4]
}

/// How far miniquad says that one notch of a wheel scrolls.
pub fn wheel_notch() -> f32 {
    if cfg!(windows) {
        120.0
    } else if cfg!(target_os = "macos") || uses_wayland() {
        10.0
    } else {
        1.0
    }
}

/// Whether a window's size is asked for in points, which may be several pixels each.
pub fn sizes_windows_in_points() -> bool {
    cfg!(target_os = "macos") || uses_wayland()
}

fn uses_wayland() -> bool {
    std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_some()
}

/// No crate reads this desktop setting without a large dependency; players have the game's own.
pub fn prefers_reduced_motion() -> bool {
    false
}

/// Speaks to a screen reader, where there is a way to.
pub fn announce(_words: &str) {}

/// Tells the host which scene is on top.
pub fn show_scene(_name: &str) {}

/// Tells the user about a panic that telemetry already has.
pub fn show_panic(_message: &str, standard_report: &dyn Fn()) {
    standard_report();
}

/// A result, for the program or person that started the game. A closed pipe is not a crash.
pub fn print(line: &str) {
    try_print(line).ok();
}

/// Like `print`, for a result that must not be lost without a word.
pub fn try_print(line: &str) -> Result<(), String> {
    let mut out = io::stdout();
    writeln!(out, "{line}")
        .and_then(|()| out.flush())
        .map_err(|error| error.to_string())
}

/// A diagnostic.
pub fn log(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}

/// Ends the game, with 0 for success. It returns on platforms that cannot end a process.
pub fn exit(code: i32) {
    std::process::exit(code);
}
