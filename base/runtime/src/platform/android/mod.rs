//! Android. `desktop` documents these names; the Java half is in `xtask/android/`.

mod cutouts;
mod lifecycle;
mod pads;

pub use super::native::browserless::*;
pub use super::native::{HAS_THREADS, Inbox, is_audio_panic, local_time, locale, speaker};
pub use super::native::{read_file, write_file, write_screenshot};
pub use cutouts::insets;
pub use lifecycle::Host;

use super::{Storage, native};
use macroquad::miniquad::native::android::{
    ACTIVITY, attach_jni_env, console_error, console_info, ndk_utils,
};
use std::ffi::{CString, OsString, c_int};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// Back on the first screen leaves the game.
pub const CAN_QUIT: bool = false;
/// It is always fullscreen.
pub const HAS_FULLSCREEN: bool = false;

/// The app's private folder. It is asked for once, at the start, so that a panic needs no
/// call to Java.
static FILES: OnceLock<PathBuf> = OnceLock::new();

// SAFETY: `base/pipeline/src/layer/link.rs` defines it in the game's crate, with this type.
unsafe extern "Rust" {
    safe fn base_main();
}

/// miniquad calls this on Java's main thread, once in a process.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    // SAFETY: miniquad has just set `ACTIVITY`, and the signatures are those of Android's methods.
    FILES.get_or_init(|| unsafe {
        let env = attach_jni_env();
        let folder =
            ndk_utils::call_object_method!(env, ACTIVITY, "getFilesDir", "()Ljava/io/File;");
        let path =
            ndk_utils::call_object_method!(env, folder, "getAbsolutePath", "()Ljava/lang/String;");
        ndk_utils::get_utf_str!(env, path).into()
    });
    #[cfg(feature = "online")]
    super::network::android::prepare();
    base_main();
}

pub fn arguments() -> Vec<OsString> {
    Vec::new()
}

pub fn storage(folder: Option<&Path>) -> Arc<dyn Storage> {
    Arc::new(native::DiskStorage::new(folder.unwrap_or(FILES.wait())))
}

/// The game's version is enough, as each release needs a higher one.
pub fn build_stamp() -> String {
    String::new()
}

pub fn leave_crash_replay(folder: Option<&Path>, replay: &str) -> Result<String, String> {
    native::write_crash_replay(folder.unwrap_or(FILES.wait()), replay)
}

pub fn start(
    mut config: macroquad::conf::Conf,
    game: impl Future<Output = ()> + 'static,
) -> Result<(), String> {
    // Frames then run only while `Host` asks for them. Otherwise a hidden game burns a whole core.
    config.miniquad_conf.platform.blocking_event_loop = true;
    // `GameActivity` hides the system's bars. miniquad's way would also hide the cutouts from it.
    config.miniquad_conf.fullscreen = false;
    // Even 1 asks EGL for multisampling.
    config.miniquad_conf.sample_count = 0;
    macroquad::Window::from_config(config, game);
    Ok(())
}

pub fn set_fullscreen(_fullscreen: bool) {}

pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn is_handheld() -> bool {
    true
}

pub fn is_held_upright(window: macroquad::math::Vec2) -> bool {
    window.y > window.x
}

pub fn display_size() -> Option<macroquad::math::Vec2> {
    None
}

pub fn sizes_windows_in_points() -> bool {
    false
}

pub fn wheel_notch() -> f32 {
    1.0
}

fn buzz(strength: f32) {
    let percent = (strength * 100.0) as c_int;
    // SAFETY: as in `quad_main`, for a method of `GameActivity`.
    unsafe {
        let env = attach_jni_env();
        ndk_utils::call_void_method!(env, ACTIVITY, "buzz", "(I)V", percent);
    }
}

pub fn announce(_words: &str) {}

pub fn show_scene(name: &str) {
    print(&format!("scene: {name}"));
}

/// The standard report is miniquad's, which goes to logcat.
pub fn show_panic(_message: &str, standard_report: &dyn Fn()) {
    standard_report();
}

pub fn print(line: &str) {
    // SAFETY: the string ends in a zero and outlives the call.
    unsafe { console_info(c_string(line).as_ptr()) }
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
    // SAFETY: as in `print`.
    unsafe { console_error(c_string(line).as_ptr()) }
}

fn c_string(line: &str) -> CString {
    CString::new(line.replace('\0', " ")).unwrap_or_default()
}

/// Ends the process too, since miniquad cannot start twice in one.
pub fn exit(code: i32) {
    unsafe extern "C" {
        // Unlike `exit`, it runs no C++ destructors under the feet of Android's own threads.
        safe fn _exit(code: c_int) -> !;
    }
    // SAFETY: as in `quad_main`. Without `finish`, Android would take the end for a crash.
    unsafe {
        let env = attach_jni_env();
        ndk_utils::call_void_method!(env, ACTIVITY, "finish", "()V");
    }
    _exit(code)
}
