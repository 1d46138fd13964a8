//! The words that the build has shaped. They are looked up by their spelling, so a word is drawn
//! right wherever it turns up: in its own string, as a value in another, or in a `String`.

use super::{Glyph, Mark};

/// `base/pipeline/src/fonts/lexicon.rs` stores lengths in these parts of a pixel of the atlas.
const PARTS_A_PIXEL: f32 = 32.0;

/// One font's shaped words.
pub struct Lexicon {
    /// Sorted by their spelling.
    pub words: &'static [Word],
    /// Each glyph that they use, with its number in its font's file.
    pub pictures: &'static [(u16, Glyph)],
    /// For each file that lends words, how many game pixels they reach above the line and below it.
    pub reaches: &'static [[f32; 2]],
}

/// A word, or a phrase whose words change each other.
pub struct Word {
    /// Its characters.
    pub spelling: &'static str,
    /// Its glyphs, ten bytes each, a cluster at a time in the order of reading.
    pub glyphs: &'static [u8],
    /// A place in [`Lexicon::reaches`].
    pub lender: u8,
}

/// A cluster is the glyphs for one letter with its marks, or for a ligature. Its first glyph
/// speaks for it.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct ShapedGlyph<'a>(pub &'a [u8; 10]);

impl ShapedGlyph<'_> {
    /// A place in [`Lexicon::pictures`].
    pub fn picture(self) -> usize {
        u16::from_be_bytes([self.0[0], self.0[1]]).into()
    }

    /// Rightwards and downwards from the cluster's left end, in pixels of the atlas.
    pub fn offset(self) -> [f32; 2] {
        [self.length(2), self.length(4)]
    }

    /// The width of the cluster that it begins, in pixels of the atlas.
    pub fn advance(self) -> f32 {
        self.length(6)
    }

    /// How many characters the cluster that it begins has. It is 0 if it begins none.
    pub fn letters(self) -> usize {
        self.0[8].into()
    }

    /// Whether a word begins with it, in a script that has no spaces.
    pub fn begins_a_word(self) -> bool {
        self.0[9] == 1
    }

    fn length(self, at: usize) -> f32 {
        f32::from(i16::from_be_bytes([self.0[at], self.0[at + 1]])) / PARTS_A_PIXEL
    }
}

impl Lexicon {
    /// The longest word that `marked` begins with. A change of look does not part its letters.
    pub(crate) fn word_at(&self, marked: &str) -> Option<&'static Word> {
        let mut candidates = self.words;
        let mut matched = 0;
        let mut longest = None;
        for letter in marked.chars() {
            if matches!(Mark::of(letter), Some(Mark::Look(_))) {
                continue;
            }
            let next = |word: &Word| word.spelling[matched..].chars().next();
            let from = candidates.partition_point(|word| next(word) < Some(letter));
            let to = candidates.partition_point(|word| next(word) <= Some(letter));
            candidates = &candidates[from..to];
            matched += letter.len_utf8();
            match candidates.first() {
                Some(word) if word.spelling.len() == matched => longest = Some(word),
                Some(_) => {}
                None => break,
            }
        }
        longest
    }
}
