//! What a level file gives, whichever editor it came from. Lengths are in pixels.

use super::super::Result;
use super::super::cache::Blob;
use super::super::pictures::Art;
use super::values::{Class, Values};
use serde::{Deserialize, Serialize};

/// The type of entity that has a level's own fields.
pub const PROPERTIES: &str = "Properties";

pub const MOST_CELLS_IN_A_LAYER: usize = 2048 * 2048;
const MOST_CELLS_IN_A_FILE: usize = 16 * MOST_CELLS_IN_A_LAYER;
const MOST_ENTITIES: usize = 20_000;
/// Up to here, a float holds every whole number.
pub const FURTHEST: f32 = 16_777_216.0;

/// The bits of a tile's flips, as the runtime has them. Its rows become columns first.
pub const DIAGONAL: u8 = 1;
pub const HORIZONTAL: u8 = 2;
pub const VERTICAL: u8 = 4;

#[derive(Default, Serialize, Deserialize)]
pub struct Source {
    pub path: String,
    /// In the editor's order.
    pub levels: Vec<Level>,
    /// The tiles and pictures that its levels draw, each with a name that other files share.
    pub arts: Vec<(String, Art)>,
    pub stamps: Vec<Stamp>,
    pub tiles: Vec<Tile>,
    /// Types of entity that it declares, whether or not any is placed.
    pub classes: Vec<Class>,
    /// Each enum's name and values.
    pub choices: Vec<(String, Vec<String>)>,
    /// The names that its tiles may have, whether or not any is placed.
    pub tile_names: Vec<String>,
    /// Files that are there for its sake, and so are no sprites: its tilesets and their sheets.
    pub parts: Vec<String>,
    /// What the editor saved that the game will not get.
    pub warnings: Vec<String>,
    #[serde(skip)]
    cells_so_far: usize,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Level {
    pub name: String,
    pub bounds: [f32; 4],
    pub background: Option<[u8; 4]>,
    /// From the back to the front.
    pub layers: Vec<Layer>,
    pub grids: Vec<Grid>,
    /// Every layer's name and properties, whether or not it is drawn.
    pub layer_values: Vec<(String, Values)>,
    pub entities: Vec<Entity>,
    pub in_world: Option<InWorld>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct InWorld {
    /// What tells its world from every other.
    pub world: String,
    pub offset: [f32; 2],
    pub depth: i32,
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Extent {
    pub first: [i32; 2],
    pub count: [usize; 2],
}

/// A 16-bit number for each cell, in reading order. 0 is empty, and 1 the first of some list.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cells {
    /// The corner of cell (0, 0).
    pub origin: [f32; 2],
    pub size: [f32; 2],
    pub extent: Extent,
    /// `None` if there are no cells.
    pub blob: Option<Blob>,
}

/// Something to draw. A picture is a layer of one cell.
#[derive(Serialize, Deserialize)]
pub struct Layer {
    pub name: String,
    pub is_visible: bool,
    /// The place in `Level::grids` of the one that it shows.
    pub grid: Option<usize>,
    pub cells: Cells,
    /// Each kind of cell's place in `Source::stamps`, and its flips.
    pub stamps: Vec<(usize, u8)>,
    pub props: Vec<Prop>,
    pub manner: Manner,
}

/// A tile object that its layer draws.
#[derive(Serialize, Deserialize)]
pub struct Prop {
    pub at: [f32; 2],
    pub degrees: f32,
    pub stamp: usize,
    pub flips: u8,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Manner {
    pub color: [f32; 4],
    /// 1 scrolls with the world.
    pub parallax: [f32; 2],
    /// With this in the middle of the view, parallax moves nothing.
    pub parallax_origin: [f32; 2],
    pub is_additive: bool,
    /// Drawn from the right, and from the bottom.
    pub backwards: [bool; 2],
    pub repeats: [bool; 2],
}

/// What one cell or object draws: a frame, or several in turn.
#[derive(Debug, Serialize, Deserialize)]
pub struct Stamp {
    pub frames: Vec<StampFrame>,
    pub opacity: f32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct StampFrame {
    /// Its place in `Source::arts`.
    pub art: usize,
    /// From the cell's corner or the object's position, before any flips.
    pub area: [f32; 4],
    pub ms: u32,
}

/// Something for the rules to read.
#[derive(Serialize, Deserialize)]
pub struct Grid {
    pub name: String,
    /// The whole map's, which `cells` may be a part of.
    pub extent: Extent,
    pub cells: Cells,
    pub kinds: Vec<CellKind>,
    /// A tile of each name, for the rules to place.
    pub palette: Vec<CellKind>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct CellKind {
    /// As in the editor.
    pub number: u32,
    /// Its place in `Source::tiles`.
    pub tile: usize,
    pub flips: u8,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Tile {
    /// What a stored grid knows it by. No other tile of its grid has the same.
    pub id: String,
    pub name: Option<String>,
    pub values: Values,
    pub stamp: Option<usize>,
    /// From its cell's corner.
    pub area: [f32; 4],
    /// From the corner of `area`.
    pub shapes: Vec<Shape>,
}

/// A collision shape.
#[derive(Serialize, Deserialize)]
pub struct Shape {
    pub kind: ObjectShape,
    pub name: String,
    pub points: Vec<[f32; 2]>,
}

/// The runtime has one with the same variants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ObjectShape {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon,
    Polyline,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Entity {
    pub class: String,
    pub id: u32,
    pub name: String,
    pub layer: Option<String>,
    pub at: [f32; 2],
    pub area: [f32; 4],
    pub degrees: f32,
    pub shape: ObjectShape,
    pub points: Vec<[f32; 2]>,
    pub text: Option<TextObject>,
    pub tile: Option<PlacedTile>,
    pub tags: Vec<String>,
    pub is_hidden: bool,
    pub values: Values,
}

#[derive(Serialize, Deserialize)]
pub struct TextObject {
    pub words: String,
    pub font: String,
    pub size: f32,
    pub color: [u8; 4],
    pub anchor: [f32; 2],
    pub wraps: bool,
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_underlined: bool,
    pub is_struck_out: bool,
}

/// Its stamps and shapes are from the entity's position, before it is turned.
#[derive(Serialize, Deserialize)]
pub struct PlacedTile {
    pub number: u32,
    pub flips: u8,
    pub stamps: Vec<usize>,
    pub shapes: Vec<Shape>,
    pub color: [f32; 4],
}

impl Manner {
    pub const PLAIN: Self = Self {
        color: [1.0; 4],
        parallax: [1.0; 2],
        parallax_origin: [0.0; 2],
        is_additive: false,
        backwards: [false; 2],
        repeats: [false; 2],
    };
}

impl Level {
    pub fn add_properties(&mut self, values: Values) {
        if !values.is_empty() {
            self.entities.push(Entity {
                class: PROPERTIES.into(),
                area: self.bounds,
                values,
                ..Entity::default()
            });
        }
    }
}

impl Stamp {
    pub fn still(art: usize, area: [f32; 4]) -> Self {
        Self {
            frames: vec![StampFrame { art, area, ms: 1 }],
            opacity: 1.0,
        }
    }
}

impl Layer {
    /// A visible one with nothing in it.
    pub fn empty(name: &str, origin: [f32; 2], manner: Manner) -> Self {
        Self {
            name: name.into(),
            is_visible: true,
            grid: None,
            cells: Cells {
                origin,
                size: [1.0; 2],
                extent: Extent::default(),
                blob: None,
            },
            stamps: Vec::new(),
            props: Vec::new(),
            manner,
        }
    }
}

impl Source {
    pub fn new(path: &str) -> Self {
        Self {
            path: path.into(),
            ..Self::default()
        }
    }

    /// Call it before setting aside room for a layer's cells.
    pub fn admit_cells(&mut self, [columns, rows]: [usize; 2]) -> Result<()> {
        let cells = columns.saturating_mul(rows).max(columns).max(rows);
        self.cells_so_far = self.cells_so_far.saturating_add(cells);
        if cells > MOST_CELLS_IN_A_LAYER || self.cells_so_far > MOST_CELLS_IN_A_FILE {
            return Err(format!(
                "{}: a layer of {columns}x{rows} cells takes it over the limit of {MOST_CELLS_IN_A_LAYER} \
                 in a layer or {MOST_CELLS_IN_A_FILE} in a file; split it up",
                self.path
            ));
        }
        Ok(())
    }

    /// Call it before reading a layer's entities, with how many the level will then have.
    pub fn admit_entities(&self, count: usize) -> Result<()> {
        if count > MOST_ENTITIES {
            return Err(format!(
                "{}: over the limit of {MOST_ENTITIES} entities in a level; paint the plain ones as tiles",
                self.path
            ));
        }
        Ok(())
    }

    /// The number in a cell for the item that has just been added to a list, now this long.
    pub fn cell_for(&self, listed: usize) -> Result<u16> {
        u16::try_from(listed).map_err(|_| {
            format!(
                "{}: over the limit of 65,535 different tiles in a layer; split it up",
                self.path
            )
        })
    }
}

/// A number that is sure to be a Rust literal.
pub fn tame(number: f32) -> f32 {
    if number.is_nan() {
        0.0
    } else {
        number.clamp(-FURTHEST, FURTHEST)
    }
}

pub fn sum(a: [f32; 2], b: [f32; 2]) -> [f32; 2] {
    [a[0] + b[0], a[1] + b[1]]
}

/// `#rrggbb` or `#aarrggbb`, with or without the `#`.
pub fn color(text: &str) -> Option<[u8; 4]> {
    let digits = text.trim_start_matches('#');
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        6 => Some([red, green, blue, u8::MAX]),
        8 => Some([red, green, blue, alpha]),
        _ => None,
    }
}
