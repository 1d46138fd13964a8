//! A page may keep its letters in any of its channels. The game wants them white or coloured, on clear.

use base_image::Image;

/// What a channel may hold, besides the letter or its outline alone.
const LETTER_AND_OUTLINE: i32 = 2;
const ZERO: i32 = 3;

#[derive(Default)]
pub struct Channels {
    /// What these two hold. In a packed page, `alpha` speaks for all four.
    pub alpha: i32,
    pub red: i32,
    pub has_outline: bool,
}

/// How the glyphs that use all of a page's channels are drawn on it.
#[derive(Clone, Copy)]
pub enum Ink {
    /// Only this channel matters, and it is the opacity.
    Channel(usize),
    Coloured,
}

impl Channels {
    pub fn ink_of(&self, page: &Image) -> Ink {
        let pixels = page.rgba.as_chunks::<4>().0;
        if pixels
            .iter()
            .all(|&[r, g, b, a]| r == g && g == b && a == u8::MAX)
        {
            // White on black.
            Ink::Channel(0)
        } else if self.red == ZERO || pixels.iter().all(|&[r, g, b, a]| [r, g, b] == [a; 3]) {
            // Black letters could take no colour, and grey edges would be faded twice.
            Ink::Channel(3)
        } else {
            Ink::Coloured
        }
    }

    /// `bits` say which channels the glyph is in.
    pub fn unpack(&self, glyph: &mut Image, bits: i32, ink: Ink) {
        let channel = match (bits, ink) {
            (1, _) => 2,
            (2, _) => 1,
            (4, _) => 0,
            (8, _) => 3,
            (_, Ink::Channel(channel)) => channel,
            (_, Ink::Coloured) => return,
        };
        let holds_both = self.has_outline && self.alpha == LETTER_AND_OUTLINE;
        for pixel in glyph.rgba.as_chunks_mut::<4>().0 {
            let level = pixel[channel];
            if holds_both {
                // The lower half fades a black outline in, and the upper half turns it white.
                let white = level.saturating_sub(127).saturating_mul(2);
                *pixel = [white, white, white, level.saturating_mul(2)];
            } else {
                *pixel = [u8::MAX, u8::MAX, u8::MAX, level];
            }
        }
    }
}
