//! Browsers. The other half of this back end is the page's scripts, in `xtask/web`.

mod atlas;
mod audio;
#[cfg(debug_assertions)]
pub mod dev;
mod host;
mod keys;
mod page;
mod scripts;
mod storage;

pub use atlas::{atlas, is_loading_pictures, renderer_name};
pub use host::Host;
pub use keys::{CAN_BIND_CONTROL, claim_keys, key_cap};
pub use scripts::{call_script, forget_script_call, script_answer};

use super::{Audio, LONGEST_MESSAGE, Mail, Storage};
use crate::kernel::{LocalTime, Refusal};
use crate::pack::LangId;
use macroquad::math::Vec2;
use sapp_jsutils::JsObject;
use std::ffi::OsString;
use std::panic::PanicHookInfo;
use std::path::Path;
use std::sync::Arc;

pub const CAN_QUIT: bool = false;
pub const FLAGS_COME_FROM_A_LINK: bool = true;
pub const HAS_FILE_PICKER: bool = true;
pub const HAS_FULLSCREEN: bool = true;
pub const HAS_THREADS: bool = false;

/// The query parameters that are flags.
pub fn arguments() -> Vec<OsString> {
    std::iter::from_fn(|| page::text(page::page_next_flag()))
        .map(OsString::from)
        .collect()
}

pub fn storage(_folder: Option<&Path>) -> Arc<dyn Storage> {
    Arc::new(storage::BrowserStorage)
}

pub fn speaker() -> Box<dyn Audio> {
    Box::new(audio::Speaker::open())
}

pub fn is_audio_panic(_: &PanicHookInfo) -> bool {
    false
}

pub fn start(
    mut config: macroquad::conf::Conf,
    game: impl Future<Output = ()> + 'static,
) -> Result<(), String> {
    // The page has the icon; this drops miniquad's own from the download.
    config.miniquad_conf.icon = None;
    macroquad::Window::from_config(config, game);
    Ok(())
}

/// Otherwise the page would go on telling a window that was never opened of its events.
pub fn end_without_a_window() {
    page::page_exit(0);
}

pub fn forbids_fullscreen() -> bool {
    page::page_forbids_fullscreen()
}

/// A page that the player has not just touched enters it at their next gesture.
pub fn set_fullscreen(fullscreen: bool) {
    page::page_set_fullscreen(fullscreen);
}

pub fn prefers_reduced_motion() -> bool {
    page::page_reduces_motion()
}

pub fn is_handheld() -> bool {
    page::page_is_handheld()
}

pub fn is_held_upright(_window: Vec2) -> bool {
    page::page_is_held_upright()
}

/// Clockwise from the left, in physical pixels.
pub fn insets() -> [f32; 4] {
    let mut sides = [0.0; 4];
    page::page_insets(&mut sides);
    sides
}

/// The page decides the size.
pub fn display_size() -> Option<Vec2> {
    None
}

/// In CSS pixels. Browsers give a notch as this much or more.
pub fn sizes_windows_in_points() -> bool {
    false
}

pub fn wheel_notch() -> f32 {
    50.0
}

/// The first of the browser's languages that the game has, or else its very first.
pub fn locale() -> Option<String> {
    let wish = |place| page::text(page::page_language(place));
    let mut wishes = (0..).map_while(wish);
    wishes
        .find(|wish| LangId::matching(wish).is_some())
        .or_else(|| wish(0))
}

pub fn show_language(code: &str) {
    page::page_show_language(JsObject::string(code));
}

pub fn local_time(unix: u64) -> LocalTime {
    let mut fields = [0; 5];
    page::page_local_time(unix as f64, &mut fields);
    let [year, month, day, hour, minute] = fields;
    LocalTime {
        year,
        month,
        day,
        hour,
        minute,
    }
}

pub fn announce(words: &str) {
    page::page_announce(JsObject::string(words));
}

pub fn show_scene(name: &str) {
    page::page_show_scene(JsObject::string(name));
}

pub fn show_panic(message: &str, _standard_report: &dyn Fn()) {
    page::page_show_panic(JsObject::string(message));
}

/// Answers the oldest `game.send`, or else goes to the console.
pub fn print(line: &str) {
    page::page_print(JsObject::string(line));
}

pub fn try_print(line: &str) -> Result<(), String> {
    print(line);
    Ok(())
}

pub fn watch_for_stop() {}

pub fn asked_to_stop() -> bool {
    false
}

pub fn log(line: &str) {
    page::page_log(JsObject::string(line));
}

/// Stops the frames. After a failure the page shows the last line logged.
pub fn exit(code: i32) {
    page::page_exit(code);
}

pub fn build_stamp() -> String {
    page::text(page::page_build_stamp()).unwrap_or_default()
}

pub fn ask_before_leaving(ask: bool) {
    page::page_ask_before_leaving(ask);
}

/// A page cannot wait for a file, so it has only the replay that it fetched before the game began.
pub fn read_file(_path: &Path, limit: usize) -> Result<String, String> {
    let file = page::page_replay();
    if file.is_undefined() {
        return Err(
            "it was not downloaded; a browser can read only the file that ?replay names".into(),
        );
    }
    text_of(file, limit)
}

pub fn forgets_storage() -> bool {
    page::page_forgets_storage()
}

pub fn pick_file(limit: usize) {
    page::page_pick_file(limit + 1);
}

pub fn picked_file(limit: usize) -> Option<Result<String, String>> {
    let file = page::page_take_picked_file();
    if file.is_undefined() {
        return None;
    }
    Some(text_of(file, limit))
}

fn text_of(file: JsObject, limit: usize) -> Result<String, String> {
    let mut bytes = Vec::new();
    file.to_byte_buffer(&mut bytes);
    if bytes.len() > limit {
        return Err(Refusal::TooLarge { limit }.to_string());
    }
    String::from_utf8(bytes).map_err(|_| "it is not UTF-8 text".into())
}

/// The browser downloads it.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), String> {
    page::page_download(
        JsObject::string(&path.to_string_lossy()),
        JsObject::buffer(bytes),
    );
    Ok(())
}

pub fn write_screenshot(path: &Path) -> Result<(), String> {
    // SAFETY: the context is used only here, between macroquad's own uses of it.
    unsafe { macroquad::window::get_internal_gl() }.flush();
    page::page_download_canvas(JsObject::string(&path.to_string_lossy()));
    Ok(())
}

pub fn leave_crash_replay(_folder: Option<&Path>, replay: &str) -> Result<String, String> {
    page::page_offer_crash_replay(JsObject::string(replay));
    Ok("the page's crash.replay link".into())
}

/// What `game.send` was given.
pub struct Inbox;

impl Inbox {
    pub fn open() -> Self {
        Self
    }

    /// A page cannot wait.
    pub fn next(&mut self, _wait: bool) -> Mail {
        match page::text(page::page_next_message(LONGEST_MESSAGE + 1)) {
            None => Mail::Nothing,
            Some(line) if line.len() > LONGEST_MESSAGE => Mail::Unreadable(format!(
                "a message may have at most {} KB",
                LONGEST_MESSAGE >> 10
            )),
            // The driver would skip it, and every promise needs an answer.
            Some(line) if line.trim().is_empty() => Mail::Unreadable("the message is empty".into()),
            Some(line) => Mail::Line(line),
        }
    }
}
