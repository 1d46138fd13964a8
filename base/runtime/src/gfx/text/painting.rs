//! Draws placed clusters, with their outlines and their looks.

use super::clusters::Ink;
use super::placing::{Placed, snapped};
use crate::gfx::materials::Finish;
use crate::gfx::piece::{Piece, Source};
use crate::gfx::{Canvas, Style};
use crate::kernel::Rng;
use crate::pack::{Glyph, SpriteId, Tint, has_markup, has_scripts, meta, pack};
use macroquad::prelude::{Color, Vec2, WHITE, vec2};

/// A pixel's eight neighbours. But for a distance field, an outline is the text drawn at each of them.
const AROUND: [Vec2; 8] = [
    vec2(-1.0, -1.0),
    vec2(0.0, -1.0),
    vec2(1.0, -1.0),
    vec2(-1.0, 0.0),
    vec2(1.0, 0.0),
    vec2(-1.0, 1.0),
    vec2(0.0, 1.0),
    vec2(1.0, 1.0),
];

/// The levels of a smooth letter's distance field at its edge, and at its outline's.
const EDGE: f32 = 0.5;
const OUTLINE_EDGE: f32 = 0.14;
/// What bold takes off those levels.
const BOLDNESS: f32 = 0.1;
/// A bold pixel letter is struck again, one pixel on. At full strength that would fill in an m.
const SECOND_STRIKE: f32 = 0.55;
/// How far an italic letter leans for each pixel of its height.
const LEAN: f32 = 0.2;
/// As shares of the line's height.
const WAVE_HEIGHT: f32 = 0.13;
const SHAKE_WIDTH: f32 = 0.07;
/// In radians.
const WAVE_A_SECOND: f32 = 7.0;
const WAVE_A_LETTER: f32 = 0.7;
const SHAKES_A_SECOND: f32 = 20.0;

/// One of the times that a text is drawn.
#[derive(Clone, Copy)]
struct Coat {
    /// `None` for the letters themselves.
    outline: Option<Color>,
    shift: Vec2,
    /// Both are 0 unless the letters are distance fields.
    sharpness: f32,
    edge: f32,
}

impl Canvas {
    pub(super) fn paint(&mut self, text: &[Placed], style: &Style) {
        let mut coat = Coat {
            outline: style.outline,
            shift: Vec2::ZERO,
            sharpness: 0.0,
            edge: 0.0,
        };
        if let Some(outline) = &mut coat.outline {
            outline.a = outline.a.min(style.color.a);
        }
        if style.font.is_field() {
            return self.paint_fields(text, style, coat);
        }
        if let Some(outline) = &mut coat.outline {
            // About three of the eight cover each pixel, and together they are this faint.
            outline.a /= 3.0 - 2.0 * outline.a.min(1.0);
            for shift in AROUND {
                self.paint_coat(text, style, Coat { shift, ..coat });
            }
        }
        coat.outline = None;
        self.paint_coat(text, style, coat);
    }

    /// A game's shader would show the distance fields as they are, so these letters skip it.
    fn paint_fields(&mut self, text: &[Placed], style: &Style, mut coat: Coat) {
        let finish = self.batch.finish();
        if finish.shader.is_some() {
            self.batch.set_finish(Finish::default());
        }
        let pixels = style.font.scale() * style.scale * self.magnification();
        coat.sharpness = pixels.abs() * pack().field_spread * 2.0;
        if coat.outline.is_some() {
            coat.edge = OUTLINE_EDGE;
            self.paint_coat(text, style, coat);
        }
        coat.outline = None;
        coat.edge = EDGE;
        self.paint_coat(text, style, coat);
        if finish.shader.is_some() {
            self.batch.set_finish(finish);
        }
    }

    fn paint_coat(&mut self, text: &[Placed], style: &Style, coat: Coat) {
        for placed in text {
            let Some(mut at) = placed.at else { continue };
            let mut color = style.color;
            if has_markup() {
                at += self.sway(placed, style);
                color = self.tinted(color, placed.cluster.look.tint);
            }
            at = on_pixels(at, style) + coat.shift;
            color = coat.outline.unwrap_or(color);
            match placed.cluster.ink {
                Ink::Missing => self.paint_box(at, placed.cluster.advance, style, color),
                Ink::Sprite(sprite, scale) if has_markup() && coat.outline.is_none() => {
                    self.paint_sprite(sprite, scale, at, style);
                }
                _ => placed.cluster.for_each_glyph(style, |glyph, offset, _| {
                    let pen = at + on_pixels(offset, style);
                    self.paint_glyph(glyph, pen, placed, style, color, coat);
                }),
            }
        }
    }

