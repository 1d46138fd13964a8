//! What the canvas needs of macroquad's insides, which macroquad offers only as `unsafe`.

mod stream;

pub(crate) use stream::Stream;

use macroquad::camera::{Camera, set_camera};
use macroquad::miniquad::{self, FilterMode, MipmapFilterMode};
use macroquad::models::Vertex;
use macroquad::prelude::{DrawMode, Mat4, RenderPass, Texture2D, Vec2, Vec3, vec4};
use macroquad::window::{InternalGlContext, get_internal_gl};

/// Clockwise from the top left.
pub(crate) type Quad = [Vertex; 4];

/// It covers nothing. Each normal begins with its corner's place in the quad, a shader's `spot`.
pub(crate) const EMPTY: Quad = [
    corner(0.0, 0.0),
    corner(1.0, 0.0),
    corner(1.0, 1.0),
    corner(0.0, 1.0),
];

const TWO_TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];

const fn corner(across: f32, down: f32) -> Vertex {
    Vertex {
        position: Vec3::ZERO,
        uv: Vec2::ZERO,
        color: [0; 4],
        normal: vec4(across, down, 0.0, 0.0),
    }
}

fn gl() -> InternalGlContext<'static> {
    // SAFETY: each caller is on the main thread, and is done with it before it returns.
    unsafe { get_internal_gl() }
}

/// Where drawing goes, and through which matrix.
#[derive(Clone, Copy)]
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

    /// A change of lens ends the draw call, so this does nothing if it is in use already.
    pub fn apply(&self) {
        let in_use = Self::in_use();
        if in_use.target != self.target || in_use.matrix != self.matrix {
            set_camera(self);
            gl().quad_gl.render_pass(self.target);
        }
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

/// Adds a quad to macroquad's batch. If a game has pointed that at the window, where the picture
/// would cover it, `lens` is put back first.
#[inline]
pub(crate) fn queue(texture: &Texture2D, quad: &Quad, lens: Option<&Lens>) {
    let mut gl = gl().quad_gl;
    if gl.get_active_render_pass().is_none()
        && let Some(lens) = lens
    {
        lens.apply();
        gl = self::gl().quad_gl;
    }
    gl.texture(Some(texture));
    gl.draw_mode(DrawMode::Triangles);
    gl.geometry(quad, &TWO_TRIANGLES);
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
