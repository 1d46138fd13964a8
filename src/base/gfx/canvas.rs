//! What scenes draw on. Each call is handed to macroquad before it returns, so plain macroquad
//! calls keep their place in the order. Without a window it does the same work and shows nothing.

use super::{PlacedText, SCREEN};
use crate::keys::{Lang, Region, Sprite, WHITE_PIXEL};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::prelude::{Color, FilterMode, Rect, Texture2D, Vec2, Vec4, WHITE, vec2};

/// Quads handed over at a time: few enough to stay in the processor's cache.
const BATCH: usize = 128;

/// How to draw a sprite. Start from one of the constants.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn draw_facing_left(canvas: &mut Canvas, feet: Vec2) {
///     let look = Look {
///         flip: true,
///         ..Look::FEET
///     };
///     canvas.sprite_with(Sprite::UiPointer, feet, look);
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The point of the sprite, 0..1 each way, that goes at the given position.
    pub anchor: Vec2,
    /// Multiplies its width and height.
    pub scale: Vec2,
    /// Mirrors it left to right.
    pub flip: bool,
    /// Multiplies its colours. White leaves them as they are, and alpha fades it.
    pub tint: Color,
    /// 1 turns it white. Reduced motion ignores it.
    pub flash: f32,
}

impl Look {
    /// As it was painted, placed by its middle.
    pub const CENTRE: Self = Self {
        anchor: vec2(0.5, 0.5),
        scale: Vec2::ONE,
        flip: false,
        tint: WHITE,
        flash: 0.0,
    };
    /// Placed by the middle of its bottom edge.
    pub const FEET: Self = Self {
        anchor: vec2(0.5, 1.0),
        ..Self::CENTRE
    };
    /// Placed by its top left corner.
    pub const CORNER: Self = Self {
        anchor: Vec2::ZERO,
        ..Self::CENTRE
    };
}

/// What a scene's `draw` is given. Positions are in game pixels, from the top left,
/// and what is drawn later covers what was drawn before.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn draw(canvas: &mut Canvas) {
///     canvas.fill(BLACK);
///     canvas.rect(Rect::new(0.0, SCREEN.y - 8.0, SCREEN.x, 8.0), WHITE);
///     canvas.sprite(Sprite::UiPointer, SCREEN / 2.0);
///     canvas.text(Text::MenuBack, vec2(4.0, 4.0), Style::BODY);
/// }
///
/// draw(&mut Canvas::headless());
/// ```
pub struct Canvas {
    pub(crate) lang: Lang,
    pub(crate) reduced_motion: bool,
    /// Set to `Some` to collect where each text lands, for layout tests.
    pub placed: Option<Vec<PlacedText>>,
    /// Leaves out each scene's `draw`, where a plain macroquad call would need a window.
    pub(crate) ui_only: bool,
    pub(super) scratch: String,
    offset: Vec2,
    pages: Vec<Texture2D>,
    page: u8,
    /// The size of one of the current page's pixels in texture coordinates.
    texel: Vec2,
    mesh: Mesh,
    indices: Vec<u16>,
}

