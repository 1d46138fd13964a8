//! A quad as the canvas keeps it, and its way into macroquad's batch.

use super::gl;
use macroquad::models::Vertex;
use macroquad::prelude::{DrawMode, Texture2D, Vec2, vec2, vec4};

pub(super) const TWO_TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];
/// Each corner's place in the quad, which a shader has as `spot`.
const SPOTS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// One instance of `instance.vert`. As macroquad's vertices it takes nearly three times the bytes.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct Quad {
    /// Clockwise from the source's top left.
    pub corners: [Vec2; 4],
    /// The top left and the size of a part of the texture, in its pixels.
    pub source: [Vec2; 2],
    /// Of the first two corners, and of the last two.
    pub colors: [[u8; 4]; 2],
    /// What `sprite.frag` calls `effect`.
    pub effect: Vec2,
}

impl Quad {
    #[inline(always)]
    pub fn upright(source: [Vec2; 2], from: Vec2, to: Vec2, color: [u8; 4]) -> Self {
        Self {
            corners: [from, vec2(to.x, from.y), to, vec2(from.x, to.y)],
            source,
            colors: [color; 2],
            effect: Vec2::ZERO,
        }
    }

    /// Adds it to macroquad's batch. `texel` is the size of a pixel in texture coordinates.
    pub fn queue(&self, texture: &Texture2D, texel: Vec2) {
        let near = self.source[0] * texel;
        let size = self.source[1] * texel;
        let vertex = |corner: usize| {
            let spot = SPOTS[corner];
            Vertex {
                position: self.corners[corner].extend(0.0),
                uv: near + size * spot,
                color: self.colors[corner / 2],
                normal: vec4(spot.x, spot.y, self.effect.x, self.effect.y),
            }
        };
        let gl = gl().quad_gl;
        gl.texture(Some(texture));
        gl.draw_mode(DrawMode::Triangles);
        gl.geometry(
            &[vertex(0), vertex(1), vertex(2), vertex(3)],
            &TWO_TRIANGLES,
        );
    }
}
