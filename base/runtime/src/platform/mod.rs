//! Everything that differs between desktop, web and Android, and all of the globals.
//! Each back end supplies the names listed below; `desktop` documents them.

#![allow(
    clippy::missing_const_for_thread_local,
    reason = "with rust-src installed, it misfires on Android"
)]

mod audio;
#[cfg(not(target_os = "android"))]
mod caps;
mod crash;
mod draw_calls;
mod event;
mod first_size;
mod frame_ticker;
pub(crate) mod gpu;
mod headless;
#[cfg(feature = "online")]
pub mod network;
#[cfg(any(debug_assertions, not(target_arch = "wasm32")))]
pub(crate) mod pages;
mod placement;
mod storage;
mod translator;
mod turning;
mod wheel;
mod window;

#[cfg(target_os = "android")]
mod android;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod android_parts;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
mod hosted;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_os = "android")]
use android as os;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
use desktop::{self as os, windowing};
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
use hosted as windowing;
#[cfg(target_arch = "wasm32")]
use web as os;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{atlas, is_loading_pictures, renderer_name};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use native::{convert, decoder};
#[cfg(target_arch = "wasm32")]
pub use web::{atlas, is_loading_pictures, renderer_name};

#[cfg(all(debug_assertions, not(target_arch = "wasm32")))]
pub(crate) use native::dev;
#[cfg(all(debug_assertions, target_arch = "wasm32"))]
pub(crate) use web::dev;

pub use audio::{Audio, PlayParams};
pub(crate) use audio::{HIGHEST_PITCH, LOWEST_PITCH, within};
pub use crash::on_panic;
pub use draw_calls::count_draw_calls;
pub(crate) use draw_calls::note_canvas_draw_calls;
pub use event::{Axis, Event, Phase, Shake};
pub use frame_ticker::FrameTicker;
pub use headless::{MemoryStorage, Silence};
pub(crate) use os::{CAN_BIND_CONTROL, FLAGS_COME_FROM_A_LINK, claim_keys, is_handheld, key_cap};
pub use os::{CAN_QUIT, HAS_FULLSCREEN, HAS_THREADS, Inbox};
pub(crate) use os::{HAS_FILE_PICKER, forbids_fullscreen, forgets_storage, pick_file, picked_file};
pub use os::{
    announce, arguments, exit, leave_crash_replay, local_time, locale, log, prefers_reduced_motion,
};
pub(crate) use os::{
    ask_before_leaving, asked_to_stop, build_stamp, end_without_a_window, show_language, try_print,
    watch_for_stop,
};
pub(crate) use os::{call_script, forget_script_call, script_answer};
pub use os::{
    print, read_file, set_fullscreen, show_scene, speaker, storage, write_file, write_screenshot,
};
pub(crate) use placement::{Placement, WindowState};
pub use storage::{Fault, Storage};
pub(crate) use window::open_window_at;
pub use window::{Window, open_window};
pub(crate) use windowing::{IS_DESKTOP, alert, alert_on_failure, borrow_console};

/// What an `Inbox` of drive messages holds.
pub enum Mail {
    /// One message.
    Line(String),
    /// Too long, or not text.
    Unreadable(String),
    /// None has come yet.
    Nothing,
    /// None will come.
    Closed,
}

/// Whether `floor` is one instruction. A build for any x86 processor cannot count on it.
pub(crate) const HAS_A_QUICK_FLOOR: bool = cfg!(not(target_arch = "x86_64"));

/// The most bytes in a drive message.
pub const LONGEST_MESSAGE: usize = 64 << 10;

/// Seconds since 1970. Keep it out of the rules.
pub fn unix_time() -> u64 {
    macroquad::miniquad::date::now() as u64
}
