//! Puts each font's glyphs in the atlas, with those that it borrows, and writes its table.

use super::super::atlas::Atlas;
use super::face::Face;
use super::letters::{FIRST_WIDE, is_invisible};
use super::{Shape, field, lending};
use std::collections::{BTreeMap, BTreeSet};

/// Bakes each glyph once, however many fonts share it.
pub struct Oven<'a> {
    faces: &'a [Face],
    needed: &'a BTreeSet<char>,
    is_smooth: bool,
    atlas: &'a mut Atlas,
    /// By the origins of the face that each is from, and of any that it was drawn again for.
    glyphs: BTreeMap<(&'a str, &'a str, char), Placed>,
}

/// A `Shape` whose picture is in the atlas.
pub struct Placed {
    region: String,
    left: i32,
    top: i32,
    height: usize,
    advance: f32,
}

impl<'a> Oven<'a> {
    pub fn new(
        faces: &'a [Face],
        needed: &'a BTreeSet<char>,
        is_smooth: bool,
        atlas: &'a mut Atlas,
    ) -> Self {
        Self {
            faces,
            needed,
            is_smooth,
            atlas,
            glyphs: BTreeMap::new(),
        }
    }

    /// The code for `faces[own]`. A character that it lacks comes from the face nearest in size.
    pub fn bake(&mut self, own: usize, lexicon: &str) -> String {
        let faces = self.faces;
        let face = &faces[own];
        let lenders = lending::lenders(faces, own);
        let mut glyphs = String::new();
        let mut advances = Vec::new();
        let mut wide_reach = [0.0_f32; 2];
        for &c in self.needed {
            let lender = lenders.iter().find(|&&i| faces[i].has(c));
            let placed = self.glyph(own, *lender.unwrap_or(&own), c);
            if c >= FIRST_WIDE && !face.has(c) {
                let [above, below] = placed.reach(0.0, face);
                wide_reach = [wide_reach[0].max(above), wide_reach[1].max(below)];
            }
            glyphs += &format!("    {},\n", placed.code(face));
            advances.push(placed.advance);
        }
        if !self.is_smooth {
            advances.clear();
        }
        let kerning = face.kerning(self.needed);
        format!(
            "FontData {{ line_height: {}, scale: {:?}, is_field: {}, advances: &{advances:?}, \
             wide_reach: {wide_reach:?}, kerning: b\"{}\", glyphs: &[\n{glyphs}], lexicon: {lexicon} }},\n",
            face.line_height,
            face.scale,
            face.is_field,
            kerning.escape_ascii(),
        )
    }

    /// It is blank if `c` is invisible, or the lender lacks it.
    pub fn glyph(&mut self, borrower: usize, lender: usize, c: char) -> &Placed {
        let [borrower, lender] = [&self.faces[borrower], &self.faces[lender]];
        let is_alike = borrower.is_field == lender.is_field;
        let redrawn_for = if is_alike { "" } else { &borrower.origin };
        let key = (lender.origin.as_str(), redrawn_for, c);
        self.glyphs.entry(key).or_insert_with(|| {
            let shape = if is_invisible(c) || !lender.has(c) {
                Shape::blank(0.0)
            } else if is_alike {
                lender.shape(c).clone()
            } else {
                lending::redraw(lender.shape(c), lender, borrower)
            };
            Placed {
                height: shape.image.height,
                region: self.atlas.add(shape.image),
                left: shape.left,
                top: shape.top,
                advance: shape.advance,
            }
        })
    }
}

impl Placed {
    /// How many game pixels it goes above the font's line and below it, once it is moved `down`.
    pub fn reach(&self, down: f32, font: &Face) -> [f32; 2] {
        if self.height == 0 {
            return [0.0; 2];
        }
        let margin = if font.is_field { field::SPREAD } else { 0.0 };
        let top = (font.ascent + self.top) as f32 + down;
        let bottom = (top + self.height as f32 - margin) * font.scale;
        let top = (top + margin) * font.scale;
        [-top, bottom - font.line_height as f32].map(|reach| reach.round().max(0.0))
    }

    /// Its `Glyph`, on the baseline of `font`.
    pub fn code(&self, font: &Face) -> String {
        let Self { region, left, .. } = self;
        let top = font.ascent + self.top;
        let advance = self.advance.round();
        format!("Glyph {{ region: {region}, left: {left}, top: {top}, advance: {advance} }}")
    }
}
