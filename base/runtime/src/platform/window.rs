//! Opens macroquad's window, and collects its events each frame.

use super::first_size::first_size;
use super::placement::{self, Placement, Tracker, WindowState};
use super::translator::Translator;
use super::wheel::Wheel;
use super::windowing::{self, Capture, Pacer};
use super::{Event, Shake, os, turning};
use crate::kernel::Insets;
use crate::pack::meta;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, conf};
use macroquad::prelude::{
    Vec2, is_quit_requested, next_frame, prevent_quit, simulate_mouse_with_touch, vec2,
};

/// Each draw call has buffers of this size, and larger ones are no faster.
/// 16-bit indices allow at most 16,383.
const QUADS_PER_DRAW_CALL: usize = 2500;
const SMALLEST_WINDOW: Vec2 = vec2(64.0, 64.0);
const LARGEST_DISPLAY: Vec2 = vec2(7680.0, 4320.0);

/// Opens the window and runs `game` in it. Where it returns at all, do nothing after it:
/// on the web and Android the game has only just begun.
pub fn open_window(game: impl Future<Output = ()> + 'static) -> Result<(), String> {
    open_window_at(None, game)
}

pub(crate) fn open_window_at(
    placement: Option<Placement>,
    game: impl Future<Output = ()> + 'static,
) -> Result<(), String> {
    let display = os::display_size().filter(|display| display.min_element() > 0.0);
    let size = match placement {
        // It may have been left on a larger display than this.
        Some(Placement { size, .. }) => size
            .max(SMALLEST_WINDOW)
            .min(display.unwrap_or(LARGEST_DISPLAY)),
        None => first_size(meta().screen, meta().smooth, display),
    };
    let mut config = macroquad::conf::Conf {
        miniquad_conf: conf::Conf {
            window_title: meta().title.into(),
            window_width: size.x as i32,
            window_height: size.y as i32,
            high_dpi: true,
            ..Default::default()
        },
        draw_call_vertex_capacity: QUADS_PER_DRAW_CALL * 4,
        draw_call_index_capacity: QUADS_PER_DRAW_CALL * 6,
        ..Default::default()
    };
    config.miniquad_conf.platform.linux_wm_class = meta().name;
    // It holds the whole game, and a debug build would copy that in each of a dozen calls.
    let game = Box::pin(game);
    os::start(config, async move {
        if let Some(placement) = placement {
            placement::move_window(placement.position);
        }
        game.await;
    })
}

/// The open window, as a source of events and frames.
pub struct Window {
    subscriber: usize,
    host: os::Host,
    size: Vec2,
    insets: Insets,
    turned: bool,
    wheel: Wheel,
    capture: Capture,
    shows_cursor: bool,
    tracker: Tracker,
    pacer: Pacer,
    allows_input_method: bool,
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
            insets: Insets::default(),
            turned: false,
            wheel: Wheel::default(),
            capture: Capture::default(),
            shows_cursor: true,
            tracker: Tracker::default(),
            pacer: Pacer::default(),
            allows_input_method: false,
        }
    }

    /// Hands over everything that has happened since the last call.
    pub fn poll(&mut self, send: &mut dyn FnMut(Event)) {
        let size = miniquad::window::screen_size().into();
        let resized = size != self.size;
        if resized {
            self.size = size;
            self.turned = turning::is_worth_it(size);
        }
        if meta().expands {
            self.poll_insets(send);
        }
        let mut send = |event| {
            if self.turned {
                send(turning::turn(event, size));
            } else {
                send(event);
            }
        };
        if resized {
            send(Event::Resized(size));
        }
        windowing::poll(&mut send);
        let mut translator = Translator {
            send: &mut |event| {
                if !windowing::is_mistaken(&event) {
                    self.capture.pass(event, &mut send);
                }
            },
            wheel: &mut self.wheel,
            wants_text: self.allows_input_method,
        };
        repeat_all_miniquad_input(&mut translator, self.subscriber);
        self.capture.poll(&mut send);
        self.host.poll(&mut send);
    }

    fn poll_insets(&mut self, send: &mut dyn FnMut(Event)) {
        let mut sides = os::insets();
        if self.turned {
            // The game's left is the window's top, and so on around.
            sides.rotate_left(1);
        }
        let insets = Insets::from(sides);
        if insets != self.insets {
            self.insets = insets;
            send(Event::Insets(insets));
        }
    }

    /// Whether the game is on its side, to fill a phone.
    pub(crate) fn is_turned(&self) -> bool {
        self.turned
    }

    /// Call it every frame, or not at all. `None` while the window is minimised.
    #[cfg_attr(not(debug_assertions), allow(dead_code))]
    pub(crate) fn placement(&mut self) -> Option<Placement> {
        self.tracker.placement()
    }

    pub(crate) fn state(&self) -> WindowState {
        windowing::state()
    }

    /// Its size, in the units that a window is opened with.
    pub(crate) fn size_to_open_at(&self) -> Vec2 {
        placement::size()
    }

    pub(crate) fn maximise(&self) {
        windowing::maximise();
    }

    /// An input method's box would pop up over play, so it is only for text fields.
    pub(crate) fn allow_input_method(&mut self, allowed: bool) {
        if allowed != self.allows_input_method {
            self.allows_input_method = allowed;
            windowing::allow_input_method(allowed);
        }
    }

    pub(crate) fn show_cursor(&mut self, shown: bool) {
        if shown != self.shows_cursor {
            self.shows_cursor = shown;
            miniquad::window::show_mouse(shown);
        }
    }

    pub(crate) fn shake(&mut self, shake: Shake) {
        self.host.shake(shake);
    }

    /// True once the player has asked to close it. It stays open until the game returns.
    pub fn close_requested(&self) -> bool {
        is_quit_requested()
    }

    /// Shows what was drawn, and waits until the next frame is due.
    pub async fn next_frame(&mut self) {
        self.host.end_frame();
        next_frame().await;
    }

    /// Like `next_frame`, but never much faster than the display, and slowly if nothing was drawn.
    pub(crate) async fn next_paced_frame(&mut self, is_seen: bool) {
        if is_seen {
            self.pacer.wait_for_frame();
        } else if !self.pacer.nap() {
            return;
        }
        self.next_frame().await;
    }
}
