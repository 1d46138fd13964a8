//! Draws a run of quads in one call, without macroquad's batch.

use super::quad::{Corner, Quad, SPOTS, TWO_TRIANGLES};
use super::{Form, MOST_QUADS, Pass, Quads, Uniforms, gl};
use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage};
use macroquad::miniquad::{PassAction, Pipeline, UniformsSource};
use macroquad::prelude::Texture2D;

/// A frame that needs more uses them again, which may make the driver wait.
const MOST_BUFFERS: usize = 32;

pub(crate) struct Renderer {
    pub form: Form,
    spots: BufferId,
    indices: BufferId,
    buffers: Vec<BufferId>,
    /// The caller counts them from zero in each frame.
    pub draw_calls: usize,
}

impl Renderer {
    pub fn new() -> Self {
        let form = Form::for_this_gl();
        let shapes = match form {
            Form::Instances => 1,
            Form::Corners => MOST_QUADS,
        };
        let mut indices = Vec::new();
        for shape in 0..shapes as u16 {
            indices.extend(TWO_TRIANGLES.map(|corner| shape * 4 + corner));
        }
        let context = gl().quad_context;
        let spots = vec![SPOTS; shapes];
        let [spots, indices] = [
            (BufferType::VertexBuffer, BufferSource::slice(&spots)),
            (BufferType::IndexBuffer, BufferSource::slice(&indices)),
        ]
        .map(|(kind, data)| context.new_buffer(kind, BufferUsage::Immutable, data));
        Self {
            form,
            spots,
            indices,
            buffers: Vec::new(),
            draw_calls: 0,
        }
    }

    pub fn draw(
        &mut self,
        quads: &Quads,
        texture: &Texture2D,
        pipeline: &Pipeline,
        uniforms: &Uniforms,
        pass: Pass,
    ) {
        let buffer = self.next_buffer();
        let (shapes, instances) = match self.form {
            Form::Instances => (1, quads.count),
            Form::Corners => (quads.count, 1),
        };
        let textures = [texture.raw_miniquad_id()];
        let context = gl().quad_context;
        context.buffer_update(buffer, quads.bytes());
        context.begin_pass(pass.lens.target, PassAction::Nothing);
        context.apply_pipeline(pipeline);
        context.apply_bindings_from_slice(&[self.spots, buffer], self.indices, &textures);
        context.apply_uniforms(UniformsSource::table(uniforms));
        context.draw(0, (shapes * TWO_TRIANGLES.len()) as i32, instances as i32);
        context.end_render_pass();
    }

    fn next_buffer(&mut self) -> BufferId {
        let turn = self.draw_calls % MOST_BUFFERS;
        self.draw_calls += 1;
        if turn == self.buffers.len() {
            let room = match self.form {
                Form::Instances => BufferSource::empty::<Quad>(MOST_QUADS),
                Form::Corners => BufferSource::empty::<[Corner; 4]>(MOST_QUADS),
            };
            let context = gl().quad_context;
            self.buffers.push(context.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                room,
            ));
        }
        self.buffers[turn]
    }
}
