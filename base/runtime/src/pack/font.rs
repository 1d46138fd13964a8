//! The baked glyphs behind each `Font`.

use super::letters::{FIRST_WIDE, has_wide_letters, place};
use super::{FontId, Lexicon, Region, meta, pack};

/// A character's picture, white on clear unless a bitmap font colours it. A space has an empty
/// region. In a smooth game an outline font's is a distance field, and its pixels are not the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// Where its picture is in the atlas.
    pub region: Region,
    /// How far right of the pen to draw it.
    pub left: i16,
    /// How far below the top of the line to draw it.
    pub top: i16,
    /// How far the pen then moves.
    pub advance: u16,
}

/// One font.
pub struct FontData {
    /// Pixels from the top of one line to the top of the next.
    pub line_height: u16,
    /// Game pixels to one of its glyphs'.
    pub scale: f32,
    /// Its glyphs are distance fields, not pictures.
    pub is_field: bool,
    /// One for each of the pack's characters.
    pub glyphs: &'static [Glyph],
    /// In a smooth game, each glyph's advance before it was rounded.
    pub advances: &'static [f32],
    /// Five bytes a pair, sorted: two places in the pack's characters, big-endian, and the adjustment.
    pub kerning: &'static [u8],
    /// How many game pixels the Chinese, Japanese and Korean that it borrows reach above its line and below it.
    pub wide_reach: [f32; 2],
    /// The words of scripts whose letters change each other.
    pub lexicon: Lexicon,
}

impl FontId {
    /// Pixels from the top of one line to the top of the next.
    pub fn line_height(self) -> u16 {
        self.data().line_height
    }

    /// Every font has printable ASCII, Latin-1's letters, and the characters of the title and
    /// `assets/lang` in both cases, no more.
    pub fn glyph(self, c: char) -> Option<&'static Glyph> {
        self.data().glyphs.get(place(c)?)
    }

    /// Game pixels to one of its glyphs'.
    pub(crate) fn scale(self) -> f32 {
        if meta().smooth {
            self.data().scale
        } else {
            1.0
        }
    }

    /// Whether its glyphs are distance fields, not pictures.
    pub(crate) fn is_field(self) -> bool {
        meta().smooth && self.data().is_field
    }

    /// How far the pen moves past `c`, in game pixels.
    pub fn advance(self, c: char) -> f32 {
        let font = self.data();
        match place(c) {
            Some(place) if meta().smooth => font.advances[place] * font.scale,
            Some(place) => font.glyphs[place].advance.into(),
            None => 0.0,
        }
    }

    /// What is added between two letters, in game pixels. It is below zero in "To".
    pub fn kerning(self, left: char, right: char) -> f32 {
        // This leaves the rest out of a game that has no kerning.
        if pack().kerning_unit == 0.0 {
            return 0.0;
        }
        let (Some(left), Some(right)) = (place(left), place(right)) else {
            return 0.0;
        };
        let pairs = self.data().kerning.as_chunks::<5>().0;
        let wanted = (left << 16 | right) as u32;
        match pairs.binary_search_by_key(&wanted, |&[pair @ .., _]| u32::from_be_bytes(pair)) {
            Ok(found) => f32::from(pairs[found][4] as i8) * pack().kerning_unit * self.scale(),
            Err(_) => 0.0,
        }
    }

    /// How far a line must grow for `c`, upwards and downwards.
    pub(crate) fn reach(self, c: char) -> [f32; 2] {
        if has_wide_letters() && c >= FIRST_WIDE {
            self.data().wide_reach
        } else {
            [0.0; 2]
        }
    }

    pub(crate) fn lexicon(self) -> &'static Lexicon {
        &self.data().lexicon
    }

    fn data(self) -> &'static FontData {
        &pack().fonts[self.index()]
    }
}
