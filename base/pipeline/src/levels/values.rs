//! The custom fields that editors let owners give to entities, tiles and layers.

use serde::{Deserialize, Serialize};

/// Each with its name in the editor.
pub type Values = Vec<(String, Value)>;

/// A type of entity that a file declares.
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
    Level,
    /// It is text, unless others of the field are levels.
    NoFile,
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
    /// As it was written, and the path that it leads to. `map_links` turns it into text, or one
    /// of the next two.
    File(String, String),
    /// As it was written, and the level's key.
    Level(String, String),
    /// It is blank, or names a map that has no key.
    NoFile(String),
    /// The enum, and its value.
    Choice(String, String),
    List(Vec<Value>),
    /// A class inside a list.
    Unusable,
}
