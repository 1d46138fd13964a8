//! Counts draw calls, for the debug overlay and the budgets.

use macroquad::telemetry;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static BY_THE_CANVAS: AtomicUsize = AtomicUsize::new(0);

/// The canvas's own in the last frame, which macroquad does not see.
pub(crate) fn note_canvas_draw_calls(count: usize) {
    BY_THE_CANVAS.store(count, Relaxed);
}

/// Asks macroquad to count the next frame's draw calls, and returns the count asked for last time.
/// Call it at most every few frames: counting draws everything twice.
pub fn count_draw_calls() -> usize {
    let calls = telemetry::drawcalls();
    // SAFETY: the context is used only here, on the main thread, between macroquad's
    // own uses of it.
    let gl = unsafe { macroquad::window::get_internal_gl() };
    // macroquad makes a preview texture for each call that it counts, and never frees it.
    for call in &calls {
        gl.quad_context.delete_texture(call.texture);
    }
    telemetry::capture_frame();
    calls.len() + BY_THE_CANVAS.load(Relaxed)
}
