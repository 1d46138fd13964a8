//! The game is drawn at its own size into a texture, which is then scaled to the window.
//! The texture keeps the last frame, so a held game can be shown without drawing it again.

use super::SCREEN;
use crate::kernel::Viewport;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying vec2 uv;
varying vec4 color;
varying float flash;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    uv = texcoord;
    color = color0 / 255.0;
    flash = normal.w;
}";

/// macroquad's own, plus `Look::flash`.
const SPRITES: &str = "#version 100
precision highp float;
varying vec2 uv;
varying vec4 color;
varying float flash;
uniform sampler2D Texture;
void main() {
    vec4 texel = color * texture2D(Texture, uv);
    gl_FragColor = vec4(mix(texel.rgb, vec3(1), flash), texel.a);
}";

/// Blends only the window pixel where two game pixels meet: they stay square and even at any scale.
const SHARP_SCALING: &str = "#version 100
precision highp float;
varying vec2 uv;
uniform sampler2D Texture;
uniform vec3 SizeAndScale;
void main() {
    vec2 at = uv * SizeAndScale.xy;
    vec2 seam = floor(at + 0.5);
    at = seam + clamp((at - seam) * SizeAndScale.z, -0.5, 0.5);
    gl_FragColor = vec4(texture2D(Texture, at / SizeAndScale.xy).rgb, 1);
}";

/// The texture that a frame is drawn on, and the shaders that draw and scale it.
pub struct Screen {
    camera: Camera2D,
    picture: Texture2D,
    sprites: Material,
    scaling: Material,
    /// The window is on its side, with the picture's top along its right.
    pub(crate) turned: bool,
}

impl Screen {
    /// Needs a window. An error is the graphics driver's complaint about a shader.
    pub fn load() -> Result<Self, String> {
        let target = render_target(SCREEN.x as u32, SCREEN.y as u32);
        target.texture.set_filter(FilterMode::Linear);
        let alpha = BlendFactor::Value(BlendValue::SourceAlpha);
        let blend = BlendState::new(
            Equation::Add,
            alpha,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let material = |fragment, uniforms| {
            let pipeline_params = PipelineParams {
                color_blend: Some(blend),
                ..Default::default()
            };
            let params = MaterialParams {
                pipeline_params,
                uniforms,
                ..Default::default()
            };
            load_material(
                ShaderSource::Glsl {
                    vertex: VERTEX,
                    fragment,
                },
                params,
            )
            .map_err(|error| error.to_string())
        };
        Ok(Self {
            picture: target.texture.clone(),
            camera: Camera2D {
                target: SCREEN / 2.0,
                zoom: 2.0 / SCREEN,
                render_target: Some(target),
                ..Default::default()
            },
            turned: false,
            sprites: material(SPRITES, vec![])?,
            scaling: material(
                SHARP_SCALING,
                vec![UniformDesc::new("SizeAndScale", UniformType::Float3)],
            )?,
        })
    }

    /// What is drawn after this is in game pixels, on a cleared picture.
    pub fn begin(&self) {
        set_camera(&self.camera);
        clear_background(BLACK);
        gl_use_material(&self.sprites);
    }

    /// Shows the picture. What is drawn after this is in the window's physical pixels.
    pub fn present(&self, viewport: Viewport) {
        let window = viewport.window.max(Vec2::ONE);
        let mut camera = Camera2D {
            target: window / 2.0,
            zoom: 2.0 / window,
            ..Default::default()
        };
        if self.turned {
            camera.rotation = 90.0;
            camera.zoom = 2.0 / window.yx();
        }
        set_camera(&camera);
        gl_use_material(&self.scaling);
        self.scaling
            .set_uniform("SizeAndScale", SCREEN.extend(viewport.scale()));
        let area = viewport.picture();
        let params = DrawTextureParams {
            dest_size: Some(area.size()),
            ..Default::default()
        };
        draw_texture_ex(&self.picture, area.x, area.y, WHITE, params);
        gl_use_material(&self.sprites);
    }
}
