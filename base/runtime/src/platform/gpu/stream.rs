//! Draws thousands of quads without macroquad's batch, which would copy each vertex and build
//! each index again.
//!
//! macroquad does not tell its material, matrices or clip. So it is first given an empty quad,
//! and the real ones are drawn with the settings that this leaves in OpenGL.

use super::{EMPTY, Lens, Quad, TWO_TRIANGLES, gl, queue};
use macroquad::miniquad::gl as opengl;
use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage, PassAction};
use macroquad::models::Vertex;
use macroquad::prelude::Texture2D;
use std::ffi::CStr;

const GL_CURRENT_PROGRAM: u32 = 0x8b8d;
/// A buffer that the driver is still reading would make it wait, so they take turns.
const BUFFERS: usize = 4;

#[derive(Default)]
pub(crate) struct Stream {
    indices: Option<BufferId>,
    vertices: [Option<BufferId>; BUFFERS],
    turn: usize,
}

impl Stream {
    /// Few enough to stay in the processor's cache.
    pub const MOST_QUADS: usize = 2048;

    /// False, with nothing drawn, unless the material in use has the uniform `mark`. Another
    /// material may want more textures than this one.
    pub fn draw(
        &mut self,
        texture: &Texture2D,
        quads: &[Quad],
        lens: Option<&Lens>,
        mark: &CStr,
    ) -> bool {
        queue(texture, &EMPTY, lens);
        let framebuffer = framebuffer_in_use();
        gl().flush();
        if !program_has(mark) {
            return false;
        }

        let (vertices, indices) = self.next_buffers();
        let textures = [texture.raw_miniquad_id(); 2];
        let context = gl().quad_context;
        context.buffer_update(vertices, BufferSource::slice(quads.as_flattened()));
        // SAFETY: it is miniquad's own framebuffer, and `end_render_pass` undoes both calls.
        unsafe {
            opengl::glBindFramebuffer(opengl::GL_FRAMEBUFFER, framebuffer);
            opengl::glEnable(opengl::GL_SCISSOR_TEST);
        }
        context.apply_bindings_from_slice(&[vertices], indices, &textures);
        context.draw(0, (quads.len() * TWO_TRIANGLES.len()) as i32, 1);
        context.end_render_pass();
        // A multisampled target is resolved only when macroquad draws on it.
        queue(texture, &EMPTY, lens);
        true
    }

    fn next_buffers(&mut self) -> (BufferId, BufferId) {
        let context = gl().quad_context;
        self.turn = (self.turn + 1) % BUFFERS;
        let vertices = *self.vertices[self.turn].get_or_insert_with(|| {
            let room = BufferSource::empty::<Vertex>(Self::MOST_QUADS * 4);
            context.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room)
        });
        let indices = *self.indices.get_or_insert_with(|| {
            let all: Vec<u16> = (0..Self::MOST_QUADS as u16)
                .flat_map(|quad| TWO_TRIANGLES.map(|corner| quad * 4 + corner))
                .collect();
            let all = BufferSource::slice(&all);
            context.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, all)
        });
        (vertices, indices)
    }
}

fn framebuffer_in_use() -> u32 {
    let gl = gl();
    let target = gl.quad_gl.get_active_render_pass();
    gl.quad_context.begin_pass(target, PassAction::Nothing);
    let framebuffer = read(opengl::GL_FRAMEBUFFER_BINDING);
    gl.quad_context.end_render_pass();
    framebuffer
}

fn program_has(uniform: &CStr) -> bool {
    // SAFETY: the program is the one in use, and the name ends in a zero.
    unsafe { opengl::glGetUniformLocation(read(GL_CURRENT_PROGRAM), uniform.as_ptr()) >= 0 }
}

fn read(setting: u32) -> u32 {
    let mut value = 0;
    // SAFETY: both settings that are read here are a single number.
    unsafe { opengl::glGetIntegerv(setting, &mut value) };
    value as u32
}
