//! Typed keys for everything in `assets/`: adding a file adds its key, and a typo does not compile.
//!
//! `build.rs` writes the enums and their tables; the types and methods around them are here.
//! See `docs/assets.md` for how files are named.

mod events;
mod font;
mod level;
mod sprite;
mod text;

pub use events::{EventKey, GameEvent};
pub use font::Glyph;
pub(crate) use level::{Cells, LEVELS, LayerData, Stamp};
pub use level::{Layer, Level, Place, STORED_KEYS, Tile, choices, entities};
pub use text::{Lang, Text};

use font::FontData;
use sprite::{AnimData, SliceData};

/// The game's name and screen size from `Cargo.toml`, and `assets/icon.png` as RGBA.
pub mod meta {
    include!(concat!(env!("OUT_DIR"), "/meta.rs"));
}

include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// A rectangle of pixels on one of the [`ATLAS_PAGES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// An index into [`ATLAS_PAGES`].
    pub page: u8,
    /// Its left edge.
    pub x: u16,
    /// Its top edge.
    pub y: u16,
    /// In pixels.
    pub width: u16,
    /// In pixels.
    pub height: u16,
}

impl Sprite {
    /// Where its picture is in the atlas.
    pub const fn region(self) -> Region {
        SPRITES[self as usize]
    }
}

/// A sound file, known to decode: Ogg Vorbis or 16-bit WAV, mono or stereo, at its own rate.
/// On the web it may also be MP3.
#[derive(PartialEq)]
pub struct Clip {
    /// Its place in [`CLIPS`].
    pub index: usize,
    /// Its path in `assets/`, for messages.
    pub source: &'static str,
    /// Its name in `OUT_DIR/audio` and on the web, which changes whenever its content does.
    pub file: &'static str,
    /// How long it lasts.
    pub seconds: f32,
    /// True for music.
    pub looped: bool,
    /// Empty on the web, where the page fetches `file` instead.
    pub bytes: &'static [u8],
}

/// Without its bytes, which would bury a failed test's message.
impl std::fmt::Debug for Clip {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_tuple("Clip").field(&self.source).finish()
    }
}

impl Sfx {
    /// The file behind this key.
    pub fn clip(self) -> &'static Clip {
        &CLIPS[SFX[self as usize]]
    }
}

impl SfxSet {
    /// Two or more effects.
    pub const fn members(self) -> &'static [Sfx] {
        SFX_SETS[self as usize]
    }
}

impl Music {
    /// The file behind this key.
    pub fn clip(self) -> &'static Clip {
        &CLIPS[MUSIC[self as usize]]
    }
}

impl Dialog {
    /// The file behind this key.
    pub fn clip(self) -> &'static Clip {
        &CLIPS[DIALOG[self as usize]]
    }
}

impl Data {
    /// The file, as it is.
    pub fn bytes(self) -> &'static [u8] {
        DATA_BYTES[self as usize]
    }

    /// Without any BOM, and with `\n` for each line's end. `None` if it is not UTF-8.
    pub fn text(self) -> Option<&'static str> {
        DATA_TEXTS[self as usize]
    }
}

impl Shader {
    /// Its file, for messages.
    pub fn path(self) -> &'static str {
        SHADERS[self as usize].0
    }

    /// Its GLSL.
    pub fn source(self) -> &'static str {
        SHADERS[self as usize].1
    }
}
