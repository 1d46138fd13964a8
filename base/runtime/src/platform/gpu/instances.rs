//! Draws many quads as instances of one, without macroquad's batch.

use super::quad::{Quad, TWO_TRIANGLES};
use super::{Lens, gl};
use macroquad::miniquad::gl as opengl;
use macroquad::miniquad::{
    BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, PassAction, Pipeline,
    PipelineParams, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    UniformsSource, VertexAttribute, VertexFormat, VertexStep,
};
use macroquad::prelude::{Texture2D, Vec2};

/// A frame that needs more uses them again, which may make the driver wait.
const MOST_BUFFERS: usize = 32;
/// Each vertex has a one for the corner that it is.
const CORNERS: [[f32; 4]; 4] = [
    [1.0, 0.0, 0.0, 0.0],
    [0.0, 1.0, 0.0, 0.0],
    [0.0, 0.0, 1.0, 0.0],
    [0.0, 0.0, 0.0, 1.0],
];

/// As `compile` lists them.
#[repr(C)]
pub(crate) struct Uniforms {
    pub projection: [f32; 16],
    pub texel: Vec2,
    pub texture_size: Vec2,
    pub params: [f32; 4],
    pub time: f32,
}

pub(crate) struct Instances {
    corners: BufferId,
    indices: BufferId,
    buffers: Vec<BufferId>,
    /// Since `begin_frame`.
    pub draw_calls: usize,
}

impl Instances {
    /// In one draw call. Few enough to stay in the processor's cache.
    pub const MOST_QUADS: usize = 4096;

    /// `None` where the GL has no instancing.
    pub fn new() -> Option<Self> {
        let context = gl().quad_context;
        if !context.info().features.instancing {
            return None;
        }
        let mut fixed = |kind, data| context.new_buffer(kind, BufferUsage::Immutable, data);
        Some(Self {
            corners: fixed(BufferType::VertexBuffer, BufferSource::slice(&CORNERS)),
            indices: fixed(BufferType::IndexBuffer, BufferSource::slice(&TWO_TRIANGLES)),
            buffers: Vec::new(),
            draw_calls: 0,
        })
    }

    /// `None` if the driver refuses it.
    pub fn compile(source: ShaderSource, params: PipelineParams) -> Option<Pipeline> {
        let uniforms = vec![
            UniformDesc::new("Projection", UniformType::Mat4),
            UniformDesc::new("CanvasTexel", UniformType::Float2),
            UniformDesc::new("TextureSize", UniformType::Float2),
            UniformDesc::new("Params", UniformType::Float4),
            UniformDesc::new("Time", UniformType::Float1),
        ];
        let meta = ShaderMeta {
            uniforms: UniformBlockLayout { uniforms },
            images: vec!["Texture".into()],
        };
        let of_the_quad = |name, format| VertexAttribute::with_buffer(name, format, 1);
        let attributes = [
            VertexAttribute::with_buffer("corner", VertexFormat::Float4, 0),
            of_the_quad("top", VertexFormat::Float4),
            of_the_quad("bottom", VertexFormat::Float4),
            of_the_quad("source", VertexFormat::Float4),
            of_the_quad("top_color", VertexFormat::Byte4),
            of_the_quad("bottom_color", VertexFormat::Byte4),
            of_the_quad("quad_effect", VertexFormat::Float2),
        ];
        let per_instance = BufferLayout {
            step_func: VertexStep::PerInstance,
            ..Default::default()
        };
        let layouts = [BufferLayout::default(), per_instance];
        let context = gl().quad_context;
        let shader = context.new_shader(source, meta).ok()?;
        Some(context.new_pipeline(&layouts, &attributes, shader, params))
    }

    pub fn draw(
        &mut self,
        quads: &[Quad],
        texture: &Texture2D,
        pipeline: &Pipeline,
        uniforms: &Uniforms,
        pass: Pass,
    ) {
        let buffer = self.next_buffer();
        let textures = [texture.raw_miniquad_id()];
        let context = gl().quad_context;
        context.buffer_update(buffer, BufferSource::slice(quads));
        context.begin_pass(pass.lens.target, PassAction::Nothing);
        context.apply_pipeline(pipeline);
        context.apply_bindings_from_slice(&[self.corners, buffer], self.indices, &textures);
        context.apply_uniforms(UniformsSource::table(uniforms));
        context.draw(0, TWO_TRIANGLES.len() as i32, quads.len() as i32);
        context.end_render_pass();
    }

    fn next_buffer(&mut self) -> BufferId {
        let turn = self.draw_calls % MOST_BUFFERS;
        self.draw_calls += 1;
        if turn == self.buffers.len() {
            let room = BufferSource::empty::<Quad>(Self::MOST_QUADS);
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

/// A render pass that is left open while quads wait for it. Whatever else draws or clears
/// meanwhile ends it, and so gives itself away.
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
