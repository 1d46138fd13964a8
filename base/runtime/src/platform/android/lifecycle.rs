//! Going to the background. miniquad runs game code only while it has a surface, and
//! spins if a frame is owed without one. So Java keeps the surface until the game has
//! saved and stopped asking for frames.

use super::pads;
use crate::platform::android_parts::frames::Frames;
use crate::platform::{Event, Shake};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::EventHandler;
use macroquad::miniquad::window::{schedule_update, screen_size};
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// Android offers to close an app whose main thread is stuck for five seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// Longer than a slow frame takes to reach the screen.
const NO_FRAME_IS_COMING: Duration = Duration::from_millis(100);

struct Handshake {
    frames_running: bool,
    java_waiting: bool,
}

static HANDSHAKE: Mutex<Handshake> = Mutex::new(Handshake {
    frames_running: false,
    java_waiting: false,
});
static AT_REST: Condvar = Condvar::new();
static SURFACE_CHANGED: AtomicBool = AtomicBool::new(false);

fn handshake() -> MutexGuard<'static, Handshake> {
    HANDSHAKE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `GameActivity.awaitPause`, called once miniquad has been told of the pause.
#[unsafe(no_mangle)]
extern "C" fn Java_game_GameActivity_awaitPause(_env: *mut c_void, _class: *mut c_void) {
    pads::let_go();
    let mut state = handshake();
    state.java_waiting = true;
    if state.frames_running {
        // The game may be at rest already, and only a frame can answer.
        schedule_update();
    }
    let waited = AT_REST.wait_timeout_while(state, LONGEST_WAIT, |state| state.java_waiting);
    let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
    state.java_waiting = false;
}

/// `GameActivity.noteSurfaceChange`. The size shows most changes, but not a half turn.
#[unsafe(no_mangle)]
extern "C" fn Java_game_GameActivity_noteSurfaceChange(_env: *mut c_void, _class: *mut c_void) {
    SURFACE_CHANGED.store(true, Relaxed);
}

/// Asks for frames while the app is visible, and tells Java when it has stopped.
pub struct Host {
    subscriber: usize,
    hidden: bool,
    /// macroquad drops the events that come before the first frame.
    missed_pause: bool,
    size: (f32, f32),
    frames: Frames,
}

impl Host {
    /// Call it once frames are running.
    pub fn open() -> Self {
        let mut state = handshake();
        state.frames_running = true;
        Self {
            subscriber: register_input_subscriber(),
            hidden: state.java_waiting,
            missed_pause: state.java_waiting,
            size: screen_size(),
            frames: Frames::default(),
        }
    }

    /// Reports the pads, and a pause that came before the first frame. It notes any later one.
    pub fn poll(&mut self, send: &mut impl FnMut(Event)) {
        self.frames.begin();
        self.watch_for_resizes();
        if self.missed_pause {
            self.missed_pause = false;
            send(Event::Focus(false));
        }
        repeat_all_miniquad_input(self, self.subscriber);
        pads::poll(send);
    }

    fn watch_for_resizes(&mut self) {
        let surface_changed = SURFACE_CHANGED.swap(false, Relaxed);
        let size = screen_size();
        if surface_changed || size != self.size {
            self.frames.expect_spares();
        }
        self.size = size;
    }

    /// Pads do not rumble here.
    pub fn shake(&mut self, shake: Shake) {
        if shake.pad.is_none() {
            super::buzz(shake.strength);
        }
    }

    /// Called once the frame is drawn and saved.
    pub fn end_frame(&mut self) {
        if self.hidden {
            handshake().java_waiting = false;
            AT_REST.notify_one();
        } else if let Some(fallback) = self.frames.ask_for_next(schedule_update) {
            thread::spawn(move || {
                thread::sleep(NO_FRAME_IS_COMING);
                fallback.ask_if_none_came(schedule_update);
            });
        }
    }
}

impl EventHandler for Host {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn window_minimized_event(&mut self) {
        self.hidden = true;
    }

    fn window_restored_event(&mut self) {
        self.hidden = false;
        self.frames.expect_spares();
    }
}
