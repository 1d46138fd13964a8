// The generated keys, the pack that they are places in, and their methods.

use ::base_runtime::pack::*;
use ::macroquad::math::{Rect, Vec2};

pub use ::base_runtime::pack::{Clip, Glyph, Place, Region};
pub use events::{EventKey, GameEvent};
pub use properties::{LayerProperties, TileProperties};

/// The game's name and screen size from `Cargo.toml`, and `assets/icon.png` as RGBA.
pub mod meta {
    include!(concat!(env!("OUT_DIR"), "/meta.rs"));
}

mod events {
    #[allow(unused_imports, reason = "only some payloads need them")]
    use {crate::wiring::payloads::*, ::macroquad::math::Vec2};

    /// Names one kind of [`GameEvent`] to listen for, and knows its payload's type.
    pub type EventKey<T> = ::base_runtime::services::events::EventKey<GameEvent, T>;

    include!(concat!(env!("OUT_DIR"), "/events.rs"));
}

/// Lets serde keep a generated enum by the names of its variants.
macro_rules! stored_by_name {
    ($name:ident, $today:expr, $former:expr, $hashed_as:expr) => {
        impl $name {
            const KEY_NAMES: &'static ::base_runtime::pack::KeyNames =
                &::base_runtime::pack::KeyNames {
                    today: &$today,
                    former: &$former,
                    hashed_as: &$hashed_as,
                };
        }

        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(
                &self,
                to: S,
            ) -> ::core::result::Result<S::Ok, S::Error> {
                Self::KEY_NAMES.write(*self as usize, to)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(
                from: D,
            ) -> ::core::result::Result<Self, D::Error> {
                Self::KEY_NAMES.read(from).map(|index| Self::ALL[index])
            }
        }
    };
}

/// Lets `cargo xtask dev` hand the game a value of a generated type. In a release build it does nothing.
macro_rules! loadable {
    ($($what:tt)*) => {
        ::base_runtime::impl_load! { $($what)* }
    };
}

/// An enum for each sheet in `assets/tables`, with a variant for each row and a method for each column.
#[allow(
    clippy::wrong_self_convention,
    clippy::should_implement_trait,
    clippy::new_ret_no_self
)]
pub mod tables {
    include!(concat!(env!("OUT_DIR"), "/tables.rs"));
}

/// A function for each value in `assets/tuning.toml`.
pub mod tuning {
    include!(concat!(env!("OUT_DIR"), "/tuning.rs"));
}

/// The data behind the keys.
#[allow(
    clippy::approx_constant,
    clippy::redundant_static_lifetimes,
    clippy::type_complexity
)]
pub(crate) mod values {
    use super::*;

    include!(concat!(env!("OUT_DIR"), "/values.rs"));
}

include!(concat!(env!("OUT_DIR"), "/keys.rs"));
include!(concat!(env!("OUT_DIR"), "/levels.rs"));
include!(concat!(env!("OUT_DIR"), "/text.rs"));

const IS_WEB: bool = cfg!(target_arch = "wasm32");
const IS_DESKTOP: bool = !IS_WEB && !cfg!(target_os = "android");

