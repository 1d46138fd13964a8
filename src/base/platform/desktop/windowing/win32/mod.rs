//! Windows.

mod api;

use super::SCAN_CODES;
use crate::kernel::Key;
use crate::keys::meta;
use crate::platform::{Event, WindowState};
use api::{Handle, WindowPlacement, wide};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad;
use std::cell::Cell;
use std::ptr;

/// Only miniquad hears that the window is back, so that takes up to a fifth of a second.
pub const NAPS_A_FRAME: u32 = 4;

#[derive(Clone, Copy)]
enum Screen {
    Windowed,
    /// With where the window was before.
    Full(WindowPlacement),
    /// miniquad has been asked for a frame again, and gives it the size of the display.
    Leaving(WindowPlacement),
}

thread_local! {
    static WINDOW: Cell<Handle> = const { Cell::new(0) };
    static SCREEN: Cell<Screen> = const { Cell::new(Screen::Windowed) };
}

pub fn display_size() -> Option<Vec2> {
    // miniquad is about to say so too. Until then, Windows would answer in scaled pixels.
    api::SetProcessDPIAware();
    let width = api::GetSystemMetrics(api::SM_CXSCREEN);
    let height = api::GetSystemMetrics(api::SM_CYSCREEN);
    Some(vec2(width as f32, height as f32))
}

pub fn refresh_rate() -> Option<f64> {
    let mut monitor = api::MonitorInfo {
        length: size_of::<api::MonitorInfo>() as u32,
        ..Default::default()
    };
    let mut mode = api::DisplayMode {
        length: size_of::<api::DisplayMode>() as u16,
        ..Default::default()
    };
    let nearest = api::MonitorFromWindow(WINDOW.get(), api::MONITOR_DEFAULTTONEAREST);
    api::GetMonitorInfoW(nearest, &mut monitor);
    let device = monitor.device.as_ptr();
    // SAFETY: the name ends in a zero, even if the call above failed.
    unsafe { api::EnumDisplaySettingsW(device, api::ENUM_CURRENT_SETTINGS, &mut mode) };
    // Zero and one stand for a rate that the driver does not tell.
    Some(mode.hertz.max(60).into())
}

pub fn expect_window() {}

pub fn adopt_window(_size: (i32, i32)) {
    let window = own_window();
    WINDOW.set(window);
    // miniquad reads whatever is dropped on it, and aborts on a folder.
    api::DragAcceptFiles(window, 0);
    allow_input_method(false);
}

fn own_window() -> Handle {
    let class = wide("MINIQUADAPP");
    let mut window = 0;
    loop {
        // SAFETY: the class ends in a zero, and a null title matches any.
        window = unsafe { api::FindWindowExW(0, window, class.as_ptr(), ptr::null()) };
        let mut process = 0;
        api::GetWindowThreadProcessId(window, &mut process);
        if window == 0 || process == std::process::id() {
            return window;
        }
    }
}

pub fn poll(_send: &mut dyn FnMut(Event)) {
    if let Screen::Leaving(before) = SCREEN.get() {
        SCREEN.set(Screen::Windowed);
        api::SetWindowPlacement(WINDOW.get(), &before);
    }
}

pub fn key_by_place(reported: Option<Key>, _down: bool) -> Option<Key> {
    reported
}

pub fn is_mistaken(_event: &Event) -> bool {
    false
}

pub fn typed_at(us_cap: u8) -> Option<char> {
    let scan_code = SCAN_CODES.iter().position(|&cap| cap == us_cap)?;
    let virtual_key = api::MapVirtualKeyW(scan_code as u32, api::MAPVK_VSC_TO_VK);
    // The top bit marks a dead key.
    let letter = api::MapVirtualKeyW(virtual_key, api::MAPVK_VK_TO_CHAR) & 0xffff;
    char::from_u32(letter)
}

pub fn state() -> WindowState {
    WindowState {
        minimised: api::IsIconic(WINDOW.get()) != 0,
        maximised: api::IsZoomed(WINDOW.get()) != 0,
        fullscreen: !matches!(SCREEN.get(), Screen::Windowed),
    }
}

pub fn maximise() {
    // SAFETY: this message carries no pointer.
    unsafe { api::PostMessageW(WINDOW.get(), api::WM_SYSCOMMAND, api::SC_MAXIMIZE, 0) };
}

/// The game calls it when the preference changes.
pub fn set_fullscreen(fullscreen: bool) {
    SCREEN.set(match (SCREEN.get(), fullscreen) {
        (Screen::Windowed, true) => Screen::Full(placement()),
        (Screen::Windowed, false) => return,
        (Screen::Full(before) | Screen::Leaving(before), true) => Screen::Full(before),
        (Screen::Full(before) | Screen::Leaving(before), false) => Screen::Leaving(before),
    });
    miniquad::window::set_fullscreen(fullscreen);
}

fn placement() -> WindowPlacement {
    let mut placement = WindowPlacement {
        length: size_of::<WindowPlacement>() as u32,
        ..Default::default()
    };
    api::GetWindowPlacement(WINDOW.get(), &mut placement);
    placement
}

pub fn allow_input_method(allowed: bool) {
    miniquad::window::set_ime_enabled(allowed);
}

/// Returns once the player has closed the box.
pub fn show_error(why: &str) {
    close_windows();
    let text = wide(why);
    let title = wide(meta::TITLE);
    let style = api::MB_ICONERROR | api::MB_SETFOREGROUND;
    // SAFETY: both texts end in a zero.
    unsafe { api::MessageBoxW(0, text.as_ptr(), title.as_ptr(), style) };
}

/// A message box would pass their messages on to miniquad, which may be half gone.
fn close_windows() {
    loop {
        let window = own_window();
        let ignore_messages = api::DefWindowProcW as *const () as isize;
        // SAFETY: that is the window procedure that does nothing special.
        unsafe { api::SetWindowLongPtrW(window, api::GWLP_WNDPROC, ignore_messages) };
        if api::DestroyWindow(window) == 0 {
            return;
        }
    }
}

pub fn attach_parent_console() {
    api::AttachConsole(api::ATTACH_PARENT_PROCESS);
}
