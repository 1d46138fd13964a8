//! Finds the game's window, which miniquad does not tell, and follows its keys and its state.

use super::super::capture::Mouse;
use super::compose::Composer;
use super::connection::Connection;
use super::strokes::Strokes;
use crate::platform::WindowState;
use std::ffi::{CStr, c_long};
use x11_dl::xlib::{self as x, Window, XEvent, XKeyEvent};

const STATES: &CStr = c"_NET_WM_STATE";
const HIDDEN: &CStr = c"_NET_WM_STATE_HIDDEN";
const FULLSCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
const MAXIMISED: [&CStr; 2] = [
    c"_NET_WM_STATE_MAXIMIZED_HORZ",
    c"_NET_WM_STATE_MAXIMIZED_VERT",
];

pub struct Watch {
    pub server: &'static Connection,
    window: Window,
    is_mapped: bool,
    /// As the window manager last set it.
    managed: WindowState,
    /// As the game last heard it.
    was_fullscreen: bool,
    strokes: Strokes,
    /// The one that miniquad is reporting.
    last_stroke: Option<XKeyEvent>,
    pub composer: Composer,
}

impl Watch {
    pub fn listen_for_windows(server: &Connection) {
        server.listen(server.root, x::SubstructureNotifyMask);
    }

    /// `None` unless just one window of this size has been made since `listen_for_windows`.
    pub fn find(server: &'static Connection, size: (i32, i32)) -> Option<Self> {
        server.listen(server.root, x::NoEventMask);
        let mut candidates = Vec::new();
        while let Some(event) = server.next_event() {
            // SAFETY: an event is plain data, and its type says which kind it is.
            let made = unsafe { event.create_window };
            let is_ordinary = made.type_ == x::CreateNotify && made.override_redirect == 0;
            if is_ordinary && (made.width, made.height) == size {
                candidates.push(made.window);
            }
        }
        let [window] = candidates[..] else {
            return None;
        };
        let keys = x::KeyPressMask | x::KeyReleaseMask;
        server.listen(
            window,
            keys | x::StructureNotifyMask | x::PropertyChangeMask,
        );
        Some(Self {
            server,
            window,
            is_mapped: true,
            managed: WindowState::default(),
            was_fullscreen: false,
            strokes: Strokes::default(),
            last_stroke: None,
            composer: Composer::default(),
        })
    }

    pub fn state(&self) -> WindowState {
        WindowState {
            minimised: self.managed.minimised || !self.is_mapped,
            ..self.managed
        }
    }

    pub fn begin_frame(&mut self) {
        self.strokes.begin_frame();
        self.catch_up();
    }

    /// The window manager has a key of its own for fullscreen, which the setting follows.
    pub fn fullscreen_change(&mut self) -> Option<bool> {
        let now = self.managed.fullscreen;
        let before = std::mem::replace(&mut self.was_fullscreen, now);
        (now != before).then_some(now)
    }

    /// The X key code of the key that miniquad is reporting.
    pub fn take_stroke(&mut self, down: bool) -> Option<u32> {
        if self.strokes.is_empty() {
            self.server.sync();
            self.catch_up();
        }
        self.last_stroke = self.strokes.take(down);
        Some(self.last_stroke?.keycode)
    }

    pub fn compose_last_stroke(&mut self) -> Option<char> {
        let keysym = self.server.keysym_of(self.last_stroke?);
        self.composer.key(keysym as u32)
    }

    pub fn mouse(&self) -> Mouse {
        let (at, mask) = self.server.pointer(self.window);
        let held =
            [x::Button1Mask, x::Button2Mask, x::Button3Mask].map(|button| mask & button != 0);
        Mouse { at, held }
    }

    pub fn set_fullscreen(&self, fullscreen: bool) {
        self.ask_for_states(fullscreen, [FULLSCREEN; 2]);
    }

    pub fn maximise(&mut self) {
        self.ask_for_states(true, MAXIMISED);
    }

    fn catch_up(&mut self) {
        while let Some(event) = self.server.next_event() {
            self.note(&event);
        }
    }

    fn note(&mut self, event: &XEvent) {
        // SAFETY: an event is plain data, and its type says which kind it is.
        let (kind, key, property) = unsafe { (event.type_, event.key, event.property.atom) };
        match kind {
            x::KeyPress | x::KeyRelease => self.strokes.push(key),
            x::PropertyNotify if property == self.server.atom(STATES) => self.read_states(),
            x::MapNotify => self.is_mapped = true,
            x::UnmapNotify => self.is_mapped = false,
            _ => {}
        }
    }

    fn read_states(&mut self) {
        let states = self.server.atoms(self.window, self.server.atom(STATES));
        let has = |state| states.contains(&self.server.atom(state));
        self.managed = WindowState {
            minimised: has(HIDDEN),
            maximised: MAXIMISED.into_iter().all(has),
            fullscreen: has(FULLSCREEN),
        };
    }

    fn ask_for_states(&self, wanted: bool, states: [&CStr; 2]) {
        const FROM_AN_APPLICATION: c_long = 1;

        let [first, second] = states.map(|state| self.server.atom(state) as c_long);
        let details = [wanted.into(), first, second, FROM_AN_APPLICATION, 0];
        self.server
            .ask_window_manager(self.window, self.server.atom(STATES), details);
    }
}
