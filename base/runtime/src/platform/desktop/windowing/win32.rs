//! Windows.

use super::SCAN_CODES;
use crate::kernel::Key;
use crate::pack::meta;
use crate::platform::{Event, WindowState};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad;
use std::cell::Cell;
use std::ptr;
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::{Shell::DragAcceptFiles, WindowsAndMessaging::*};

// SAFETY, for all of this file: a handle that is wrong only makes a call fail, each pointer is to
// a value that outlives the call, and each text ends in a zero.

/// Only miniquad hears that the window is back, so that takes up to a fifth of a second.
pub const NAPS_A_FRAME: u32 = 4;

#[derive(Clone, Copy)]
enum Screen {
    Windowed,
    /// With where the window was before.
    Full(WINDOWPLACEMENT),
    /// miniquad has been asked for a frame again, and gives it the size of the display.
    Leaving(WINDOWPLACEMENT),
}

thread_local! {
    static WINDOW: Cell<HWND> = const { Cell::new(ptr::null_mut()) };
    static SCREEN: Cell<Screen> = const { Cell::new(Screen::Windowed) };
}

pub fn display_size() -> Option<Vec2> {
    // miniquad is about to say so too. Until then, Windows would answer in scaled pixels.
    unsafe { SetProcessDPIAware() };
    let width = unsafe { GetSystemMetrics(SM_CXSCREEN) };
    let height = unsafe { GetSystemMetrics(SM_CYSCREEN) };
    Some(vec2(width as f32, height as f32))
}

pub fn refresh_rate() -> Option<f64> {
    let mut monitor = MONITORINFOEXW::default();
    monitor.monitorInfo.cbSize = size_of_val(&monitor) as u32;
    let mut mode = DEVMODEW {
        dmSize: size_of::<DEVMODEW>() as u16,
        ..Default::default()
    };
    unsafe {
        let nearest = MonitorFromWindow(WINDOW.get(), MONITOR_DEFAULTTONEAREST);
        GetMonitorInfoW(nearest, (&raw mut monitor).cast());
        EnumDisplaySettingsW(monitor.szDevice.as_ptr(), ENUM_CURRENT_SETTINGS, &mut mode);
    }
    // Zero and one stand for a rate that the driver does not tell.
    Some(mode.dmDisplayFrequency.max(60).into())
}

pub fn expect_window() {}

pub fn adopt_window(_size: (i32, i32)) {
    let window = own_window();
    WINDOW.set(window);
    // miniquad reads whatever is dropped on it, and aborts on a folder.
    unsafe { DragAcceptFiles(window, 0) };
    allow_input_method(false);
}

fn own_window() -> HWND {
    let class = wide("MINIQUADAPP");
    let mut window = ptr::null_mut();
    loop {
        window = unsafe { FindWindowExW(ptr::null_mut(), window, class.as_ptr(), ptr::null()) };
        let mut process = 0;
        unsafe { GetWindowThreadProcessId(window, &mut process) };
        if window.is_null() || process == std::process::id() {
            return window;
        }
    }
}

pub fn poll(_send: &mut dyn FnMut(Event)) {
    if let Screen::Leaving(before) = SCREEN.get() {
        SCREEN.set(Screen::Windowed);
        unsafe { SetWindowPlacement(WINDOW.get(), &before) };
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
    let virtual_key = unsafe { MapVirtualKeyW(scan_code as u32, MAPVK_VSC_TO_VK) };
    // The top bit marks a dead key.
    let letter = unsafe { MapVirtualKeyW(virtual_key, MAPVK_VK_TO_CHAR) } & 0xffff;
    char::from_u32(letter)
}

pub fn state() -> WindowState {
    WindowState {
        minimised: unsafe { IsIconic(WINDOW.get()) } != 0,
        maximised: unsafe { IsZoomed(WINDOW.get()) } != 0,
        fullscreen: !matches!(SCREEN.get(), Screen::Windowed),
    }
}

pub fn maximise() {
    unsafe { PostMessageW(WINDOW.get(), WM_SYSCOMMAND, SC_MAXIMIZE as usize, 0) };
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

fn placement() -> WINDOWPLACEMENT {
    let mut placement = WINDOWPLACEMENT {
        length: size_of::<WINDOWPLACEMENT>() as u32,
        ..Default::default()
    };
    unsafe { GetWindowPlacement(WINDOW.get(), &mut placement) };
    placement
}

pub fn allow_input_method(allowed: bool) {
    miniquad::window::set_ime_enabled(allowed);
}

/// Returns once the player has closed the box.
pub fn show_error(why: &str) {
    close_windows();
    let text = wide(why);
    let title = wide(meta().title);
    let style = MB_ICONERROR | MB_SETFOREGROUND;
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), style) };
}

/// A message box would pass their messages on to miniquad, which may be half gone.
fn close_windows() {
    loop {
        let window = own_window();
        let ignore_messages = DefWindowProcW as *const () as isize;
        // SAFETY: that is the window procedure that does nothing special.
        unsafe { SetWindowLongPtrW(window, GWLP_WNDPROC, ignore_messages as _) };
        if unsafe { DestroyWindow(window) } == 0 {
            return;
        }
    }
}

pub fn attach_parent_console() {
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// `text` as Windows takes it.
fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}
