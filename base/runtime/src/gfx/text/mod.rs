//! Translated text from baked glyphs. A string is read as clusters, broken into lines, put in
//! order from the left, and painted. `docs/text.md` has the markup, and `docs/languages.md` the scripts.

mod bidi;
mod clusters;
mod lines;
mod painting;
mod placing;

pub(crate) use bidi::ends_on_the_left;
pub(crate) use lines::{Block, letters_on};
pub(crate) use placing::Excerpt;
pub(super) use placing::Placed;

use super::{Canvas, Style};
use crate::pack::{FontId, Glyph, KeyOf, Words, push_plain};
use macroquad::prelude::{Color, Rect, Vec2, vec2};
use placing::{Setting, left_edge, snapped};
use std::mem::take;

/// A text that was drawn, as [`Canvas::placed_text`] collects them.
#[derive(Clone, Debug)]
pub struct PlacedText {
    /// What it said.
    pub string: String,
    /// What it covered, in game pixels.
    pub bounds: Rect,
    /// The colour of its letters.
    pub color: Color,
    /// The cell or the box that it should be inside, if it has one.
    pub frame: Option<Rect>,
    /// A word was too long for its line, and was broken.
    pub is_cut: bool,
}

/// One glyph of a text, as [`Canvas::glyphs`] gives them.
#[derive(Clone, Copy, Debug)]
pub struct PlacedGlyph {
    /// The first character of the letter or ligature that it is part of.
    pub letter: char,
    /// Its picture.
    pub glyph: &'static Glyph,
    /// Its number in the font's file, if it was shaped.
    pub id: Option<u16>,
    /// Where the pen is for it, at the top of the font's line.
    pub pen: Vec2,
}

/// The size that `string` takes up once wrapped.
pub fn measure(string: &str, style: Style<impl KeyOf<FontId>>) -> Vec2 {
    Block::of(string, &style.by_id()).size()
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
        self.with_marked(&text.into(), |_, marked| measure(marked, style.by_id()))
    }

    /// The glyphs that `text` would be drawn with at the origin, line by line from the left.
    /// It allocates.
    pub fn glyphs<'a>(
        &mut self,
        text: impl Into<Words<'a>>,
        style: Style<impl KeyOf<FontId>>,
    ) -> Vec<PlacedGlyph> {
        let style = style.by_id();
        let mut clusters = Vec::new();
        self.with_marked(&text.into(), |canvas, marked| {
            let setting = canvas.setting(marked, &style, Excerpt::ALL);
            setting.place(Vec2::ZERO, &mut clusters);
        });
        let mut glyphs = Vec::new();
        for Placed { cluster, at, .. } in clusters {
            let Some(at) = at else { continue };
            cluster.for_each_glyph(&style, |glyph, offset, id| {
                glyphs.push(PlacedGlyph {
                    letter: cluster.letter,
                    glyph,
                    id,
                    pen: at + offset,
                });
            });
        }
        glyphs
    }

    /// Like `text`, for a string that [`Words::write_marked`] has made.
    pub(crate) fn marked_text(&mut self, marked: &str, at: Vec2, style: Style) {
        self.excerpt(marked, at, style, Excerpt::ALL);
    }

    /// Like `marked_text`. The first of the excerpt's lines is at `at`.
    pub(crate) fn excerpt(&mut self, marked: &str, mut at: Vec2, style: Style, excerpt: Excerpt) {
        if !style.font.is_field() {
            at.y = snapped(at.y);
        }
        let setting = self.setting(marked, &style, excerpt);
        let mut clusters = take(&mut self.clusters);
        setting.place(at, &mut clusters);
        self.paint(&clusters, &style);
        self.clusters = clusters;
        self.note_place(&setting, at);
        if let Some(heard) = &mut self.heard {
            push_plain(marked, heard);
            heard.push(' ');
        }
    }

    fn setting<'a>(&self, marked: &'a str, style: &'a Style, excerpt: Excerpt) -> Setting<'a> {
        Setting {
            marked,
            lang: self.lang,
            style,
            excerpt,
        }
    }

    fn draw_words(&mut self, text: &Words, at: Vec2, style: Style) {
        self.with_marked(text, |canvas, marked| canvas.marked_text(marked, at, style));
    }

    pub(crate) fn with_marked<T>(
        &mut self,
        text: &Words,
        then: impl FnOnce(&mut Self, &str) -> T,
    ) -> T {
        let mut marked = take(&mut self.scratch);
        self.prompts.rewrite(&mut marked, text, self.lang);
        let result = then(self, &marked);
        self.scratch = marked;
        result
    }

    fn note_place(&mut self, setting: &Setting, at: Vec2) {
        let Some(placed) = &mut self.placed_text else {
            return;
        };
        let Setting { marked, style, .. } = setting;
        let mut block = Block::of(marked, style);
        let shown = &setting.excerpt.lines;
        block.lines = block.lines.min(shown.end).saturating_sub(shown.start);
        let corner = vec2(left_edge(at.x, block.width, style.align), at.y) * self.unit;
        let size = block.size() * self.unit;
        let bounds = Rect::new(corner.x, corner.y, size.x, size.y);
        let mut string = String::new();
        push_plain(marked, &mut string);
        placed.push(PlacedText {
            string,
            bounds: self.view.area_on_screen(bounds),
            color: style.color,
            frame: self.text_frame,
            is_cut: block.is_cut,
        });
    }
}
