//! Puts each font's glyphs in the atlas, with those that it borrows, and writes its table.

use super::super::atlas::Atlas;
use super::face::Face;
use super::lending;
use std::collections::{BTreeMap, BTreeSet};

/// Bakes each glyph once, however many fonts share it.
pub struct Oven<'a> {
    faces: &'a [Face],
    needed: &'a BTreeSet<char>,
    is_smooth: bool,
    atlas: &'a mut Atlas,
    /// By the origin of the face that each was drawn for.
    glyphs: BTreeMap<(&'a str, char), Placed>,
}

/// A `Shape` whose picture is in the atlas.
struct Placed {
    region: String,
    left: i32,
    top: i32,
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
    pub fn bake(&mut self, own: usize) -> String {
        let faces = self.faces;
        let face = &faces[own];
        let mut nearest: Vec<_> = (0..faces.len()).collect();
        nearest.sort_by_key(|&i| {
            let gap = faces[i].line_height.abs_diff(face.line_height);
            // A field can be drawn at any size, so it is the better lender.
            (i != own, !faces[i].is_field, gap)
        });

        let mut glyphs = String::new();
        let mut advances = Vec::new();
        for &c in self.needed {
            let lender = nearest.iter().find(|&&i| faces[i].has(c));
            let placed = self.glyph(own, *lender.expect("a needed character is drawable"), c);
            let Placed { region, left, .. } = placed;
            let top = face.ascent + placed.top;
            let advance = placed.advance.round();
            glyphs += &format!(
                "    Glyph {{ region: {region}, left: {left}, top: {top}, advance: {advance} }},\n"
            );
            advances.push(placed.advance);
        }
        if !self.is_smooth {
            advances.clear();
        }
        let kerning = face.kerning(self.needed);
        format!(
            "FontData {{ line_height: {}, scale: {:?}, is_field: {}, advances: &{advances:?}, \
             kerning: b\"{}\", glyphs: &[\n{glyphs}] }},\n",
            face.line_height,
            face.scale,
            face.is_field,
            kerning.escape_ascii(),
        )
    }

    fn glyph(&mut self, borrower: usize, lender: usize, c: char) -> &Placed {
        let [borrower, lender] = [&self.faces[borrower], &self.faces[lender]];
        let is_alike = borrower.is_field == lender.is_field;
        let origin = if is_alike {
            &lender.origin
        } else {
            &borrower.origin
        };
        self.glyphs.entry((origin, c)).or_insert_with(|| {
            let mut shape = lender.shape(c).clone();
            if !is_alike {
                shape = lending::redraw(&shape, lender, borrower);
            }
            Placed {
                region: self.atlas.add(shape.image),
                left: shape.left,
                top: shape.top,
                advance: shape.advance,
            }
        })
    }
}