impl Canvas {
    /// A canvas that needs no window and shows nothing, for tests.
    pub fn headless() -> Self {
        let indices: Vec<_> = (0..BATCH as u16)
            .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|at| quad * 4 + at))
            .collect();
        Self {
            lang: Lang::En,
            reduced_motion: false,
            placed: None,
            ui_only: false,
            scratch: String::with_capacity(512),
            offset: Vec2::ZERO,
            pages: Vec::new(),
            page: 0,
            texel: Vec2::ONE,
            mesh: Mesh {
                vertices: Vec::with_capacity(BATCH * 4),
                indices: indices.clone(),
                texture: None,
            },
            indices,
        }
    }

    /// Takes the textures from `platform::atlas`.
    pub fn load(pages: Vec<Texture2D>) -> Self {
        for page in &pages {
            page.set_filter(FilterMode::Nearest);
        }
        let mut canvas = Self {
            pages,
            ..Self::headless()
        };
        canvas.turn_to(0);
        canvas
    }

    /// Draws it centred on `at`.
    pub fn sprite(&mut self, sprite: Sprite, at: Vec2) {
        self.sprite_with(sprite, at, Look::CENTRE);
    }

    /// Draws it with its anchor on `at`, rounded to whole pixels.
    pub fn sprite_with(&mut self, sprite: Sprite, at: Vec2, look: Look) {
        let size = (sprite.size() * look.scale).round();
        let corner = (at - size * look.anchor + 0.5).floor();
        let mut from = corner;
        let mut to = corner + size;
        if look.flip {
            std::mem::swap(&mut from.x, &mut to.x);
        }
        let flash = if self.reduced_motion { 0.0 } else { look.flash };
        self.quad(sprite.region(), from, to, look.tint.into(), flash);
        self.flush();
    }

    /// The fast way to draw thousands, each centred on its position.
    pub fn sprites(&mut self, sprites: impl IntoIterator<Item = (Sprite, Vec2)>) {
        let mut sprites = sprites.into_iter().peekable();
        while let Some((first, _)) = sprites.peek() {
            self.turn_to(first.region().page);
            // Most of a vertex stays as it is from batch to batch, and writing it again
            // is most of the cost.
            self.mesh
                .vertices
                .resize(BATCH * 4, Vertex::new(0.0, 0.0, 0.0, 0.0, 0.0, WHITE));
            let Self {
                page,
                texel,
                offset,
                ..
            } = *self;
            let mut used = 0;
            for quad in self.mesh.vertices.as_chunks_mut::<4>().0 {
                let Some((sprite, at)) =
                    sprites.next_if(|(sprite, _)| sprite.region().page == page)
                else {
                    break;
                };
                let region = sprite.region();
                let size = vec2(region.width.into(), region.height.into());
                let from = at + offset - size * 0.5;
                let to = from + size;
                let near = vec2(region.x.into(), region.y.into()) * texel;
                let far = near + size * texel;
                place(&mut quad[0], from.x, from.y, near);
                place(&mut quad[1], to.x, from.y, vec2(far.x, near.y));
                place(&mut quad[2], to.x, to.y, far);
                place(&mut quad[3], from.x, to.y, vec2(near.x, far.y));
                used += 4;
            }
            self.mesh.vertices.truncate(used);
            self.submit();
        }
        self.mesh.vertices.clear();
    }

    /// A filled rectangle. Unlike macroquad's `draw_rectangle`, it does not break the batch.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        let corner = rect.point().round();
        self.quad(
            WHITE_PIXEL,
            corner,
            corner + rect.size().round(),
            color.into(),
            0.0,
        );
        self.flush();
    }

    /// Covers the whole picture.
    pub fn fill(&mut self, color: Color) {
        self.rect(
            Rect::new(-self.offset.x, -self.offset.y, SCREEN.x, SCREEN.y),
            color,
        );
    }

    /// A `fill` that reduced motion leaves out.
    pub fn flash(&mut self, color: Color) {
        if !self.reduced_motion {
            self.fill(color);
        }
    }

    /// Shifts what the canvas draws for the rest of this scene's `draw`. Reduced motion ignores it.
    pub fn shake(&mut self, offset: Vec2) {
        self.offset = if self.reduced_motion {
            Vec2::ZERO
        } else {
            offset.round()
        };
    }

    /// The current shake, for plain macroquad calls to add.
    pub fn offset(&self) -> Vec2 {
        self.offset
    }

    #[inline]
    pub(super) fn quad(
        &mut self,
        region: Region,
        from: Vec2,
        to: Vec2,
        color: [u8; 4],
        flash: f32,
    ) {
        if region.page != self.page || self.mesh.vertices.len() == BATCH * 4 {
            self.flush();
            self.turn_to(region.page);
        }
        let from = from + self.offset;
        let to = to + self.offset;
        let near = vec2(region.x.into(), region.y.into()) * self.texel;
        let far = near + vec2(region.width.into(), region.height.into()) * self.texel;
        let normal = Vec4::splat(flash);
        let vertex = |x, y, u, v| Vertex {
            position: vec2(x, y).extend(0.0),
            uv: vec2(u, v),
            color,
            normal,
        };
        self.mesh.vertices.extend([
            vertex(from.x, from.y, near.x, near.y),
            vertex(to.x, from.y, far.x, near.y),
            vertex(to.x, to.y, far.x, far.y),
            vertex(from.x, to.y, near.x, far.y),
        ]);
    }

    pub(super) fn flush(&mut self) {
        self.submit();
        self.mesh.vertices.clear();
    }

    fn submit(&mut self) {
        let wanted = self.mesh.vertices.len() / 4 * 6;
        if self.mesh.indices.len() != wanted {
            self.mesh.indices.clear();
            self.mesh.indices.extend_from_slice(&self.indices[..wanted]);
        }
        if wanted > 0 && self.mesh.texture.is_some() {
            draw_mesh(&self.mesh);
        }
    }

    fn turn_to(&mut self, page: u8) {
        self.page = page;
        self.mesh.texture = self.pages.get(usize::from(page)).cloned();
        self.texel = match &self.mesh.texture {
            Some(texture) => texture.size().recip(),
            None => Vec2::ONE,
        };
    }
}

/// Sets the parts of a vertex that differ from sprite to sprite.
#[inline(always)]
fn place(vertex: &mut Vertex, x: f32, y: f32, uv: Vec2) {
    vertex.position.x = x;
    vertex.position.y = y;
    vertex.uv = uv;
}
