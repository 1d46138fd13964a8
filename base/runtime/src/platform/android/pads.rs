//! Gamepads. `xtask/android/Gamepads.java` calls these on Java's main thread, and the game's
//! thread collects the events.

use crate::platform::Event;
use crate::platform::android_parts::{layout::Axes, tracker::Tracker};
use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jfloatArray};
use std::ffi::{c_int, c_void};
use std::sync::{Mutex, MutexGuard, PoisonError};

static TRACKER: Mutex<Tracker> = Mutex::new(Tracker::new());

fn tracker() -> MutexGuard<'static, Tracker> {
    TRACKER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `Gamepads.pressed`. False if the key is no button of a pad.
#[unsafe(no_mangle)]
extern "C" fn Java_game_Gamepads_pressed(
    _env: *mut c_void,
    _class: *mut c_void,
    device: c_int,
    key_code: c_int,
    down: bool,
) -> bool {
    tracker().press(device, key_code, down)
}

/// `Gamepads.moved`.
#[unsafe(no_mangle)]
unsafe extern "C" fn Java_game_Gamepads_moved(
    env: *mut JNIEnv,
    _class: *mut c_void,
    device: c_int,
    array: jfloatArray,
) {
    let mut axes: Axes = [f32::NAN; _];
    // SAFETY: Java passes this thread's `env`, and the copy is no longer than `axes`.
    unsafe {
        if let Some(copy) = (**env).GetFloatArrayRegion {
            copy(env, array, 0, axes.len() as c_int, axes.as_mut_ptr());
        }
    }
    tracker().move_to(device, &axes);
}

/// `Gamepads.removed`.
#[unsafe(no_mangle)]
extern "C" fn Java_game_Gamepads_removed(_env: *mut c_void, _class: *mut c_void, device: c_int) {
    tracker().remove(device);
}

/// Android tells a hidden game nothing, so it would never hear of a release.
pub fn let_go() {
    tracker().let_go();
}

/// Hands over what the pads have done since the last call.
pub fn poll(send: &mut impl FnMut(Event)) {
    // One at a time, so that Java never waits for the game.
    let events = std::iter::from_fn(|| tracker().next_event());
    events.for_each(send);
}
