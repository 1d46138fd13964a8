//! Safe calls to Xlib. It is loaded as the game runs, as miniquad does, so that building needs no
//! package.

use macroquad::math::{Vec2, vec2};
use std::ffi::{CStr, c_long};
use std::{mem, ptr, slice};
use x11_dl::xlib::{self as x, Atom, Display, KeySym, Window, XEvent, Xlib};

// SAFETY, for all of this file: the types are Xlib's, the display is never closed, and the only
// windows named are the root and the game's own.
pub struct Connection {
    xlib: Xlib,
    pub display: *mut Display,
    pub root: Window,
}

impl Connection {
    pub fn open() -> Option<&'static Self> {
        let xlib = Xlib::open().ok()?;
        let display = unsafe { (xlib.XOpenDisplay)(ptr::null()) };
        if display.is_null() {
            return None;
        }
        // Otherwise a held key comes up before each repeat.
        unsafe { (xlib.XkbSetDetectableAutoRepeat)(display, 1, ptr::null_mut()) };
        let root = unsafe { (xlib.XDefaultRootWindow)(display) };
        Some(Box::leak(Box::new(Self {
            xlib,
            display,
            root,
        })))
    }

    pub fn screen_size(&self) -> Vec2 {
        let width = unsafe { (self.xlib.XDisplayWidth)(self.display, 0) };
        let height = unsafe { (self.xlib.XDisplayHeight)(self.display, 0) };
        vec2(width as f32, height as f32)
    }

    /// Chooses which of a window's events to hear, and waits until the server knows.
    pub fn listen(&self, window: Window, events: c_long) {
        unsafe { (self.xlib.XSelectInput)(self.display, window, events) };
        self.sync();
    }

    /// Waits for the server to deal with all requests, and to send all events, so far.
    pub fn sync(&self) {
        unsafe { (self.xlib.XSync)(self.display, 0) };
    }

    /// It never waits.
    pub fn next_event(&self) -> Option<XEvent> {
        if unsafe { (self.xlib.XPending)(self.display) } == 0 {
            return None;
        }
        let mut event = XEvent { pad: [0; _] };
        unsafe { (self.xlib.XNextEvent)(self.display, &mut event) };
        Some(event)
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), 0) }
    }

    /// The value of a property that is a list of atoms.
    pub fn atoms(&self, window: Window, property: Atom) -> Vec<Atom> {
        const MOST: c_long = 64;

        let (mut kind, mut bits, mut count, mut bytes_left) = (0, 0, 0, 0);
        let mut list = ptr::null_mut();
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                property,
                0,
                MOST,
                0,
                x::XA_ATOM,
                &mut kind,
                &mut bits,
                &mut count,
                &mut bytes_left,
                &mut list,
            );
        }
        if list.is_null() {
            return Vec::new();
        }
        let count = if bits == 32 { count as usize } else { 0 };
        let atoms = unsafe { slice::from_raw_parts(list.cast(), count) }.to_vec();
        unsafe { (self.xlib.XFree)(list.cast()) };
        atoms
    }

    pub fn ask_window_manager(&self, window: Window, request: Atom, details: [c_long; 5]) {
        let mut event = XEvent {
            client_message: x::XClientMessageEvent {
                type_: x::ClientMessage,
                window,
                message_type: request,
                format: 32,
                data: details.into(),
                ..unsafe { mem::zeroed() }
            },
        };
        let listeners = x::SubstructureRedirectMask | x::SubstructureNotifyMask;
        unsafe {
            (self.xlib.XSendEvent)(self.display, self.root, 0, listeners, &mut event);
            (self.xlib.XSync)(self.display, 0);
        }
    }

    /// What the key gives in the first layout, with no modifier.
    pub fn keysym(&self, keycode: u8) -> KeySym {
        unsafe { (self.xlib.XkbKeycodeToKeysym)(self.display, keycode, 0, 0) }
    }
}
