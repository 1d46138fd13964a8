//! The two forms in which quads are sent, and the pipeline for each.

use super::gl;
use crate::platform::renderer_name;
use macroquad::miniquad::{
    BufferLayout, Pipeline, PipelineParams, ShaderMeta, ShaderSource, UniformBlockLayout,
    UniformDesc, UniformType, VertexAttribute, VertexFormat, VertexStep,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// A `Quad` each.
    Instances,
    /// Four `Corner`s each.
    Corners,
}

/// As `compile` lists them.
#[repr(C)]
pub(crate) struct Uniforms {
    pub projection: [f32; 16],
    /// What a source of one is in texture coordinates, and what an effect of one is.
    pub units: [f32; 4],
    pub texture_size: [f32; 2],
    pub params: [f32; 4],
    pub time: f32,
}

impl Form {
    pub fn for_this_gl() -> Self {
        // It makes a draw call of each instance, and a frame of them takes many times as long.
        let is_swiftshader = renderer_name().contains("SwiftShader");
        if gl().quad_context.info().features.instancing && !is_swiftshader {
            Self::Instances
        } else {
            Self::Corners
        }
    }

    /// `None` if the driver refuses it.
    pub fn compile(self, fragment: &str, params: PipelineParams) -> Option<Pipeline> {
        use VertexFormat::{Byte4, Float2, Float4, Short2, Short4};

        let (vertex, step_func, fields): (_, _, &[_]) = match self {
            Self::Instances => (
                include_str!("instance.vert"),
                VertexStep::PerInstance,
                &[
                    ("top", Float4),
                    ("bottom", Float4),
                    ("source", Short4),
                    ("top_color", Byte4),
                    ("bottom_color", Byte4),
                    ("packed_effect", Short2),
                ],
            ),
            Self::Corners => (
                include_str!("corner.vert"),
                VertexStep::PerVertex,
                &[
                    ("position", Float2),
                    ("source", Short2),
                    ("tint", Byte4),
                    ("packed_effect", Short2),
                ],
            ),
        };
        let mut attributes = vec![VertexAttribute::with_buffer("corner", Float2, 0)];
        for &(name, format) in fields {
            attributes.push(VertexAttribute::with_buffer(name, format, 1));
        }
        let of_the_quads = BufferLayout {
            step_func,
            ..Default::default()
        };
        let layouts = [BufferLayout::default(), of_the_quads];
        let context = gl().quad_context;
        let source = ShaderSource::Glsl { vertex, fragment };
        let shader = context.new_shader(source, shader_meta()).ok()?;
        Some(context.new_pipeline(&layouts, &attributes, shader, params))
    }
}

fn shader_meta() -> ShaderMeta {
    let uniforms = vec![
        UniformDesc::new("Projection", UniformType::Mat4),
        UniformDesc::new("Units", UniformType::Float4),
        UniformDesc::new("TextureSize", UniformType::Float2),
        UniformDesc::new("Params", UniformType::Float4),
        UniformDesc::new("Time", UniformType::Float1),
    ];
    ShaderMeta {
        uniforms: UniformBlockLayout { uniforms },
        images: vec!["Texture".into()],
    }
}
