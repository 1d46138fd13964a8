//! What an editor says of every entity, whatever its type.

use super::{Flips, LayerId, ShapeData};
use macroquad::math::{Rect, Vec2};

/// Where an entity is in its level, and how it looks in the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// A field that refers to this entity holds this number.
    pub id: u32,
    /// Its name in Tiled.
    pub name: &'static str,
    /// Its position in the editor: LDtk's pivot, or Tiled's x and y.
    pub at: Vec2,
    /// What it covers, before any rotation.
    pub area: Rect,
    /// Clockwise about `at`, in radians.
    pub rotation: f32,
    /// What kind of shape fills `area`, or joins `points`.
    pub shape: ObjectShape,
    /// The corners of a Tiled polygon or line, in the level. They are already turned.
    pub points: &'static [Vec2],
    /// What a Tiled text object says.
    pub text: Option<&'static TextObject>,
    /// The tile that it shows, which `canvas.placed` draws.
    pub tile: Option<&'static PlacedTile>,
    /// Its type's tags in LDtk.
    pub tags: &'static [&'static str],
    /// False if it is hidden in the editor, or its layer is.
    pub is_visible: bool,
    #[doc(hidden)]
    pub layer_id: Option<LayerId>,
}

impl Place {
    #[doc(hidden)]
    pub const PLAIN: Self = Self {
        id: 0,
        name: "",
        at: Vec2::new(0.0, 0.0),
        area: Rect::new(0.0, 0.0, 0.0, 0.0),
        rotation: 0.0,
        shape: ObjectShape::Rectangle,
        points: &[],
        text: None,
        tile: None,
        tags: &[],
        is_visible: true,
        layer_id: None,
    };
}

/// The kind of shape that was drawn in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ObjectShape {
    /// A box. Tiles and text are boxes too.
    Rectangle,
    /// The ellipse that fits in its box.
    Ellipse,
    /// A box whose shorter sides are half circles.
    Capsule,
    /// A single point.
    Point,
    /// Its last point joins its first.
    Polygon,
    /// An open line.
    Polyline,
}

/// A Tiled text object. Nothing draws it for you.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the rest are named as in Tiled")]
pub struct TextObject {
    /// What it says.
    pub words: &'static str,
    /// The font's family.
    pub font: &'static str,
    /// In pixels.
    pub size: f32,
    /// As RGBA.
    pub color: [u8; 4],
    /// Where it sits in its box, 0..1 each way.
    pub anchor: Vec2,
    pub wraps: bool,
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_underlined: bool,
    pub is_struck_out: bool,
}

/// The tile of a Tiled tile object, or of an LDtk entity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedTile {
    /// What `grid.number` gives for the same tile. It is 0 in LDtk.
    pub number: u32,
    /// How it is mirrored.
    pub flips: Flips,
    /// From the entity's `at`, before it is turned.
    #[doc(hidden)]
    pub stamps: &'static [u32],
    /// Likewise, and already mirrored.
    #[doc(hidden)]
    pub shapes: &'static [ShapeData],
    #[doc(hidden)]
    pub color: [f32; 4],
}
