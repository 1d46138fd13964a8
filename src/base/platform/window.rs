//! macroquad's window. Input is read from its event stream: its `is_key_down` and `touches` lose quick taps.

use super::{Event, Phase, os};
use crate::kernel::{Key, TickSource, with_keys};
use crate::keys::meta;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, conf};
use macroquad::prelude::{
    Vec2, is_quit_requested, next_frame, prevent_quit, simulate_mouse_with_touch, vec2,
};
use macroquad::telemetry;

/// Each draw call has buffers of this size, and larger ones are no faster. 16-bit indices allow at most 16,383.
const QUADS_PER_DRAW_CALL: usize = 2500;

/// Opens the window and runs `game` in it. Where it returns at all, do nothing after it:
/// on the web and Android the game has only just begun.
pub fn open_window(game: impl Future<Output = ()> + 'static) -> Result<(), String> {
    let zoom = u32::min(1280 / meta::SCREEN_WIDTH, 720 / meta::SCREEN_HEIGHT);
    let zoom = zoom.max(1);
    let mut config = macroquad::conf::Conf {
        miniquad_conf: conf::Conf {
            window_title: meta::TITLE.into(),
            window_width: (meta::SCREEN_WIDTH * zoom) as i32,
            window_height: (meta::SCREEN_HEIGHT * zoom) as i32,
            high_dpi: true,
            ..Default::default()
        },
        draw_call_vertex_capacity: QUADS_PER_DRAW_CALL * 4,
        draw_call_index_capacity: QUADS_PER_DRAW_CALL * 6,
        ..Default::default()
    };
    config.miniquad_conf.platform.linux_wm_class = meta::NAME;
    os::start(config, game)
}

pub struct Window {
    subscriber: usize,
    host: os::Host,
    size: Vec2,
}

impl Window {
    /// Call it inside the future given to `open_window`.
    pub fn attach() -> Self {
        prevent_quit();
        simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            host: os::Host::open(),
            size: Vec2::ZERO,
        }
    }

    /// Hands over everything that has happened since the last call.
    pub fn poll(&mut self, mut send: impl FnMut(Event)) {
        let size = miniquad::window::screen_size().into();
        if std::mem::replace(&mut self.size, size) != size {
            send(Event::Resized(size));
        }
        repeat_all_miniquad_input(&mut Translator(&mut send), self.subscriber);
        self.host.poll(&mut send);
    }

    pub fn close_requested(&self) -> bool {
        is_quit_requested()
    }

    pub async fn next_frame(&mut self) {
        self.host.end_frame();
        next_frame().await;
    }
}

struct Translator<F>(F);

macro_rules! translate_keys {
    ($($key:ident $cap:literal)*) => {
        fn key(code: KeyCode) -> Option<Key> {
            match code {
                $(KeyCode::$key => Some(Key::$key),)*
                _ => None,
            }
        }
    };
}
with_keys!(translate_keys);

impl<F: FnMut(Event)> Translator<F> {
    fn key(&mut self, code: KeyCode, down: bool) {
        if let Some(key) = key(code) {
            self.0(Event::Key { key, down });
        }
    }

    fn mouse(&mut self, button: MouseButton, phase: Phase, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.0(Event::Mouse {
                phase,
                at: vec2(x, y),
            });
        }
    }
}

impl<F: FnMut(Event)> EventHandler for Translator<F> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _: bool) {
        self.key(code, true);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.key(code, false);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse(MouseButton::Left, Phase::Moved, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse(button, Phase::Began, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse(button, Phase::Ended, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // The size of a notch differs on every platform; its sign does not.
        self.0(Event::Wheel {
            notches: i32::from(y < 0.0) - i32::from(y > 0.0),
        });
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Began,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Ended,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.0(Event::Touch {
            finger,
            phase,
            at: vec2(x, y),
        });
    }

    fn window_minimized_event(&mut self) {
        self.0(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.0(Event::Focus(true));
    }
}

/// Ticks on each of macroquad's frames, which in a browser are `requestAnimationFrame`'s.
#[derive(Default)]
pub struct FrameTicker {
    /// The system time at the last tick, while running.
    last: Option<f64>,
    now: f64,
}

impl TickSource for FrameTicker {
    fn start(&mut self) {
        *self = Self {
            last: Some(miniquad::date::now()),
            now: 0.0,
        };
    }

    fn stop(&mut self) {
        self.last = None;
    }

    fn poll(&mut self) -> Option<f64> {
        let system = miniquad::date::now();
        // The system's clock can be set back.
        self.now += (system - std::mem::replace(self.last.as_mut()?, system)).max(0.0);
        Some(self.now)
    }
}

/// Asks macroquad to count the next frame's draw calls, and returns the count asked for last time.
/// Call it at most every few frames: counting draws everything twice.
pub fn count_draw_calls() -> usize {
    let calls = telemetry::drawcalls();
    // SAFETY: the context is used only here, on the main thread, between macroquad's own uses of it.
    let gl = unsafe { macroquad::window::get_internal_gl() };
    // macroquad makes a preview texture for each call that it counts, and never frees it.
    calls
        .iter()
        .for_each(|call| gl.quad_context.delete_texture(call.texture));
    telemetry::capture_frame();
    calls.len()
}
