//! All that the pipeline has made of `assets` and `Cargo.toml`, as one [`Pack`] of data. The game's
//! typed keys are places in its tables. `docs/assets.md` says how files are named.

#[cfg(not(debug_assertions))]
mod built;
mod font;
mod grid;
mod ids;
mod letters;
mod level;
#[cfg(debug_assertions)]
pub(crate) mod live;
#[cfg(debug_assertions)]
#[doc(hidden)]
pub mod load;
mod markup;
mod names;
mod place;
mod shaped;
mod sound;
mod sprite;
mod story;
mod text;
mod tuning;

#[cfg(not(debug_assertions))]
use built as live;

pub use font::{FontData, Glyph};
pub use grid::{Brush, Flips, GridData, Kind, LevelGrid, ShapeData, TileData};
pub use ids::{
    ConversationId, DialogId, FontId, KeyOf, LangId, LayerId, LevelId, MusicId, SfxId, SfxSetId,
};
pub use ids::{ShaderId, SpriteId, TileId};
pub use letters::{Direction, Letters};
pub use level::{Cells, Extent, LayerData, LevelData, Levels, Prop, Stamp};
pub use live::Live;
pub use markup::{Look, Markup, Tint};
pub use names::KeyNames;
pub use place::{ObjectShape, Place, PlacedTile, TextObject};
pub use shaped::{Lexicon, Word};
pub use sound::Clip;
pub use sprite::{AnimData, Region, SliceData};
pub use story::{ChoiceData, ConversationData, Expression, LineData, Operator, Phrase};
pub use story::{Step, StoryData, Variable};
pub use text::{Argument, LangData, Words};
pub use tuning::{Knob, Tuned};

pub(crate) use grid::BrushSource;
pub(crate) use ids::ids;
pub(crate) use letters::{
    can_be_typed, direction_of, has_scripts, lines_may_grow, may_break, mirror_of,
};
pub(crate) use markup::{Mark, Prompts, has_markup, push_plain};
pub(crate) use shaped::ShapedGlyph;

use macroquad::math::Vec2;

// SAFETY: `base/pipeline/src/layer/keys.rs` defines it in the game's crate, with this type.
unsafe extern "Rust" {
    safe static BASE_PACK: Pack;
}

/// The pack of the game that this program is. The linker joins the two, so it is there before
/// `main`, and a release build treats its numbers as constants. Under `cargo xtask dev` it is the
/// latest that the game has been handed.
#[inline]
pub fn pack() -> &'static Pack {
    live::latest()
}

/// The game's name, size and kind of art.
#[inline]
pub fn meta() -> &'static Meta {
    &BASE_PACK.meta
}

/// Where the pack has the assets that the base itself uses.
pub(crate) fn stock() -> &'static Stock {
    &BASE_PACK.stock
}

/// A game's assets. Each table is in the order of its keys.
#[derive(Clone, Copy)]
pub struct Pack {
    /// From `Cargo.toml`.
    pub meta: Meta,
    /// The keys that the base itself uses.
    pub stock: Stock,
    /// The textures as files. They are PNG, but for a large JPEG. A web page fetches them instead.
    pub atlas_pages: &'static [&'static [u8]],
    /// The size of each of the last pages, which hold a large picture each.
    pub large_pages: &'static [[u32; 2]],
    /// Whether any of those is a JPEG.
    pub has_jpeg_pages: bool,
    /// Tinted and stretched, it draws a rectangle without a change of texture.
    pub white_pixel: Region,
    /// Where each sprite is in the atlas.
    pub sprites: &'static [Region],
    /// The sprites that have a pivot, in order.
    pub pivots: &'static [(SpriteId, [f32; 2])],
    /// What every font can draw.
    pub letters: Letters,
    /// Each font's glyphs.
    pub fonts: &'static [FontData],
    /// How far a smooth letter's distance field reaches from its edge.
    pub field_spread: f32,
    /// What 1 stands for in a font's kerning. It is 0 if no font has any.
    pub kerning_unit: f32,
    /// Every sound, effects first.
    pub clips: &'static [Clip],
    /// Whether any of those is an MP3.
    pub has_mp3_clips: bool,
    /// Whether any of those is a FLAC.
    pub has_flac_clips: bool,
    /// Each effect's place in `clips`.
    pub sfx: &'static [usize],
    /// The members of each set of effects.
    pub sfx_sets: &'static [&'static [SfxId]],
    /// Each piece of music's place in `clips`.
    pub music: &'static [usize],
    /// Each spoken line's place in `clips`.
    pub dialog: &'static [usize],
    /// Each shader's path, and its GLSL.
    pub shaders: &'static [(&'static str, &'static str)],
    /// Each level's layers and grids.
    pub levels: &'static Levels,
    /// Each language's strings, English first.
    pub langs: &'static [LangData],
    /// Whether any of those is read from the right.
    pub has_right_to_left: bool,
    /// What the tags in the strings stand for.
    pub markup: Markup,
    /// The conversations.
    pub story: &'static StoryData,
    /// The values in `assets/tuning.toml`. A release build has them as constants, and none here.
    pub tuning: &'static [Knob],
}

/// What `Cargo.toml` says of the game.
#[derive(Clone, Copy)]
pub struct Meta {
    /// The package's name.
    pub name: &'static str,
    /// The game's name, as players see it.
    pub title: &'static str,
    /// What saves are filed under, and Android's id for the app.
    pub app_id: &'static str,
    /// The package's version.
    pub version: &'static str,
    /// The picture's size in game pixels.
    pub screen: Vec2,
    /// False for pixel art.
    pub smooth: bool,
    /// False for bars.
    pub expands: bool,
    /// Game pixels to a unit of the menus.
    pub ui_scale: f32,
    /// How much sound the device asks for at a time, on a desktop.
    pub sound_buffer_ms: u32,
    /// As RGBA, 16, 32 and 64 pixels square. Only a desktop has it.
    pub icon: Option<(
        &'static [u8; 1024],
        &'static [u8; 4096],
        &'static [u8; 16384],
    )>,
}

/// The files of `base/assets` that the base draws or plays, or the game's replacements for them.
#[allow(missing_docs, reason = "each is named after its key")]
#[derive(Clone, Copy)]
pub struct Stock {
    pub body: FontId,
    pub heading: FontId,
    pub pointer: SpriteId,
    pub unsaved: SpriteId,
    pub touch_ring: SpriteId,
    pub touch_knob: SpriteId,
    pub move_sound: SfxId,
    pub confirm_sound: SfxId,
    pub back_sound: SfxId,
    pub empty_tile: TileId,
}

impl ShaderId {
    /// Its file, for messages.
    pub fn path(self) -> &'static str {
        pack().shaders[self.index()].0
    }

    /// Its GLSL.
    pub fn source(self) -> &'static str {
        pack().shaders[self.index()].1
    }
}
