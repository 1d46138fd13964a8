//! What the canvas needs of macroquad's insides, which macroquad offers only as `unsafe`.

mod form;
mod light_map;
mod pass;
mod quad;
mod quads;
mod renderer;
mod watch;

pub(crate) use form::{Form, Uniforms};
pub(crate) use light_map::{Fan, LightMap, MOST_FANS, Point, SQUARE};
pub(crate) use pass::Pass;
pub(crate) use quad::Quad;
pub(crate) use quads::{MOST_QUADS, Quads};
pub(crate) use renderer::Renderer;
pub(crate) use watch::{Traces, Watch};

use macroquad::camera::{Camera, set_camera};
use macroquad::miniquad::{self, FilterMode, MipmapFilterMode};
use macroquad::prelude::{Mat4, RenderPass, Texture2D};
use macroquad::window::{InternalGlContext, get_internal_gl};

fn gl() -> InternalGlContext<'static> {
    // SAFETY: each caller is on the main thread, and is done with it before it returns.
    unsafe { get_internal_gl() }
}

/// Where drawing goes, and through which matrix.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lens {
    /// `None` is the window.
    pub target: Option<miniquad::RenderPass>,
    pub matrix: Mat4,
}

impl Lens {
    pub fn in_use() -> Self {
        let gl = gl().quad_gl;
        Self {
            target: gl.get_active_render_pass(),
            matrix: gl.get_projection_matrix(),
        }
    }

    /// It ends macroquad's draw call.
    pub fn apply(&self) {
        set_camera(self);
        gl().quad_gl.render_pass(self.target);
    }
}

impl Camera for Lens {
    fn matrix(&self) -> Mat4 {
        self.matrix
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    /// `apply` sets it, as only macroquad can make this type.
    fn render_pass(&self) -> Option<RenderPass> {
        None
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        None
    }
}

/// If a game has pointed macroquad at the window, where the picture would cover what is drawn,
/// this puts `lens` back.
pub(crate) fn keep_off_the_window(lens: Option<&Lens>) {
    if gl().quad_gl.get_active_render_pass().is_none()
        && let Some(lens) = lens
    {
        lens.apply();
    }
}

pub(crate) fn stop_clipping() {
    gl().quad_gl.scissor(None);
}

/// Blends its pixels when it is enlarged, and reads smaller copies of it when it is shrunk.
pub(crate) fn filter_smoothly(texture: &Texture2D) {
    texture.set_filter(FilterMode::Linear);
    let size = texture.size().as_uvec2();
    // WebGL 1 makes copies of no other sizes.
    if size.x.is_power_of_two() && size.y.is_power_of_two() {
        let id = texture.raw_miniquad_id();
        let context = gl().quad_context;
        context.texture_generate_mipmaps(id);
        context.texture_set_min_filter(id, FilterMode::Linear, MipmapFilterMode::Linear);
    }
}
