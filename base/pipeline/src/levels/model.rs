//! What a level file gives, whichever editor it came from. Lengths are in pixels.

use super::super::Result;
use super::super::cache::{Blob, Job};
use super::super::pictures::Art;
use serde::{Deserialize, Serialize};

/// The type of entity that has a level's own fields.
pub const PROPERTIES: &str = "Properties";

const MOST_CELLS_IN_A_LAYER: usize = 2048 * 2048;
const MOST_CELLS_IN_A_FILE: usize = 16 * MOST_CELLS_IN_A_LAYER;
const MOST_ENTITIES: usize = 20_000;
/// Up to here, a float holds every whole number.
const FURTHEST: f32 = 16_777_216.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Source {
    pub path: String,
    pub levels: Vec<Level>,
    /// The tiles and pictures that its levels draw, each with a name that other files share.
    pub arts: Vec<(String, Art)>,
    /// Types of entity that it declares, whether or not any is placed.
    pub classes: Vec<Class>,
    /// Each enum's name and values.
    pub choices: Vec<(String, Vec<String>)>,
    /// The names that its tiles may have, whether or not any is placed.
    pub tile_names: Vec<String>,
    #[serde(skip)]
    cells_so_far: usize,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Level {
    pub name: String,
    pub size: [f32; 2],
    pub background: Option<[u8; 4]>,
    /// From the back to the front.
    pub layers: Vec<Layer>,
    pub grids: Vec<Grid>,
    pub entities: Vec<Entity>,
}

/// A 16-bit number for each cell, in reading order. 0 is empty, and 1 the first of some list.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cells {
    pub origin: [f32; 2],
    pub size: [f32; 2],
    /// Columns and rows.
    pub count: [usize; 2],
    pub blob: Blob,
}

/// Something to draw. A picture is a layer of one cell.
#[derive(Serialize, Deserialize)]
pub struct Layer {
    pub name: String,
    pub cells: Cells,
    pub stamps: Vec<Stamp>,
    pub manner: Manner,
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

/// What one cell draws: a frame, or several in turn.
#[derive(Serialize, Deserialize)]
pub struct Stamp {
    pub frames: Vec<StampFrame>,
    /// Its rows become columns; then it is mirrored across; then down.
    pub flips: [bool; 3],
    pub opacity: f32,
}

#[derive(Serialize, Deserialize)]
pub struct StampFrame {
    /// Its place in `Source::arts`.
    pub art: usize,
    /// From the cell's corner.
    pub area: [f32; 4],
    pub ms: u32,
}

/// Something for the rules to read.
#[derive(Serialize, Deserialize)]
pub struct Grid {
    pub name: String,
    pub cells: Cells,
    /// Each kind of cell's number in the editor, and its name.
    pub kinds: Vec<(u32, Option<String>)>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Entity {
    pub class: String,
    pub id: u32,
    pub name: String,
    pub at: [f32; 2],
    pub area: [f32; 4],
    pub degrees: f32,
    pub points: Vec<[f32; 2]>,
    pub fields: Vec<(String, Value)>,
}

#[derive(Serialize, Deserialize)]
pub struct Class {
    pub name: String,
    /// Each with whether it may be left empty.
    pub fields: Vec<(String, Kind, bool)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Flag,
    Whole,
    Number,
    Text,
    Color,
    Point,
    Area,
    Entity,
    Choice(String),
    List(Box<Kind>),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Value {
    Empty,
    Flag(bool),
    Whole(i32),
    Number(f32),
    Text(String),
    Color([u8; 4]),
    Point([f32; 2]),
    Area([f32; 4]),
    Entity(u32),
    /// The enum, and its value.
    Choice(String, String),
    List(Vec<Value>),
    /// A class inside a list.
    Unusable,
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
    pub fn add_properties(&mut self, fields: Vec<(String, Value)>) {
        if !fields.is_empty() {
            self.entities.push(Entity {
                class: PROPERTIES.into(),
                area: [0.0, 0.0, self.size[0], self.size[1]],
                fields,
                ..Entity::default()
            });
        }
    }
}

impl Stamp {
    pub fn still(art: usize, area: [f32; 4]) -> Self {
        Self {
            frames: vec![StampFrame { art, area, ms: 1 }],
            flips: [false; 3],
            opacity: 1.0,
        }
    }
}

impl Layer {
    pub fn picture(
        job: &mut Job,
        name: &str,
        art: usize,
        [x, y, width, height]: [f32; 4],
        manner: Manner,
    ) -> Result<Self> {
        Ok(Self {
            name: name.into(),
            cells: Cells {
                origin: [x, y],
                size: [width.max(1.0), height.max(1.0)],
                count: [1, 1],
                blob: job.store(&1u16.to_le_bytes())?,
            },
            stamps: vec![Stamp::still(art, [0.0, 0.0, width, height])],
            manner,
        })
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
        let cells = columns.saturating_mul(rows);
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

    pub fn add_level(&mut self, level: Level) -> Result<()> {
        if level.entities.len() > MOST_ENTITIES {
            return Err(format!(
                "{}: over the limit of {MOST_ENTITIES} entities in a level; paint the plain ones as tiles",
                self.path
            ));
        }
        self.levels.push(level);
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
