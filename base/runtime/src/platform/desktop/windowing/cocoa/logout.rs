//! A logout asks each program to quit. miniquad answers no, so that the game has a frame to save
//! in, and that cancels the logout. This answers yes, and the system waits while the game ends.

use crate::platform::desktop::stopping::ask_to_stop;
use std::ffi::c_void;
use std::ptr;

type Handler = extern "C" fn(event: *const c_void, reply: *mut c_void, data: *mut c_void) -> i16;

#[link(name = "CoreServices", kind = "framework")]
unsafe extern "C" {
    fn AEInstallEventHandler(
        class: u32,
        id: u32,
        handler: Handler,
        data: *mut c_void,
        for_system: u8,
    ) -> i16;
}

/// Call it once AppKit has finished launching, which is when it installs its own handler.
pub fn agree_to_quit() {
    let [class, id] = [*b"aevt", *b"quit"].map(u32::from_be_bytes);
    // SAFETY: the handler has the type that Apple events call, and reads none of its pointers.
    unsafe { AEInstallEventHandler(class, id, on_quit, ptr::null_mut(), 0) };
}

extern "C" fn on_quit(_event: *const c_void, _reply: *mut c_void, _data: *mut c_void) -> i16 {
    const NO_ERROR: i16 = 0;

    ask_to_stop();
    NO_ERROR
}
