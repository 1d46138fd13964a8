//! A render pass that is left open while quads wait for it. Whatever else draws or clears
//! meanwhile ends it, and so gives itself away.

use super::{Lens, gl};
use macroquad::miniquad::{PassAction, gl as opengl};

#[derive(Clone, Copy)]
pub(crate) struct Pass {
    pub lens: Lens,
    framebuffer: i32,
}

impl Pass {
    pub fn open(lens: Lens) -> Self {
        gl().quad_context
            .begin_pass(lens.target, PassAction::Nothing);
        let framebuffer = bound_framebuffer();
        Self { lens, framebuffer }
    }

    pub fn is_still_open(&self) -> bool {
        bound_framebuffer() == self.framebuffer
    }
}

fn bound_framebuffer() -> i32 {
    let mut name = 0;
    // SAFETY: this setting is a single number.
    unsafe { opengl::glGetIntegerv(opengl::GL_FRAMEBUFFER_BINDING, &mut name) };
    name
}
