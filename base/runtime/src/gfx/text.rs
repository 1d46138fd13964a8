//! Translated text from baked glyphs, wrapped at spaces.
//! There is no shaping or right-to-left layout.

use super::materials::Finish;
use super::piece::{Piece, Source};
use super::{Align, Canvas, Style};
use crate::pack::{FontId, KeyOf, Words, meta, pack};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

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

impl Style {
    fn advance(&self, letter: char) -> f32 {
        self.font.advance(letter) * self.scale
    }

    fn kerning(&self, previous: Option<char>, letter: char) -> f32 {
        previous.map_or(0.0, |previous| {
            self.font.kerning(previous, letter) * self.scale
        })
    }

    fn line_width(&self, line: &str) -> f32 {
        let mut width = 0.0;
        let mut previous = None;
        for letter in line.chars() {
            width += self.kerning(previous, letter) + self.advance(letter);
            previous = Some(letter);
        }
        width
    }

    fn line_height(&self) -> f32 {
        f32::from(self.font.line_height()) * self.scale
    }

    /// A word wider than the line is cut where it runs out, which also suits scripts
    /// without spaces.
    fn lines<'a>(&self, string: &'a str) -> impl Iterator<Item = &'a str> {
        let mut rest = Some(string);
        std::iter::from_fn(move || {
            let string = rest.take()?;
            let mut width = 0.0;
            let mut last_space = None;
            let mut previous = None;
            for (at, letter) in string.char_indices() {
                width += self.kerning(previous, letter) + self.advance(letter);
                previous = Some(letter);
                if letter == ' ' || letter == '\n' {
                    last_space = Some(at);
                }
                if letter == '\n' || (width > self.width && at > 0) {
                    let (line, after) = match last_space {
                        Some(space) => (&string[..space], &string[space + 1..]),
                        None => string.split_at(at),
                    };
                    rest = Some(after);
                    return Some(line);
                }
            }
            Some(string)
        })
    }
}

/// A text that was drawn, as [`Canvas::placed`] collects them.
#[derive(Clone, Debug)]
pub struct PlacedText {
    /// What it said.
    pub string: String,
    /// What it covered, in game pixels.
    pub bounds: Rect,
    /// The colour of its letters.
    pub color: Color,
}

/// The size that `string` takes up once wrapped.
pub fn measure(string: &str, style: Style<impl KeyOf<FontId>>) -> Vec2 {
    let style = style.by_id();
    let mut size = Vec2::ZERO;
    for line in style.lines(string) {
        size.x = size.x.max(style.line_width(line));
        size.y += style.line_height();
    }
    size
}

impl Canvas {
    /// Draws `text` in the player's language. `at` is the top of the first line:
    /// its left end, middle or right end, as aligned.
    pub fn text<'a>(
        &mut self,
        text: impl Into<Words<'a>>,
        at: Vec2,
        style: Style<impl KeyOf<FontId>>,
    ) {
        self.draw_words(&text.into(), at, style.by_id());
    }

    /// The size that `text` takes up in the player's language, once wrapped.
    pub fn measure<'a>(
        &mut self,
        text: impl Into<Words<'a>>,
        style: Style<impl KeyOf<FontId>>,
    ) -> Vec2 {
        self.with_string(&text.into(), |_, string| measure(string, style.by_id()))
    }

    fn draw_words(&mut self, text: &Words, at: Vec2, style: Style) {
        self.with_string(text, |canvas, string| {
            if style.font.is_field() {
                canvas.write_smooth(string, at, style);
            } else {
                canvas.write_pixels(string, at, style);
            }
            canvas.note_place(string, at, style);
        });
    }

    fn with_string<T>(&mut self, text: &Words, then: impl FnOnce(&mut Self, &str) -> T) -> T {
        let mut string = std::mem::take(&mut self.scratch);
        string.clear();
        text.write(self.lang, &mut string);
        let result = then(self, &string);
        self.scratch = string;
        result
    }

    fn note_place(&mut self, string: &str, at: Vec2, style: Style) {
        if let Some(placed) = &mut self.placed_text {
            let size = measure(string, style);
            let corner = vec2(left_edge(at.x, size.x, style.align), at.y) * self.unit;
            let size = size * self.unit;
            let bounds = Rect::new(corner.x, corner.y, size.x, size.y);
            placed.push(PlacedText {
                string: string.into(),
                bounds: self.view.area_on_screen(bounds),
                color: style.color,
            });
        }
    }

    fn write_pixels(&mut self, string: &str, at: Vec2, style: Style) {
        let at = vec2(at.x, snapped(at.y));
        if let Some(color) = style.outline {
            for offset in AROUND {
                self.write(string, at + offset, Style { color, ..style }, Vec2::ZERO);
            }
        }
        self.write(string, at, style, Vec2::ZERO);
    }

    /// A game's shader would show the distance fields as they are, so these letters skip it.
    fn write_smooth(&mut self, string: &str, at: Vec2, style: Style) {
        let finish = self.batch.finish();
        if finish.shader.is_some() {
            self.batch.set_finish(Finish::default());
        }
        let pixels = style.font.scale() * style.scale * self.magnification();
        let sharpness = pixels.abs() * pack().field_spread * 2.0;
        if let Some(color) = style.outline {
            let effect = vec2(sharpness, OUTLINE_EDGE);
            self.write(string, at, Style { color, ..style }, effect);
        }
        self.write(string, at, style, vec2(sharpness, EDGE));
        if finish.shader.is_some() {
            self.batch.set_finish(finish);
        }
    }

    fn write(&mut self, string: &str, at: Vec2, style: Style, effect: Vec2) {
        let scale = style.scale * style.font.scale();
        let mut pen = at;
        for line in style.lines(string) {
            pen.x = left_edge(at.x, style.line_width(line), style.align);
            let mut previous = None;
            for letter in line.chars() {
                pen.x += style.kerning(previous, letter);
                previous = Some(letter);
                if let Some(glyph) = style.font.glyph(letter) {
                    let source = Source::from(glyph.region);
                    let from = pen + vec2(glyph.left.into(), glyph.top.into()) * scale;
                    let to = from + glyph.region.size() * scale;
                    let mut piece = Piece::upright(source, from, to, style.color.into());
                    piece.set_effect(effect.x, effect.y);
                    self.put(piece);
                }
                pen.x += style.advance(letter);
            }
            pen.y += style.line_height();
        }
    }
}

fn left_edge(x: f32, width: f32, align: Align) -> f32 {
    let left = match align {
        Align::Left => x,
        Align::Centre => x - width / 2.0,
        Align::Right => x - width,
    };
    snapped(left)
}

/// Pixel art stays on whole pixels.
fn snapped(place: f32) -> f32 {
    if meta().smooth { place } else { place.floor() }
}