#[unsafe(no_mangle)]
static BASE_PACK: Pack = Pack {
    meta: Meta {
        name: meta::NAME,
        title: meta::TITLE,
        app_id: meta::APP_ID,
        version: meta::VERSION,
        screen: Vec2::new(meta::SCREEN_WIDTH as f32, meta::SCREEN_HEIGHT as f32),
        smooth: meta::SMOOTH,
        expands: meta::EXPANDS,
        ui_scale: meta::UI_SCALE,
        sound_buffer_ms: meta::SOUND_BUFFER_MS,
        icon: if IS_DESKTOP {
            Some((meta::ICON_16, meta::ICON_32, meta::ICON_64))
        } else {
            None
        },
    },
    stock: Stock {
        body: FontId::of(Font::Body),
        heading: FontId::of(Font::Heading),
        pointer: SpriteId::of(Sprite::UiPointer),
        unsaved: SpriteId::of(Sprite::UiUnsaved),
        touch_ring: SpriteId::of(Sprite::UiTouchRing),
        touch_knob: SpriteId::of(Sprite::UiTouchKnob),
        move_sound: SfxId::of(Sfx::UiMove),
        confirm_sound: SfxId::of(Sfx::UiConfirm),
        back_sound: SfxId::of(Sfx::UiBack),
        empty_tile: TileId::of(Tile::Empty),
    },
    atlas_pages: if IS_WEB { &[] } else { values::ATLAS_PAGES },
    large_pages: values::LARGE_PAGES,
    has_jpeg_pages: values::HAS_JPEG_PAGES,
    white_pixel: values::WHITE_PIXEL,
    sprites: values::SPRITES,
    pivots: values::PIVOTS,
    letters: values::LETTERS,
    fonts: values::FONTS,
    field_spread: values::FIELD_SPREAD,
    kerning_unit: values::KERNING_UNIT,
    clips: values::CLIPS,
    has_mp3_clips: values::HAS_MP3_CLIPS,
    has_flac_clips: values::HAS_FLAC_CLIPS,
    sfx: values::SFX,
    sfx_sets: values::SFX_SETS,
    music: values::MUSIC,
    dialog: values::DIALOG,
    shaders: values::SHADERS,
    levels: values::LEVELS,
    langs: values::LANGS,
    has_right_to_left: values::HAS_RIGHT_TO_LEFT,
    markup: values::MARKUP,
    story: values::STORY,
    tuning: if cfg!(debug_assertions) {
        values::TUNING
    } else {
        &[]
    },
};

// SAFETY: the pipeline lays each of these out as a `u32`, unless it has no values.
unsafe impl KeyOf<SpriteId> for Sprite {}
unsafe impl KeyOf<FontId> for Font {}
unsafe impl KeyOf<SfxId> for Sfx {}
unsafe impl KeyOf<SfxSetId> for SfxSet {}
unsafe impl KeyOf<MusicId> for Music {}
unsafe impl KeyOf<DialogId> for Dialog {}
unsafe impl KeyOf<ShaderId> for Shader {}
unsafe impl KeyOf<LevelId> for Level {}
unsafe impl KeyOf<LayerId> for Layer {}
unsafe impl KeyOf<TileId> for Tile {}
unsafe impl KeyOf<LangId> for Lang {}
unsafe impl KeyOf<ConversationId> for Conversation {}

impl Sprite {
    /// Where its picture is in the atlas.
    pub fn region(self) -> Region {
        SpriteId::of(self).region()
    }

    /// Its width and height in pixels.
    pub fn size(self) -> Vec2 {
        SpriteId::of(self).size()
    }

    /// Its pivot in Aseprite or TexturePacker, as an anchor: 0..1 each way.
    pub fn pivot(self) -> Option<Vec2> {
        SpriteId::of(self).pivot()
    }
}

impl Anim {
    /// In the order in which they show: that of their numbers, or as their tag says.
    pub fn frames(self) -> &'static [Sprite] {
        values::ANIMS.get()[self as usize].frames
    }

    /// The frame to show this long after it began, by the editor's times, or else ten a second.
    /// It loops, unless its tag has a count of repeats: it then stays on its last frame.
    pub fn at(self, seconds: f32) -> Sprite {
        values::ANIMS.get()[self as usize].at(seconds)
    }

    /// The frame to show at `step` of an endless loop.
    pub fn looped(self, step: u32, steps_per_frame: u32) -> Sprite {
        values::ANIMS.get()[self as usize].looped(step, steps_per_frame)
    }

    /// The frame to show `progress` of the way, 0..1, through a single pass.
    pub fn once(self, progress: f32) -> Sprite {
        values::ANIMS.get()[self as usize].once(progress)
    }

    /// How long it takes to show `frames` once.
    pub fn seconds(self) -> f32 {
        values::ANIMS.get()[self as usize].milliseconds() as f32 / 1000.0
    }
}

