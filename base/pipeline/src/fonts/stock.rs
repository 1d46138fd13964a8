//! The built-in pixel fonts: embedded-graphics' public-domain X11 fonts, made proportional.
//! They cover the Latin, Cyrillic and Greek parts of ISO 8859.

use super::Shape;
use base_image::Image;
use embedded_graphics::{image::GetPixel, mono_font, mono_font::MonoFont, prelude::Point};
use std::ops::Range;

/// One font comes as a bitmap for each character set.
pub struct StockFont {
    sets: &'static [MonoFont<'static>],
    redrawn: &'static [Redrawn],
}

/// A character and its rows, separated by spaces. The last row is just below the baseline.
type Redrawn = (char, &'static str);

macro_rules! every_set {
    ($font:ident) => {
        every_set!($font: iso_8859_1 iso_8859_2 iso_8859_3 iso_8859_4 iso_8859_5 iso_8859_7
            iso_8859_9 iso_8859_10 iso_8859_13 iso_8859_14 iso_8859_15 iso_8859_16)
    };
    ($font:ident: $($set:ident)*) => { &[$(mono_font::$set::$font),*] };
}

// Enlarged, the originals' dots are crosses and their zero is a diamond.
// The bold m, M, w and W are too narrow for their middles, and read as n, H and u.
pub const BODY: StockFont = StockFont {
    sets: every_set!(FONT_6X10),
    redrawn: &[
        ('0', ".###. #...# #..## #.#.# ##..# #...# .###. ....."),
        ('.', "## ## .."),
        (',', ".# .# #."),
        (':', "# . . . # ."),
        (';', ".# .. .. .# .# #."),
    ],
};
pub const HEADING: StockFont = StockFont {
    sets: every_set!(FONT_7X13_BOLD),
    redrawn: &[
        (
            '0',
            ".####. ##..## ##..## ##.### ###### ###.## ##..## ##..## .####. ......",
        ),
        (
            'W',
            "##...## ##...## ##...## ##...## ##.#.## ##.#.## ####### ###.### ##...## .......",
        ),
        (
            'w',
            "##...## ##.#.## ##.#.## ##.#.## ####### .##.##. .......",
        ),
        (
            'm',
            "#######. ##.##.## ##.##.## ##.##.## ##.##.## ##.##.## ........",
        ),
        ('M', BOLD_M),
        // Greek's capital Mu, then Cyrillic's Em in both cases.
        ('\u{39c}', BOLD_M),
        ('\u{41c}', BOLD_M),
        (
            '\u{43c}',
            "##...## ###.### ####### ##.#.## ##...## ##...## .......",
        ),
        ('.', "## ## .."),
        (',', ".## .## ##."),
        (':', "## ## .. .. ## ## .."),
        (';', ".## .## ... ... .## .## ##."),
    ],
};

const BOLD_M: &str =
    "##...## ###.### ####### ##.#.## ##.#.## ##...## ##...## ##...## ##...## .......";

/// The opacity of each pixel, from the top down.
type Column = Vec<u8>;

impl StockFont {
    pub fn line_height(&self) -> usize {
        self.sets[0].character_size.height as usize
    }

    pub fn ascent(&self) -> i32 {
        self.sets[0].baseline as i32 + 1
    }

    pub fn shape(&self, c: char) -> Option<Shape> {
        let height = self.line_height();
        // Punctuation that word processors type and ISO 8859 lacks is made from what it has.
        let columns = match c {
            ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}' => {
                let advance = self.sets[0].character_size.width as usize * 2 / 3;
                return Some(Shape::blank(advance as f32));
            }
            '\u{2010}'..='\u{2013}' | '\u{2212}' => self.columns('-')?,
            '\u{2014}' => self.columns('\u{2015}')?,
            '\u{2bc}' => self.columns('\u{2019}')?,
            '‚' => self.columns(',')?,
            '‹' => self.columns('<')?,
            '›' => self.columns('>')?,
            '•' => self.columns('·')?,
            '…' => vec![self.columns('.')?; 3].join(&vec![0; height]),
            _ => self.columns(c)?,
        };
        let rows = (0..height).flat_map(|y| columns.iter().map(move |column| column[y]));
        let image = Image::white(columns.len(), height, &rows.collect::<Vec<_>>());
        Some(Shape {
            image,
            left: 0,
            top: -self.ascent(),
            advance: columns.len() as f32 + 1.0,
        })
    }

    /// A character's cell, less the blank columns at its sides.
    fn columns(&self, c: char) -> Option<Vec<Column>> {
        if let Some((_, rows)) = self.redrawn.iter().find(|(redrawn, _)| *redrawn == c) {
            let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
            let top = self.ascent() as usize + 1 - rows.len();
            let lit = |x: usize, y: usize| {
                y >= top && rows.get(y - top).is_some_and(|row| row[x] == b'#')
            };
            return Some(self.draw(0..rows[0].len(), lit));
        }
        // A set answers with its question mark for a character that it lacks.
        let has = |set: &&MonoFont| set.glyph_mapping.index(c) != set.glyph_mapping.index('?');
        let set = if c == '?' {
            &self.sets[0]
        } else {
            self.sets.iter().find(has)?
        };
        let width = set.character_size.width as usize;
        let height = self.line_height();
        let index = set.glyph_mapping.index(c);
        // The bitmap has 16 characters in each row.
        let lit = |x: usize, y: usize| {
            let point = Point::new(
                (index % 16 * width + x) as i32,
                (index / 16 * height + y) as i32,
            );
            set.image.pixel(point).is_some_and(|pixel| pixel.is_on())
        };
        let inked = |&x: &usize| (0..height).any(|y| lit(x, y));
        let kept = match c {
            // Digits keep one width, so that a changing score does not jitter.
            '0'..='9' => 0..width - 1,
            _ => (0..width).find(inked)?..(0..width).rfind(inked)? + 1,
        };
        Some(self.draw(kept, lit))
    }

    fn draw(&self, columns: Range<usize>, lit: impl Fn(usize, usize) -> bool) -> Vec<Column> {
        let opacity = |x, y| if lit(x, y) { 255 } else { 0 };
        let column = |x| (0..self.line_height()).map(|y| opacity(x, y)).collect();
        columns.map(column).collect()
    }
}
