//! Typed keys for everything in `assets/`: adding a file adds its key, and a typo does not compile.
//!
//! `build.rs` writes the enums and their tables; the types and methods around them are here.
//! See `docs/assets.md` for how files are named.

mod events;
mod text;

pub use events::{EventKey, GameEvent};
pub use text::{Lang, Text};

/// The game's name and screen size from `Cargo.toml`, and `assets/icon.png` as RGBA.
pub mod meta {
    include!(concat!(env!("OUT_DIR"), "/meta.rs"));
}

include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// A rectangle of pixels on one of the [`ATLAS_PAGES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub page: u8,
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
}

impl Sprite {
    pub const fn region(self) -> Region {
        SPRITES[self as usize]
    }
}

impl Anim {
    /// Two or more, in the order of their numbers.
    pub const fn frames(self) -> &'static [Sprite] {
        ANIMS[self as usize]
    }
}

/// A sound file, known to decode: Ogg Vorbis or 16-bit WAV, mono or stereo, at its own rate.
#[derive(Debug, PartialEq)]
pub struct Clip {
    /// Its place in [`CLIPS`].
    pub index: usize,
    /// Its path in `assets/`, for messages.
    pub source: &'static str,
    /// Its name in `OUT_DIR/audio` and on the web, which changes whenever its content does.
    pub file: &'static str,
    pub seconds: f32,
    /// True for music.
    pub looped: bool,
    /// Empty on the web, where the page fetches `file` instead.
    pub bytes: &'static [u8],
}

impl Sfx {
    pub fn clip(self) -> &'static Clip {
        &CLIPS[SFX[self as usize]]
    }
}

impl Music {
    pub fn clip(self) -> &'static Clip {
        &CLIPS[MUSIC[self as usize]]
    }
}

impl Dialog {
    pub fn clip(self) -> &'static Clip {
        &CLIPS[DIALOG[self as usize]]
    }
}

/// A character's picture, white on clear. A space has an empty region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub region: Region,
    /// With `top`, where to draw it from a pen at the top left of the line.
    pub left: i16,
    pub top: i16,
    /// How far the pen then moves.
    pub advance: u16,
}

struct FontData {
    line_height: u16,
    /// One for each of `CHARACTERS`.
    glyphs: &'static [Glyph],
}

impl Font {
    pub fn line_height(self) -> u16 {
        FONTS[self as usize].line_height
    }

    /// Every font has printable ASCII and the characters of the title and `assets/lang`, no more.
    pub fn glyph(self, c: char) -> Option<&'static Glyph> {
        FONTS[self as usize]
            .glyphs
            .get(CHARACTERS.binary_search(&c).ok()?)
    }
}
