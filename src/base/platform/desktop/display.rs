//! The size of the main display. miniquad cannot tell it before there is a window.

use macroquad::math::{Vec2, vec2};

#[cfg(windows)]
pub fn display_size() -> Option<Vec2> {
    const SM_CXSCREEN: i32 = 0;
    const SM_CYSCREEN: i32 = 1;
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetSystemMetrics(index: i32) -> i32;
    }
    let [width, height] = [SM_CXSCREEN, SM_CYSCREEN].map(|index| GetSystemMetrics(index));
    Some(vec2(width as f32, height as f32))
}

#[cfg(target_os = "macos")]
pub fn display_size() -> Option<Vec2> {
    #[link(name = "CoreGraphics", kind = "framework")]
    unsafe extern "C" {
        safe fn CGMainDisplayID() -> u32;
        safe fn CGDisplayPixelsWide(display: u32) -> usize;
        safe fn CGDisplayPixelsHigh(display: u32) -> usize;
    }
    let display = CGMainDisplayID();
    let width = CGDisplayPixelsWide(display);
    Some(vec2(width as f32, CGDisplayPixelsHigh(display) as f32))
}

/// `None` without X11. It is loaded as the game runs, as miniquad does, so that building needs
/// no package.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn display_size() -> Option<Vec2> {
    use macroquad::miniquad::native::module::Module;
    use std::ffi::{c_char, c_int, c_void};
    type Display = *mut c_void;
    type Side = unsafe extern "C" fn(Display, c_int) -> c_int;

    let x11 = Module::load("libX11.so.6").ok()?;
    let open: unsafe extern "C" fn(*const c_char) -> Display =
        x11.get_symbol("XOpenDisplay").ok()?;
    let width: Side = x11.get_symbol("XDisplayWidth").ok()?;
    let height: Side = x11.get_symbol("XDisplayHeight").ok()?;
    // The display stays open: a bare X server restarts when its last client leaves.
    std::mem::forget(x11);
    // SAFETY: the types are Xlib's, and every display has a screen 0.
    unsafe {
        let display = open(std::ptr::null());
        (!display.is_null()).then(|| vec2(width(display, 0) as f32, height(display, 0) as f32))
    }
}
