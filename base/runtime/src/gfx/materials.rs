//! The canvas's materials: the plain and the additive one, and others that are compiled when first
//! used. Each is compiled twice, for macroquad's batch and for the canvas's own.

use crate::pack::ShaderId;
use crate::platform::gpu::{Form, Watch};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, Pipeline};
use macroquad::prelude::{
    Material, MaterialParams, PipelineParams, ShaderSource, UniformDesc, UniformType, Vec2,
    gl_use_material, load_material,
};

const SPRITES: &str = include_str!("sprite.frag");

/// How quads are shaded and blended.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Finish {
    /// Only one that has compiled.
    pub shader: Option<ShaderId>,
    pub params: [f32; 4],
    pub is_additive: bool,
}

struct Compiled {
    shader: Option<ShaderId>,
    is_additive: bool,
    material: Material,
    /// `None` if the driver refused it.
    pipeline: Option<Pipeline>,
}

#[derive(Default)]
pub(super) struct Materials {
    /// Empty without a window.
    compiled: Vec<Compiled>,
    pub broken: Vec<ShaderId>,
    /// Not reported yet.
    pub failures: Vec<String>,
    /// Seconds, for shaders.
    pub time: f32,
    pub watch: Option<Watch>,
    form: Option<Form>,
    /// What the watch calls the material that was last selected here.
    selected: Option<u32>,
}

impl Materials {
    pub fn load(form: Form) -> Self {
        let mut materials = Self {
            form: Some(form),
            ..Self::default()
        };
        for is_additive in [false, true] {
            if let Err(complaint) = materials.add(None, is_additive) {
                materials.failures.push(complaint);
            }
        }
        if let [plain, additive] = &materials.compiled[..] {
            materials.watch = Watch::find([&plain.material, &additive.material]);
        }
        materials
    }

    pub fn count(&self) -> usize {
        self.compiled.len()
    }

    /// An error is the graphics driver's complaint.
    pub fn add(&mut self, shader: Option<ShaderId>, is_additive: bool) -> Result<(), String> {
        let fragment = shader.map_or(SPRITES, ShaderId::source);
        let material = compile(fragment, is_additive)?;
        let pipeline = self
            .form
            .and_then(|form| form.compile(fragment, blending(is_additive)));
        self.compiled.push(Compiled {
            shader,
            is_additive,
            material,
            pipeline,
        });
        Ok(())
    }

    /// They are compiled again when they are next used.
    #[cfg(debug_assertions)]
    pub fn forget_shaders(&mut self) {
        self.compiled.retain(|compiled| compiled.shader.is_none());
        self.broken.clear();
    }

    pub fn has(&self, finish: Finish) -> bool {
        self.find(finish).is_some()
    }

    /// Does not end the draw call if it is in use already.
    pub fn select(&mut self, finish: Finish) {
        if let Some(compiled) = self.find(finish) {
            gl_use_material(&compiled.material);
            self.selected = self.watch.and_then(|watch| watch.read().material());
        }
    }

    pub fn apply(&mut self, finish: Finish) {
        self.select(finish);
        if finish.shader.is_some()
            && let Some(Compiled { material, .. }) = self.find(finish)
        {
            material.set_uniform("Time", self.time);
            material.set_uniform("Params", finish.params);
        }
    }

    pub fn tell_texture_size(&self, finish: Finish, size: Vec2) {
        if let Some(compiled) = self.find(finish) {
            compiled.material.set_uniform("TextureSize", size);
        }
    }

    /// `None` if the material `in_use` is one of the game's own.
    pub fn pipeline(&mut self, finish: Finish, in_use: Option<u32>) -> Option<Pipeline> {
        if in_use.is_none() && finish == Finish::default() {
            self.select(finish);
        } else if in_use != self.selected {
            return None;
        }
        self.find(finish)?.pipeline
    }

    fn find(&self, finish: Finish) -> Option<&Compiled> {
        self.compiled.iter().find(|compiled| {
            compiled.shader == finish.shader && compiled.is_additive == finish.is_additive
        })
    }
}

/// For macroquad's batch. An error is the graphics driver's complaint.
pub(super) fn compile(fragment: &str, is_additive: bool) -> Result<Material, String> {
    let params = MaterialParams {
        pipeline_params: blending(is_additive),
        uniforms: vec![
            UniformDesc::new("Time", UniformType::Float1),
            UniformDesc::new("TextureSize", UniformType::Float2),
            UniformDesc::new("Params", UniformType::Float4),
        ],
        ..Default::default()
    };
    let vertex = include_str!("sprite.vert");
    let source = ShaderSource::Glsl { vertex, fragment };
    load_material(source, params).map_err(|error| match error {
        macroquad::Error::ShaderError(error) => error.to_string(),
        other => other.to_string(),
    })
}

fn blending(is_additive: bool) -> PipelineParams {
    let kept = if is_additive {
        BlendFactor::One
    } else {
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha)
    };
    let added = BlendFactor::Value(BlendValue::SourceAlpha);
    PipelineParams {
        color_blend: Some(BlendState::new(Equation::Add, added, kept)),
        ..Default::default()
    }
}
