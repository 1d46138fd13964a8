//! Adds lights up in a texture, and multiplies the picture by it.
//!
//! All the lights are one draw call. Each light's shadows come first, and mark the texture's alpha.
//! The light then adds itself wherever that is clear, and clears it for the next.
//!
//! The texture holds half of the light. Where warm lights overlap they then grow brighter, and do
//! not turn green as their red runs out first.

use super::{Lens, gl};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, ShaderMeta, ShaderSource,
    UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};
use macroquad::prelude::{Color, Mat4, RenderTarget, UVec2, Vec2, render_target, vec2};

/// In one draw call.
pub(crate) const MOST_FANS: usize = 2048;
const FAN: [u16; 9] = [0, 1, 2, 0, 2, 3, 0, 3, 4];
pub(crate) const SQUARE: [Vec2; 5] = [
    vec2(-1.0, -1.0),
    vec2(1.0, -1.0),
    vec2(1.0, 1.0),
    vec2(-1.0, 1.0),
    vec2(-1.0, 1.0),
];

/// `light.frag` says what the last two mean.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Point {
    pub position: Vec2,
    pub beam: [f32; 3],
    pub tint: [u8; 4],
}

/// A light or a shadow. It is convex.
pub(crate) type Fan = [Point; 5];

pub(crate) struct LightMap {
    target: RenderTarget,
    size: UVec2,
    adding: Pipeline,
    multiplying: Pipeline,
    fans: BufferId,
    whole_picture: BufferId,
    indices: BufferId,
}

impl LightMap {
    /// An error is the graphics driver's complaint.
    pub fn new(size: UVec2) -> Result<Self, String> {
        use BlendFactor::{One, OneMinusValue, Value, Zero};
        let unshaded = OneMinusValue(BlendValue::DestinationAlpha);
        let adding = compile(include_str!("light.frag"), [unshaded, One], [One, Zero])?;
        let twice = [BlendValue::DestinationColor, BlendValue::SourceColor].map(Value);
        let multiplying = compile(include_str!("light_map.frag"), twice, [Zero, One])?;

        let mut indices = Vec::new();
        for fan in 0..MOST_FANS as u16 {
            indices.extend(FAN.map(|corner| fan * 5 + corner));
        }
        let whole_picture = SQUARE.map(|position| Point {
            position,
            beam: [position.x * 0.5 + 0.5, position.y * 0.5 + 0.5, 0.0],
            tint: [0; 4],
        });
        let buffer = |kind, usage, source| gl().quad_context.new_buffer(kind, usage, source);
        let fixed = |kind, source| buffer(kind, BufferUsage::Immutable, source);
        let room = BufferSource::empty::<Fan>(MOST_FANS);
        Ok(Self {
            target: render_target(size.x, size.y),
            size,
            adding,
            multiplying,
            fans: buffer(BufferType::VertexBuffer, BufferUsage::Stream, room),
            whole_picture: fixed(
                BufferType::VertexBuffer,
                BufferSource::slice(&whole_picture),
            ),
            indices: fixed(BufferType::IndexBuffer, BufferSource::slice(&indices)),
        })
    }

    /// Nothing else may draw until `finish`.
    pub fn begin(&mut self, size: UVec2, ambient: Color, lens: Lens) {
        if size != self.size {
            self.size = size;
            self.target = render_target(size.x, size.y);
        }
        let half = ambient.to_vec() / 2.0;
        let clear = PassAction::clear_color(half.x, half.y, half.z, 0.0);
        let context = gl().quad_context;
        context.begin_pass(Some(self.target.render_pass.raw_miniquad_id()), clear);
        context.apply_pipeline(&self.adding);
        context.apply_uniforms(UniformsSource::table(&lens.matrix));
    }

    pub fn add(&self, fans: &[Fan]) {
        let context = gl().quad_context;
        context.buffer_update(self.fans, BufferSource::slice(fans));
        context.apply_bindings_from_slice(&[self.fans], self.indices, &[]);
        context.draw(0, (fans.len() * FAN.len()) as i32, 1);
    }

    pub fn finish(&self, lens: Lens) {
        let textures = [self.target.texture.raw_miniquad_id()];
        let context = gl().quad_context;
        context.begin_pass(lens.target, PassAction::Nothing);
        context.apply_pipeline(&self.multiplying);
        context.apply_uniforms(UniformsSource::table(&Mat4::IDENTITY));
        context.apply_bindings_from_slice(&[self.whole_picture], self.indices, &textures);
        context.draw(0, FAN.len() as i32, 1);
        context.end_render_pass();
    }
}

/// `color` and `alpha` are each the factors of what is drawn, and of what is there.
fn compile(
    fragment: &str,
    color: [BlendFactor; 2],
    alpha: [BlendFactor; 2],
) -> Result<Pipeline, String> {
    let blend = |[drawn, there]: [BlendFactor; 2]| BlendState::new(Equation::Add, drawn, there);
    let params = PipelineParams {
        color_blend: Some(blend(color)),
        alpha_blend: Some(blend(alpha)),
        ..Default::default()
    };
    let uniforms = vec![UniformDesc::new("Projection", UniformType::Mat4)];
    let meta = ShaderMeta {
        uniforms: UniformBlockLayout { uniforms },
        images: Vec::from_iter(fragment.contains("Texture").then(|| "Texture".into())),
    };
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("beam", VertexFormat::Float3),
        VertexAttribute::new("tint", VertexFormat::Byte4),
    ];
    let vertex = include_str!("light.vert");
    let context = gl().quad_context;
    let shader = context.new_shader(ShaderSource::Glsl { vertex, fragment }, meta);
    let shader = shader.map_err(|complaint| complaint.to_string())?;
    Ok(context.new_pipeline(&[BufferLayout::default()], &attributes, shader, params))
}
