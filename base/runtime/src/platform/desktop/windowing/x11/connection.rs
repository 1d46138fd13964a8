//! Safe calls to Xlib. It is loaded as the game runs, as miniquad does, so that building needs no
//! package.

use macroquad::math::{Vec2, vec2};
use std::ffi::{CStr, c_int, c_long, c_uint};
use std::{mem, ptr, slice};
use x11_dl::xlib::{self as x, Atom, Display, KeySym, Window, XEvent, Xlib};

// SAFETY, for all of this file: the types are Xlib's, the display is never closed, and the only
// windows named are the root, the game's own and a hidden one.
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
        self.property(window, property, x::XA_ATOM, 32)
    }

    /// The start of a property that is text of the type `kind`.
    pub fn bytes(&self, window: Window, property: Atom, kind: Atom) -> Vec<u8> {
        self.property(window, property, kind, 8)
    }

    /// Empty unless it is of the type `wanted`. `T` is how Xlib holds an item of `format` bits.
    fn property<T: Copy>(
        &self,
        window: Window,
        property: Atom,
        wanted: Atom,
        format: c_int,
    ) -> Vec<T> {
        /// In units of four bytes.
        const MOST: c_long = 256;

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
                wanted,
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
        let count = if bits == format { count as usize } else { 0 };
        let items = unsafe { slice::from_raw_parts(list.cast(), count) }.to_vec();
        unsafe { (self.xlib.XFree)(list.cast()) };
        items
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

    /// Lends `work` a window that is never shown.
    pub fn with_hidden_window<T>(&self, work: impl FnOnce(Window) -> T) -> T {
        let window = unsafe {
            (self.xlib.XCreateSimpleWindow)(self.display, self.root, 0, 0, 1, 1, 0, 0, 0)
        };
        let result = work(window);
        unsafe { (self.xlib.XDestroyWindow)(self.display, window) };
        result
    }

    /// Its owner is to put it in the property of `window` that is named like the type, `kind`.
    pub fn ask_for_selection(&self, window: Window, selection: Atom, kind: Atom) {
        unsafe {
            (self.xlib.XConvertSelection)(
                self.display,
                selection,
                kind,
                kind,
                window,
                x::CurrentTime,
            )
        };
    }

    /// True also if it was refused. It never waits, and leaves other events in the queue.
    pub fn has_selection_come(&self, window: Window) -> bool {
        let mut event = XEvent { pad: [0; _] };
        let take = self.xlib.XCheckTypedWindowEvent;
        unsafe { take(self.display, window, x::SelectionNotify, &mut event) != 0 }
    }

    /// Where the pointer is from the corner of `window`, and the mask of the buttons that are held.
    pub fn pointer(&self, window: Window) -> (Vec2, c_uint) {
        let (mut x, mut y, mut held) = (0, 0, 0);
        let query = self.xlib.XQueryPointer;
        unsafe {
            query(
                self.display,
                window,
                &mut 0,
                &mut 0,
                &mut 0,
                &mut 0,
                &mut x,
                &mut y,
                &mut held,
            )
        };
        (vec2(x as f32, y as f32), held)
    }

    /// What the key gives with the layout and the modifiers that it was struck with.
    pub fn keysym_of(&self, mut stroke: x::XKeyEvent) -> KeySym {
        let mut keysym = 0;
        let look_up = self.xlib.XLookupString;
        unsafe {
            look_up(
                &mut stroke,
                ptr::null_mut(),
                0,
                &mut keysym,
                ptr::null_mut(),
            )
        };
        keysym
    }

    /// What the key gives in the first layout, with no modifier.
    pub fn keysym(&self, keycode: u8) -> KeySym {
        unsafe { (self.xlib.XkbKeycodeToKeysym)(self.display, keycode, 0, 0) }
    }
}
