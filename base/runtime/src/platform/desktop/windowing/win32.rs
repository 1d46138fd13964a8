//! Windows.

use super::SCAN_CODES;
use super::capture::Mouse;
use crate::kernel::Key;
use crate::pack::meta;
use crate::platform::{Event, WindowState};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{self, KeyMods};
use std::cell::Cell;
use std::ptr;
use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::System::Power::*;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::{Shell::DragAcceptFiles, WindowsAndMessaging::*};

// SAFETY, for all of this file: a handle that is wrong only makes a call fail, each pointer is to
// a value that outlives the call, and each text ends in a zero.

/// Only miniquad hears that the window is back, so that takes up to a fifth of a second.
pub const NAPS_A_FRAME: u32 = 4;

thread_local! {
    static WINDOW: Cell<HWND> = const { Cell::new(ptr::null_mut()) };
    /// Where the window was, while it is fullscreen.
    static BEFORE_FULLSCREEN: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
}

pub fn display_size() -> Option<Vec2> {
    // miniquad is about to say so too. Until then, Windows would answer in scaled pixels.
    unsafe { SetProcessDPIAware() };
    let width = unsafe { GetSystemMetrics(SM_CXSCREEN) };
    let height = unsafe { GetSystemMetrics(SM_CYSCREEN) };
    Some(vec2(width as f32, height as f32))
}

/// The one that has most of the window.
fn own_monitor() -> MONITORINFOEXW {
    let mut monitor = MONITORINFOEXW::default();
    monitor.monitorInfo.cbSize = size_of_val(&monitor) as u32;
    unsafe {
        let nearest = MonitorFromWindow(WINDOW.get(), MONITOR_DEFAULTTONEAREST);
        GetMonitorInfoW(nearest, (&raw mut monitor).cast());
    }
    monitor
}

pub fn refresh_rate() -> Option<f64> {
    let monitor = own_monitor();
    let mut mode = DEVMODEW {
        dmSize: size_of::<DEVMODEW>() as u16,
        ..Default::default()
    };
    unsafe { EnumDisplaySettingsW(monitor.szDevice.as_ptr(), ENUM_CURRENT_SETTINGS, &mut mode) };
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

pub fn poll(_send: &mut dyn FnMut(Event)) {}

pub fn key_by_place(reported: Option<Key>, _down: bool) -> Option<Key> {
    reported
}

/// Windows puts the accents on by itself.
pub fn compose_key(_key: Option<Key>, _held: KeyMods) -> Option<char> {
    None
}

pub fn compose_letter(letter: char) -> Option<char> {
    Some(letter)
}

pub fn clipboard() -> Option<String> {
    miniquad::window::clipboard_get()
}

pub fn mouse() -> Option<Mouse> {
    let mut at = POINT::default();
    if unsafe { GetCursorPos(&mut at) } == 0 {
        return None;
    }
    unsafe { ScreenToClient(WINDOW.get(), &mut at) };
    let mut held = [VK_LBUTTON, VK_MBUTTON, VK_RBUTTON]
        .map(|button| unsafe { GetAsyncKeyState(button.into()) } < 0);
    // Those are the mouse's real buttons, which a left-handed player has swapped.
    if unsafe { GetSystemMetrics(SM_SWAPBUTTON) } != 0 {
        held.reverse();
    }
    Some(Mouse {
        at: vec2(at.x as f32, at.y as f32),
        held,
    })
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
        fullscreen: BEFORE_FULLSCREEN.get().is_some(),
    }
}

pub fn maximise() {
    unsafe { PostMessageW(WINDOW.get(), WM_SYSCOMMAND, SC_MAXIMIZE as usize, 0) };
}

/// The game calls it when the preference changes. miniquad's way takes only the primary monitor.
pub fn set_fullscreen(fullscreen: bool) {
    match (BEFORE_FULLSCREEN.get(), fullscreen) {
        (None, true) => enter_fullscreen(),
        (Some(before), false) => leave_fullscreen(before),
        _ => {}
    }
}

fn enter_fullscreen() {
    BEFORE_FULLSCREEN.set(Some(placement()));
    let RECT {
        left,
        top,
        right,
        bottom,
    } = own_monitor().monitorInfo.rcMonitor;
    let (width, height) = (right - left, bottom - top);
    set_style(style() & !WS_OVERLAPPEDWINDOW);
    unsafe {
        SetWindowPos(
            WINDOW.get(),
            HWND_TOP,
            left,
            top,
            width,
            height,
            SWP_FRAMECHANGED,
        );
        // A player with a pad looks idle to Windows.
        SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED);
    }
}

fn leave_fullscreen(before: WINDOWPLACEMENT) {
    BEFORE_FULLSCREEN.set(None);
    set_style(style() | WS_OVERLAPPEDWINDOW);
    let only_the_frame = SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER;
    unsafe {
        SetWindowPlacement(WINDOW.get(), &before);
        SetWindowPos(WINDOW.get(), HWND_TOP, 0, 0, 0, 0, only_the_frame);
        SetThreadExecutionState(ES_CONTINUOUS);
    }
}

fn style() -> WINDOW_STYLE {
    unsafe { GetWindowLongW(WINDOW.get(), GWL_STYLE) as WINDOW_STYLE }
}

fn set_style(style: WINDOW_STYLE) {
    unsafe { SetWindowLongW(WINDOW.get(), GWL_STYLE, style as i32) };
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