impl Slice {
    /// Where it is in `frame`, in that sprite's pixels. `None` if it is not in that frame.
    pub fn area(self, frame: Sprite) -> Option<Rect> {
        Some(self.in_frame(frame)?.area())
    }

    /// Its pivot in `frame`, in that sprite's pixels.
    pub fn pivot(self, frame: Sprite) -> Option<Vec2> {
        self.in_frame(frame)?.pivot()
    }

    /// The middle of a nine-slice in `frame`, in that sprite's pixels.
    pub fn centre(self, frame: Sprite) -> Option<Rect> {
        self.in_frame(frame)?.centre()
    }

    fn in_frame(self, frame: Sprite) -> Option<&'static SliceData> {
        let mut frames = values::SLICES.get()[self as usize].iter();
        frames.find(|slice| slice.sprite == SpriteId::of(frame))
    }
}

impl Font {
    /// Pixels from the top of one line to the top of the next.
    pub fn line_height(self) -> u16 {
        FontId::of(self).line_height()
    }

    /// Every font has printable ASCII, Latin-1's letters, and the characters of the title and
    /// `assets/lang` in both cases, no more.
    pub fn glyph(self, c: char) -> Option<&'static Glyph> {
        FontId::of(self).glyph(c)
    }
}

impl Sfx {
    /// The file behind this key.
    pub fn clip(self) -> &'static Clip {
        SfxId::of(self).clip()
    }
}

impl Music {
    /// The file behind this key.
    pub fn clip(self) -> &'static Clip {
        MusicId::of(self).clip()
    }
}

impl Dialog {
    /// The file behind this key.
    pub fn clip(self) -> &'static Clip {
        DialogId::of(self).clip()
    }
}

impl Data {
    /// The file, as it is.
    pub fn bytes(self) -> &'static [u8] {
        values::DATA_BYTES.get()[self as usize]
    }

    /// Without any BOM, and with `\n` for each line's end. `None` if it is not UTF-8.
    pub fn text(self) -> Option<&'static str> {
        values::DATA_TEXTS.get()[self as usize]
    }
}

impl Text<'_> {
    /// Appends the words to `out`, without any markup, and allocates nothing else.
    pub fn write(self, lang: Lang, out: &mut String) {
        self.words().write(LangId::of(lang), out);
    }

    /// The string of a key without arguments, to pass as another's argument. Otherwise empty.
    pub fn plain(self, lang: Lang) -> &'static str {
        self.words().plain(LangId::of(lang))
    }
}

impl Lang {
    /// Its file's name, such as `en` or `pt-BR`.
    pub fn code(self) -> &'static str {
        LangId::of(self).code()
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        LangId::of(self).name()
    }

    /// The best language for a system locale such as `es_MX.UTF-8`.
    pub fn matching(locale: &str) -> Option<Self> {
        Some(Self::ALL[LangId::matching(locale)?.index()])
    }
}

/// A level's entry in a table of entities, which is sorted.
#[allow(dead_code, reason = "a game may have no entities")]
fn of_level<T>(table: &[(u32, &'static [T])], level: Level) -> &'static [T] {
    match table.binary_search_by_key(&(level as u32), |(level, _)| *level) {
        Ok(place) => table[place].1,
        Err(_) => &[],
    }
}

/// In a release build they are constants.
#[allow(dead_code, reason = "a game may have no tuning")]
#[inline(always)]
fn knobs() -> &'static [Knob] {
    if cfg!(debug_assertions) {
        pack().tuning
    } else {
        values::TUNING
    }
}

#[allow(dead_code, reason = "a game may have no column of strings")]
fn text_at(place: usize) -> Text<'static> {
    Words::new(Some(place), &[]).into()
}
