//! The canvas's materials: the plain one, and others that are compiled when first used.

use crate::pack::ShaderId;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::{
    Material, MaterialParams, PipelineParams, ShaderSource, UniformDesc, UniformType, Vec2,
    gl_use_material, load_material,
};
use std::ffi::CStr;

const VERTEX: &str = include_str!("sprite.vert");
pub(super) const SPRITES: &str = include_str!("sprite.frag");
/// A uniform that only `sprite.vert` has.
pub(super) const MARK: &CStr = c"CanvasOrigin";

/// How quads are shaded and blended.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Finish {
    /// Only one that has compiled.
    pub shader: Option<ShaderId>,
    pub params: [f32; 4],
    pub is_additive: bool,
}

pub(super) struct Compiled {
    pub shader: Option<ShaderId>,
    pub is_additive: bool,
    pub material: Material,
}

#[derive(Default)]
pub(super) struct Materials {
    /// Empty without a window.
    pub compiled: Vec<Compiled>,
    pub broken: Vec<ShaderId>,
    /// Not reported yet.
    pub failures: Vec<String>,
    /// Seconds, for shaders.
    pub time: f32,
}

impl Materials {
    pub fn load() -> Self {
        let mut materials = Self::default();
        // `Screen::load` compiles the same, and reports a failure.
        if let Ok(material) = compile(SPRITES, false) {
            materials.compiled.push(Compiled {
                shader: None,
                is_additive: false,
                material,
            });
        }
        materials
    }

    pub fn find(&self, finish: Finish) -> Option<&Material> {
        let found = self.compiled.iter().find(|compiled| {
            compiled.shader == finish.shader && compiled.is_additive == finish.is_additive
        });
        Some(&found?.material)
    }

    /// Does not end the draw call if it is in use already.
    pub fn select(&self, finish: Finish) {
        if let Some(material) = self.find(finish) {
            gl_use_material(material);
        }
    }

    pub fn apply(&self, finish: Finish) {
        self.select(finish);
        if finish.shader.is_some()
            && let Some(material) = self.find(finish)
        {
            material.set_uniform("Time", self.time);
            material.set_uniform("Params", finish.params);
        }
    }

    pub fn tell_texture_size(&self, finish: Finish, size: Vec2) {
        if let Some(material) = self.find(finish) {
            material.set_uniform("TextureSize", size);
        }
    }
}

/// An error is the graphics driver's complaint.
pub(super) fn compile(fragment: &str, is_additive: bool) -> Result<Material, String> {
    let kept = if is_additive {
        BlendFactor::One
    } else {
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha)
    };
    let added = BlendFactor::Value(BlendValue::SourceAlpha);
    let params = MaterialParams {
        pipeline_params: PipelineParams {
            color_blend: Some(BlendState::new(Equation::Add, added, kept)),
            ..Default::default()
        },
        uniforms: vec![
            UniformDesc::new("Time", UniformType::Float1),
            UniformDesc::new("TextureSize", UniformType::Float2),
            UniformDesc::new("Params", UniformType::Float4),
        ],
        ..Default::default()
    };
    let source = ShaderSource::Glsl {
        vertex: VERTEX,
        fragment,
    };
    load_material(source, params).map_err(|error| match error {
        macroquad::Error::ShaderError(error) => error.to_string(),
        other => other.to_string(),
    })
}