    fn paint_glyph(
        &mut self,
        glyph: &Glyph,
        pen: Vec2,
        placed: &Placed,
        style: &Style,
        color: Color,
        coat: Coat,
    ) {
        let look = placed.cluster.look;
        let scale = style.scale * style.font.scale();
        let from = pen + vec2(glyph.left.into(), glyph.top.into()) * scale;
        let to = from + glyph.region.size() * scale;
        let mut piece = Piece::upright(Source::from(glyph.region), from, to, color.into());
        piece.set_effect(coat.sharpness, coat.edge);
        if has_markup() && look.is_italic {
            let middle = pen.y + f32::from(style.font.line_height()) * style.scale / 2.0;
            for corner in &mut piece.quad.corners {
                corner.x += (middle - corner.y) * LEAN;
            }
        }
        if has_markup() && look.is_bold {
            if style.font.is_field() {
                piece.set_effect(coat.sharpness, coat.edge - BOLDNESS);
            } else {
                let step = vec2(style.scale, 0.0);
                let faint = color.with_alpha(color.a * SECOND_STRIKE);
                let mut strike = Piece::upright(glyph.region.into(), from, to, faint.into());
                strike.quad.corners = piece.quad.corners.map(|corner| corner + step);
                self.put(strike);
            }
        }
        self.put(piece);
    }

    /// What stands for a character that no font has.
    fn paint_box(&mut self, pen: Vec2, advance: f32, style: &Style, color: Color) {
        let line = f32::from(style.font.line_height());
        let stroke = (line / 10.0).floor().max(1.0) * style.scale;
        let from = pen + vec2(0.0, stroke);
        let to = pen + vec2(advance, (line * 0.8).floor()) * style.scale - vec2(stroke, 0.0);
        self.block(from, vec2(to.x, from.y + stroke), color);
        self.block(from, vec2(from.x + stroke, to.y), color);
        self.block(vec2(to.x - stroke, from.y), to, color);
        self.block(vec2(from.x, to.y - stroke), to, color);
    }

    fn paint_sprite(&mut self, sprite: SpriteId, scale: f32, pen: Vec2, style: &Style) {
        let size = sprite.size() * scale;
        let spare = f32::from(style.font.line_height()) - size.y;
        let from = pen + vec2(0.0, snapped(spare / 2.0)) * style.scale;
        let tint = WHITE.with_alpha(style.color.a);
        let to = from + size * style.scale;
        self.put(Piece::upright(
            sprite.region().into(),
            from,
            to,
            tint.into(),
        ));
    }

    fn tinted(&self, color: Color, tint: Tint) -> Color {
        let tinted = match tint {
            Tint::None => color,
            Tint::Accent => self.accent,
            Tint::Quiet => self.quiet,
            Tint::Hex(hex) => Color::from_hex(hex),
        };
        tinted.with_alpha(color.a)
    }

    fn sway(&self, placed: &Placed, style: &Style) -> Vec2 {
        let look = placed.cluster.look;
        let line = f32::from(style.font.line_height());
        let mut sway = Vec2::ZERO;
        if look.waves && !self.reduced_motion {
            let angle = self.seconds * WAVE_A_SECOND - placed.beat as f32 * WAVE_A_LETTER;
            sway.y += libm::sinf(angle) * line * WAVE_HEIGHT;
        }
        if look.shakes && !self.reduced_motion {
            let moment = (self.seconds * SHAKES_A_SECOND) as u64;
            let mut rng = Rng::new(moment << 32 | placed.beat as u64);
            sway += vec2(rng.between(-1.0, 1.0), rng.between(-1.0, 1.0)) * line * SHAKE_WIDTH;
        }
        if !meta().smooth {
            sway = sway.round();
        }
        sway * style.scale
    }
}

/// Shaped glyphs fall between pixels.
fn on_pixels(place: Vec2, style: &Style) -> Vec2 {
    if has_scripts() && !style.font.is_field() {
        place.round()
    } else {
        place
    }
}
