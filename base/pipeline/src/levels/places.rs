//! Writes each entity's `Place`. The code is for a module inside `keys`, where an entity may have
//! any name, so every type has its path.

use super::super::{Build, Result};
use super::model::{Entity, ObjectShape, PlacedTile, Shape, TextObject, tame};
use super::tile_tables::TileTables;
use super::{Keyed, key};

/// What it leaves out comes from `Place::PLAIN`, as there may be thousands.
pub(super) fn literal(
    build: &mut Build,
    keyed: &Keyed,
    entity: &Entity,
    tiles: &mut TileTables,
) -> Result<String> {
    let mut code = format!(
        "id: {}, at: {}, area: {}, ",
        entity.id,
        point(entity.at),
        area(entity.area)
    );
    if !entity.name.is_empty() {
        code += &format!("name: {:?}, ", entity.name);
    }
    if entity.degrees != 0.0 {
        code += &format!("rotation: {:?}, ", tame(entity.degrees.to_radians()));
    }
    if entity.shape != ObjectShape::Rectangle {
        code += &format!("shape: super::ObjectShape::{:?}, ", entity.shape);
    }
    if !entity.points.is_empty() {
        let points: Vec<_> = entity.points.iter().copied().map(point).collect();
        code += &format!("points: &[{}], ", points.join(", "));
    }
    if let Some(text) = &entity.text {
        code += &format!("text: Some(&{}), ", text_object(text));
    }
    if let Some(tile) = &entity.tile {
        code += &format!("tile: Some(&{}), ", placed_tile(build, keyed, tile, tiles)?);
    }
    if !entity.tags.is_empty() {
        code += &format!("tags: &{:?}, ", entity.tags);
    }
    if entity.is_hidden {
        code += "is_visible: false, ";
    }
    if let Some(layer) = &entity.layer {
        let layer = key(layer);
        code += &format!("layer_id: Some(super::LayerId::of(super::Layer::{layer})), ");
    }
    Ok(format!("super::Place {{ {code}..super::Place::PLAIN }}"))
}

fn text_object(text: &TextObject) -> String {
    format!(
        "super::TextObject {{ words: {:?}, font: {:?}, size: {:?}, color: {:?}, anchor: {}, wraps: {}, \
         is_bold: {}, is_italic: {}, is_underlined: {}, is_struck_out: {} }}",
        text.words.replace("\r\n", "\n"),
        text.font,
        text.size,
        text.color,
        point(text.anchor),
        text.wraps,
        text.is_bold,
        text.is_italic,
        text.is_underlined,
        text.is_struck_out,
    )
}

fn placed_tile(
    build: &mut Build,
    keyed: &Keyed,
    tile: &PlacedTile,
    tiles: &mut TileTables,
) -> Result<String> {
    let mut stamps = Vec::new();
    for &stamp in &tile.stamps {
        stamps.push(tiles.stamp(build, keyed, stamp)?);
    }
    Ok(format!(
        "super::PlacedTile {{ number: {}, flips: super::Flips::from_bits({}), stamps: &{stamps:?}, \
         shapes: {}, color: {:?} }}",
        tile.number,
        tile.flips,
        shapes(&tile.shapes, "super::"),
        tile.color.map(tame),
    ))
}

/// `path` leads to `keys`.
pub fn shapes(shapes: &[Shape], path: &str) -> String {
    let mut code = String::new();
    for Shape { kind, name, points } in shapes {
        let points: Vec<_> = points.iter().map(|point| point.map(tame)).collect();
        code += &format!(
            "{path}ShapeData {{ kind: {path}ObjectShape::{kind:?}, name: {name:?}, points: &{points:?} }}, "
        );
    }
    format!("&[{code}]")
}

pub fn point(at: [f32; 2]) -> String {
    let [x, y] = at.map(tame);
    format!("super::Vec2::new({x:?}, {y:?})")
}

pub fn area(numbers: [f32; 4]) -> String {
    let [x, y, width, height] = numbers.map(tame);
    format!("super::Rect::new({x:?}, {y:?}, {width:?}, {height:?})")
}
