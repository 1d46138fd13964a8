//! Camera cutouts. Java keeps a game with bars clear of them, and tells one that expands.

use crate::pack::meta;
use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

static SIDES: [AtomicI32; 4] = [const { AtomicI32::new(0) }; 4];

/// `GameActivity.drawsUnderCutouts`, called on Java's main thread.
#[unsafe(no_mangle)]
extern "C" fn Java_game_GameActivity_drawsUnderCutouts(
    _env: *mut c_void,
    _class: *mut c_void,
    left: c_int,
    top: c_int,
    right: c_int,
    bottom: c_int,
) -> bool {
    for (side, pixels) in SIDES.iter().zip([left, top, right, bottom]) {
        side.store(pixels, Relaxed);
    }
    meta().expands
}

pub fn insets() -> [f32; 4] {
    SIDES.each_ref().map(|side| side.load(Relaxed) as f32)
}
