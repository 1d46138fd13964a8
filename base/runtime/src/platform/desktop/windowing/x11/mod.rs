//! Linux. A second connection to the X server hears what miniquad's own keeps to itself.
//! Under Wayland without XWayland there is none, and miniquad's behaviour stands.

#![allow(non_snake_case, reason = "the functions have their libraries' names")]

mod clipboard;
mod compose;
mod connection;
mod keys;
mod randr;
mod strokes;
mod watch;

use super::capture::Mouse;
use crate::kernel::Key;
use crate::platform::{Event, WindowState};
use connection::Connection;
use macroquad::math::Vec2;
use macroquad::miniquad::KeyMods;
use std::cell::RefCell;
use watch::Watch;

/// How seldom a minimised game may give miniquad a turn. Here that swaps a whole picture, and the
/// second connection hears at once when the window is back.
pub const NAPS_A_FRAME: u32 = 10;

thread_local! {
    /// Never closed: a bare X server restarts when its last client leaves.
    static SERVER: Option<&'static Connection> = Connection::open();
    static WATCH: RefCell<Option<Watch>> = const { RefCell::new(None) };
}

fn server() -> Option<&'static Connection> {
    SERVER.with(|server| *server)
}

fn watched<T>(work: impl FnOnce(&mut Watch) -> T) -> Option<T> {
    WATCH.with_borrow_mut(|watch| watch.as_mut().map(work))
}

/// The size of the main display. miniquad cannot tell it before there is a window.
pub fn display_size() -> Option<Vec2> {
    let server = server()?;
    Some(randr::primary_size(server).unwrap_or(server.screen_size()))
}

/// Frames a second on the display. `None` where the system always waits for vsync.
pub fn refresh_rate() -> Option<f64> {
    Some(randr::fastest_rate(server()?).unwrap_or(60.0))
}

/// Called before the window opens.
pub fn expect_window() {
    if let Some(server) = server() {
        Watch::listen_for_windows(server);
    }
}

/// Called once a window of this size has opened.
pub fn adopt_window(size: (i32, i32)) {
    WATCH.set(server().and_then(|server| Watch::find(server, size)));
}

/// Once a frame, hands over the events that miniquad misses.
pub fn poll(send: &mut dyn FnMut(Event)) {
    watched(Watch::begin_frame);
    if let Some(fullscreen) = watched(Watch::fullscreen_change).flatten() {
        send(Event::Fullscreen(fullscreen));
    }
}

/// True for an event of miniquad's that the game should not hear.
pub fn is_mistaken(_event: &Event) -> bool {
    false
}

/// Call it for every key that miniquad reports. Gives the key that is in its place on a US keyboard.
pub fn key_by_place(reported: Option<Key>, down: bool) -> Option<Key> {
    let Some(keycode) = watched(|watch| watch.take_stroke(down)).flatten() else {
        return reported;
    };
    keys::at(keycode).or(reported.filter(|&key| !keys::varies_by_layout(key)))
}

/// Call it after `key_by_place` for a key that goes down, to note a dead key. Gives what the key
/// types that miniquad does not report.
pub fn compose_key(_key: Option<Key>, _held: KeyMods) -> Option<char> {
    watched(Watch::compose_last_stroke)?
}

/// What to type for a letter that miniquad reports, given the dead keys before it.
pub fn compose_letter(letter: char) -> Option<char> {
    watched(|watch| watch.composer.letter(letter)).unwrap_or(Some(letter))
}

/// The text on the clipboard.
pub fn clipboard() -> Option<String> {
    match server() {
        Some(server) => clipboard::of_x11(server),
        None => clipboard::of_wayland(),
    }
}

/// `None` where the system tells miniquad all about a drag.
pub fn mouse() -> Option<Mouse> {
    watched(|watch| watch.mouse())
}

/// What the player's layout types in the place of `us_cap`.
pub fn typed_at(us_cap: u8) -> Option<char> {
    watched(|watch| keys::typed_at(watch.server, us_cap))?
}

/// How the window manager shows the window.
pub fn state() -> WindowState {
    watched(|watch| watch.state()).unwrap_or_default()
}

/// Asks the window manager to maximise the window.
pub fn maximise() {
    watched(Watch::maximise);
}

/// The game calls it when the preference changes.
pub fn set_fullscreen(fullscreen: bool) {
    // miniquad's way hides the window for a moment, which takes the focus away and pauses play.
    if watched(|watch| watch.set_fullscreen(fullscreen)).is_none() {
        macroquad::window::set_fullscreen(fullscreen);
    }
}

/// Lets an input method compose text, where the system has one that would also catch play keys.
pub fn allow_input_method(_allowed: bool) {}
