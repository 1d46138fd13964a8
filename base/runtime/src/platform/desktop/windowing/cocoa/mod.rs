//! macOS.

#![allow(unexpected_cfgs, reason = "objc's macros test a feature of its own")]

mod keys;
mod logout;

pub use keys::{compose_key, compose_letter, typed_at};

use super::capture::Mouse;
use crate::kernel::Key;
use crate::platform::{Event, WindowState};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::native::apple::apple_util::nsstring_to_string;
use macroquad::miniquad::native::apple::frameworks::{
    BOOL, NO, ObjcId, class, msg_send, sel, sel_impl,
};
use macroquad::miniquad::window::apple_view;
use std::cell::Cell;

/// Only miniquad hears that the window is back.
pub const NAPS_A_FRAME: u32 = 2;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayPixelsWide(display: u32) -> usize;
    safe fn CGDisplayPixelsHigh(display: u32) -> usize;
}

#[link(name = "AppKit", kind = "framework")]
unsafe extern "C" {
    static NSPasteboardTypeString: ObjcId;
}

thread_local! {
    /// As the game last heard it.
    static WAS_FULLSCREEN: Cell<bool> = const { Cell::new(false) };
}

// SAFETY, for each `msg_send`: the types are AppKit's, and this is the main thread.
fn window() -> ObjcId {
    unsafe { msg_send![apple_view(), window] }
}

pub fn display_size() -> Option<Vec2> {
    let display = CGMainDisplayID();
    let width = CGDisplayPixelsWide(display);
    Some(vec2(width as f32, CGDisplayPixelsHigh(display) as f32))
}

pub fn refresh_rate() -> Option<f64> {
    let screen: ObjcId = unsafe { msg_send![window(), screen] };
    if screen.is_null() {
        return Some(60.0);
    }
    let can_tell: BOOL =
        unsafe { msg_send![screen, respondsToSelector: sel!(maximumFramesPerSecond)] };
    if can_tell == NO {
        // Before macOS 12.
        return Some(144.0);
    }
    let hertz: isize = unsafe { msg_send![screen, maximumFramesPerSecond] };
    Some(hertz.max(60) as f64)
}

pub fn expect_window() {}

pub fn adopt_window(_size: (i32, i32)) {
    logout::agree_to_quit();
}

/// The window's green button enters and leaves fullscreen, which the setting follows.
pub fn poll(send: &mut dyn FnMut(Event)) {
    let fullscreen = state().fullscreen;
    if WAS_FULLSCREEN.replace(fullscreen) != fullscreen {
        send(Event::Fullscreen(fullscreen));
    }
}

/// miniquad's is always empty here.
pub fn clipboard() -> Option<String> {
    let board: ObjcId = unsafe { msg_send![class!(NSPasteboard), generalPasteboard] };
    let text: ObjcId = unsafe { msg_send![board, stringForType: NSPasteboardTypeString] };
    if text.is_null() {
        return None;
    }
    Some(nsstring_to_string(text))
}

pub fn mouse() -> Option<Mouse> {
    None
}

pub fn key_by_place(reported: Option<Key>, _down: bool) -> Option<Key> {
    reported
}

/// miniquad reports each move of the window as a loss of focus, and no return after it.
pub fn is_mistaken(event: &Event) -> bool {
    if *event != Event::Focus(false) {
        return false;
    }
    let has_focus: BOOL = unsafe { msg_send![window(), isKeyWindow] };
    has_focus != NO
}

/// A zoomed window is only a larger one here, so it is not called maximised.
pub fn state() -> WindowState {
    const FULLSCREEN: usize = 1 << 14;

    let minimised: BOOL = unsafe { msg_send![window(), isMiniaturized] };
    let style: usize = unsafe { msg_send![window(), styleMask] };
    WindowState {
        minimised: minimised != NO,
        maximised: false,
        fullscreen: style & FULLSCREEN != 0,
    }
}

pub fn maximise() {}

/// The game calls it when the preference changes.
pub fn set_fullscreen(fullscreen: bool) {
    macroquad::window::set_fullscreen(fullscreen);
}

pub fn allow_input_method(_allowed: bool) {}
