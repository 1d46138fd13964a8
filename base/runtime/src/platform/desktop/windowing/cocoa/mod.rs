//! macOS.

#![allow(unexpected_cfgs, reason = "objc's macros test a feature of its own")]

use crate::kernel::Key;
use crate::platform::{Event, WindowState};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::native::apple::frameworks::{BOOL, NO, ObjcId, msg_send, sel, sel_impl};
use macroquad::miniquad::window::apple_view;
use std::ffi::c_void;

/// Only miniquad hears that the window is back.
pub const NAPS_A_FRAME: u32 = 2;

/// The US cap of each key that types, at the index of its virtual key code.
const KEY_CODES: &[u8] = b"ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";

type Reference = *const c_void;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayPixelsWide(display: u32) -> usize;
    safe fn CGDisplayPixelsHigh(display: u32) -> usize;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: Reference) -> *const u8;
    fn CFRelease(object: Reference);
}

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: Reference;
    fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> Reference;
    fn TISGetInputSourceProperty(source: Reference, property: Reference) -> Reference;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key_code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: &mut u32,
        room: usize,
        length: &mut usize,
        text: *mut u16,
    ) -> i32;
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

pub fn adopt_window(_size: (i32, i32)) {}

pub fn poll(_send: &mut dyn FnMut(Event)) {}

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

pub fn typed_at(us_cap: u8) -> Option<char> {
    const FOR_DISPLAY: u16 = 3;
    const NO_DEAD_KEYS: u32 = 1;

    let key_code = KEY_CODES.iter().position(|&cap| cap == us_cap)?;
    let mut text = [0; 4];
    let mut length = 0;
    // SAFETY: the layout belongs to the source, which is released last.
    unsafe {
        let source = TISCopyCurrentASCIICapableKeyboardLayoutInputSource();
        if source.is_null() {
            return None;
        }
        let layout = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        if !layout.is_null() {
            UCKeyTranslate(
                CFDataGetBytePtr(layout),
                key_code as u16,
                FOR_DISPLAY,
                0,
                LMGetKbdType().into(),
                NO_DEAD_KEYS,
                &mut 0,
                text.len(),
                &mut length,
                text.as_mut_ptr(),
            );
        }
        CFRelease(source);
    }
    char::from_u32(text[0].into()).filter(|_| length == 1)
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
