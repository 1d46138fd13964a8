//! How each of the pack's types is read. A new field does not compile until it is listed here.

use super::{Json, Load, at, name_of};
use crate::pack::*;
use macroquad::math::{Rect, Vec2};

macro_rules! structs {
    ($($name:ident $fields:tt)*) => { $(impl_load! { $name $fields })* };
}

structs! {
    Region { page x y width height }
    SliceData { sprite area centre pivot }
    Glyph { region left top advance }
    FontData { line_height scale is_field glyphs advances kerning wide_reach lexicon }
    Lexicon { words pictures reaches }
    Word { spelling glyphs lender }
    Letters { characters break_classes breaks directions need_shaping mirrors }
    Clip { index source file seconds looped bytes }
    LangData { code name is_right_to_left plurals texts ends }
    Markup { looks sprites prompts }
    Look { tint is_bold is_italic waves shakes }
    StoryData { steps conversations lines variables }
    ConversationData { prefixes first_step lines }
    LineData { key next speaker portrait phrase choices }
    ChoiceData { key phrase condition is_always_shown next }
    Phrase { text variables }
    Variable { name is_declared initial }
    Knob { name value }
    LevelData { bounds background layers grids file entity_ids world_offset world_depth neighbours }
    LayerData {
        name is_visible shows_grid cells stamps reach props color parallax parallax_origin is_additive
        backwards repeats
    }
    Extent { first count }
    Cells { origin size extent numbers }
    Stamp { frames reach opacity }
    GridData { home extent cells kinds palette overhang }
    TileData { id name properties stamp area shapes }
    ShapeData { kind name points }
    TextObject { words font size color anchor wraps is_bold is_italic is_underlined is_struck_out }
    PlacedTile { number flips stamps shapes color }
}

/// Each variant has the places of its fields in the JSON.
macro_rules! enums {
    ($($name:ident { $($variant:ident $(($($place:literal)*))?)* })*) => {$(
        impl Load for $name {
            fn load(json: &Json) -> Self {
                match name_of(json) {
                    $(stringify!($variant) => Self::$variant $(($(at(json, $place)),*))?,)*
                    other => panic!("{other} is no {}", stringify!($name)),
                }
            }
        }

        // A new variant does not compile until it is listed.
        const _: fn($name) = |value| match value { $($name::$variant { .. } => {})* };
    )*};
}

enums! {
    Direction {
        Left Right ArabicLetter EuropeanNumber ArabicNumber EuropeanSeparator EuropeanTerminator
        CommonSeparator NonspacingMark Neutral OpeningBracket ClosingBracket LeftIsolate RightIsolate
        FirstStrongIsolate PopIsolate
    }
    Tint { None Accent Quiet Hex(1) }
    Step { Say(1) Jump(1) JumpUnless(1 2) Set(1 2) Call(1) Stop }
    Expression { Flag(1) Number(1) Text(1) Variable(1) Not(1) Binary(1 2 3) }
    Operator { Or And Equal Unequal Less AtMost Greater AtLeast Add Subtract Multiply }
    Tuned { Flag(1) Whole(1) Decimal(1) Text(1) }
    ObjectShape { Rectangle Ellipse Capsule Point Polygon Polyline }
}

/// Those that the pipeline writes as a call.
macro_rules! calls {
    ($($name:ident by $make:path: $($place:literal)*;)*) => {$(
        impl Load for $name {
            fn load(json: &Json) -> Self {
                $make($(at(json, $place)),*)
            }
        }
    )*};
}

calls! {
    SpriteId by Self::at: 1;
    SfxId by Self::at: 1;
    LevelId by Self::at: 1;
    LayerId by Self::at: 1;
    TileId by Self::at: 1;
    Flips by Self::from_bits: 1;
    LevelGrid by Self::painted: 1;
    Kind by Self: 1 2 3;
    Prop by Self: 1 2 3 4;
    Vec2 by Self::new: 1 2;
    Rect by Self::new: 1 2 3 4;
}

impl<Sprite: Load> Load for AnimData<Sprite> {
    fn load(json: &Json) -> Self {
        Self {
            frames: Load::load(&json["frames"]),
            ends: Load::load(&json["ends"]),
            loops: Load::load(&json["loops"]),
        }
    }
}

/// The names belong to the keys, which a reload never changes.
impl Load for Levels {
    fn load(json: &Json) -> Self {
        Self {
            each: Load::load(&json["each"]),
            stamps: Load::load(&json["stamps"]),
            tiles: Load::load(&json["tiles"]),
            ..*pack().levels
        }
    }
}

impl Load for Place {
    fn load(json: &Json) -> Self {
        macro_rules! or_plain {
            ($($field:ident)*) => {
                Self { $($field: json.get(stringify!($field)).map_or(Self::PLAIN.$field, Load::load),)* }
            };
        }
        or_plain!(id name at area rotation shape points text tile tags is_visible layer_id)
    }
}
