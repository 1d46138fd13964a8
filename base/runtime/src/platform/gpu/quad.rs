//! A quad as the canvas keeps it, and as the four vertices that it stands for.

use super::gl;
use macroquad::models::Vertex;
use macroquad::prelude::{DrawMode, Texture2D, Vec2, vec2, vec4};

pub(super) const TWO_TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];
/// Each corner's place in the quad, which a shader has as `spot`.
pub(super) const SPOTS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// One instance of `instance.vert`: 52 bytes, where macroquad sends 172.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct Quad {
    /// Clockwise from the source's top left.
    pub corners: [Vec2; 4],
    /// The left, top, width and height of a part of the texture, in `PIXEL`s.
    pub source: [u16; 4],
    /// Of the first two corners, and of the last two.
    pub colors: [[u8; 4]; 2],
    /// What `sprite.frag` calls `effect`, in `EFFECT`s.
    pub effect: [u16; 2],
}

/// One vertex of `corner.vert`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(super) struct Corner {
    position: Vec2,
    source: [u16; 2],
    color: [u8; 4],
    effect: [u16; 2],
}

impl Quad {
    /// What one of a texture's pixels counts as. It leaves room for a side of 8,191.
    pub const PIXEL: u16 = 8;
    /// What a sharpness of one counts as, and a level of one.
    pub const EFFECT: Vec2 = vec2(64.0, 65_535.0);

    #[inline(always)]
    pub fn upright(source: [u16; 4], from: Vec2, to: Vec2, color: [u8; 4]) -> Self {
        Self {
            corners: [from, vec2(to.x, from.y), to, vec2(from.x, to.y)],
            source,
            colors: [color, color],
            effect: [0, 0],
        }
    }

    #[inline(always)]
    pub(super) fn split(&self) -> [Corner; 4] {
        let [left, top, width, height] = self.source;
        let right = left.wrapping_add(width);
        let bottom = top.wrapping_add(height);
        [
            self.corner(0, [left, top]),
            self.corner(1, [right, top]),
            self.corner(2, [right, bottom]),
            self.corner(3, [left, bottom]),
        ]
    }

    #[inline(always)]
    fn corner(&self, index: usize, source: [u16; 2]) -> Corner {
        Corner {
            position: self.corners[index],
            source,
            color: self.colors[index / 2],
            effect: self.effect,
        }
    }

    /// Adds it to macroquad's batch. `unit` is what a source of one is in texture coordinates.
    pub fn queue(&self, texture: &Texture2D, unit: Vec2) {
        let floats = |[x, y]: [u16; 2]| vec2(x.into(), y.into());
        let effect = floats(self.effect) / Self::EFFECT;
        let corners = self.split();
        let vertices: [Vertex; 4] = std::array::from_fn(|index| Vertex {
            position: corners[index].position.extend(0.0),
            uv: floats(corners[index].source) * unit,
            color: corners[index].color,
            normal: vec4(SPOTS[index].x, SPOTS[index].y, effect.x, effect.y),
        });
        let gl = gl().quad_gl;
        gl.texture(Some(texture));
        gl.draw_mode(DrawMode::Triangles);
        gl.geometry(&vertices, &TWO_TRIANGLES);
    }
}
