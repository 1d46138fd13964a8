//! LDtk's entities, and the tiles that they show.

use super::super::super::Result;
use super::super::model::{Entity, ObjectShape, PlacedTile, Stamp};
use super::super::reader::Reader;
use super::fields;
use super::json::{self, Definitions, EntityDefinition, TileRect, World};
use super::tilesets::Tilesets;
use std::collections::{BTreeMap, BTreeSet};

/// Each way, of a tile that is repeated to fill an entity.
const MOST_REPEATS: usize = 64;

/// One way of one piece: where it begins in the tile and its length there, then likewise in the entity.
#[derive(Clone, Copy)]
struct Span {
    source: [usize; 2],
    drawn: [f32; 2],
}

pub fn read(
    reader: &mut Reader,
    defs: &Definitions,
    tilesets: &Tilesets,
    layer: &json::Layer,
    from: &json::Entity,
) -> Result<Entity> {
    let at = [from.px[0] + layer.offset_x, from.px[1] + layer.offset_y];
    let mut entity = Entity {
        class: from.identifier.clone(),
        id: fields::id(&from.iid),
        layer: Some(layer.identifier.clone()),
        at,
        area: [
            at[0] - from.width * from.pivot[0],
            at[1] - from.height * from.pivot[1],
            from.width,
            from.height,
        ],
        tags: from.tags.clone(),
        is_hidden: !layer.visible,
        values: fields::read(reader, &from.field_instances, Some(layer))?,
        ..Entity::default()
    };
    let mut definitions = defs.entities.iter();
    let Some(definition) = definitions.find(|known| known.identifier == from.identifier) else {
        return Ok(entity);
    };
    if definition.render_mode.as_deref() == Some("Ellipse") {
        entity.shape = ObjectShape::Ellipse;
    }
    if let Some(tile) = from.tile.filter(|tile| has_a_file(tile, tilesets)) {
        match stamps(reader, tilesets, definition, from, tile) {
            Ok(stamps) => {
                let opacity = definition.tile_opacity.unwrap_or(1.0) * layer.opacity;
                entity.tile = Some(PlacedTile {
                    number: 0,
                    flips: 0,
                    stamps,
                    shapes: Vec::new(),
                    color: [1.0, 1.0, 1.0, opacity],
                });
            }
            // The rules can still use one that cannot be drawn.
            Err(error) => reader.warn(error),
        }
    }
    Ok(entity)
}

/// Of tiles that are LDtk's own icons, and of ids that two entities would share.
pub fn warn_of_losses(reader: &mut Reader, worlds: &[World], tilesets: &Tilesets) {
    let levels = worlds.iter().flat_map(|world| &world.levels);
    let layers = levels.flat_map(|level| level.layer_instances.iter().flatten());
    let mut with_icons = BTreeSet::new();
    let mut ids = BTreeMap::new();
    for entity in layers.flat_map(|layer| &layer.entity_instances) {
        if entity.tile.is_some_and(|tile| !has_a_file(&tile, tilesets)) {
            with_icons.insert(entity.identifier.as_str());
        }
        let other = ids.insert(fields::id(&entity.iid), &entity.iid);
        if other.is_some_and(|other| *other != entity.iid) {
            reader.warn(reader.problem(format!(
                "the {} with the IID {} has the same place.id as another entity; delete it and place it again",
                entity.identifier, entity.iid
            )));
        }
    }
    if !with_icons.is_empty() {
        reader.warn(reader.problem(format!(
            "the game does not get LDtk's own icons, so it has no tile for {}; \
             give each a tile of your own, or a plain shape",
            Vec::from_iter(with_icons).join(", ")
        )));
    }
}

fn has_a_file(tile: &TileRect, tilesets: &Tilesets) -> bool {
    let tileset = tilesets.get(tile.tileset_uid);
    tileset.is_some_and(|tileset| tileset.json.rel_path.is_some())
}

fn stamps(
    reader: &mut Reader,
    tilesets: &Tilesets,
    definition: &EntityDefinition,
    entity: &json::Entity,
    tile: TileRect,
) -> Result<Vec<usize>> {
    let Some(tileset) = tilesets.get(tile.tileset_uid) else {
        return Ok(Vec::new());
    };
    let sheet = tileset.sheet(reader, "")?;
    let [columns, rows] = [0, 1].map(|axis| spans(definition, entity, tile, axis));
    if columns.len().max(rows.len()) > MOST_REPEATS {
        return Err(reader.problem(format!(
            "a {} repeats its tile more than {MOST_REPEATS} times, and gets none; make it smaller",
            entity.identifier
        )));
    }
    let corner = [
        entity.width * entity.pivot[0],
        entity.height * entity.pivot[1],
    ];
    let mut stamps = Vec::new();
    for row in &rows {
        for column in &columns {
            let x = usize::from(tile.x) + column.source[0];
            let y = usize::from(tile.y) + row.source[0];
            let art = reader.art(&sheet, [x, y, column.source[1], row.source[1]])?;
            let [x, y] = [column.drawn[0] - corner[0], row.drawn[0] - corner[1]];
            let area = [x, y, column.drawn[1], row.drawn[1]];
            stamps.push(reader.add_stamp(Stamp::still(art, area)));
        }
    }
    Ok(stamps)
}

/// How the tile fills the entity, across or down.
fn spans(
    definition: &EntityDefinition,
    entity: &json::Entity,
    tile: TileRect,
    axis: usize,
) -> Vec<Span> {
    let side = usize::from([tile.w, tile.h][axis]);
    let room = [entity.width, entity.height][axis];
    let pivot = entity.pivot[axis];
    let [across, down] = [
        entity.width / f32::from(tile.w),
        entity.height / f32::from(tile.h),
    ];
    let whole = |length: f32| Span {
        source: [0, side],
        drawn: [(room - length) * pivot, length],
    };
    let cropped = |scale: f32| {
        let kept = ((room / scale).round() as usize).min(side);
        let first = ((side - kept) as f32 * pivot.min(1.0)).round() as usize;
        Span {
            source: [first, kept],
            ..whole(room.min(side as f32 * scale))
        }
    };
    let mut spans = match definition.tile_render_mode.as_deref() {
        Some("Stretch") => vec![whole(room)],
        Some("Cover") => vec![cropped(across.max(down))],
        Some("FullSizeCropped") => vec![cropped(1.0)],
        Some("FullSizeUncropped") => vec![whole(side as f32)],
        Some("Repeat") => sliced(side, [0, 0], room),
        Some("NineSlice") => {
            let border = |at| definition.nine_slice_borders.get(at).copied();
            let borders = [[3, 1], [0, 2]][axis].map(|at: usize| border(at).unwrap_or(0).into());
            sliced(side, borders, room)
        }
        _ => vec![whole(side as f32 * across.min(down))],
    };
    spans.retain(|span| span.source[1] > 0);
    spans
}

/// The two borders, and the middle repeated between them. It stops just past the limit.
fn sliced(side: usize, [near, far]: [usize; 2], room: f32) -> Vec<Span> {
    let piece = |from: usize, length: usize, at: usize| Span {
        source: [from, length],
        drawn: [at as f32, length as f32],
    };
    let room = room as usize;
    let near = near.min(side).min(room);
    let far = far.min(side - near).min(room - near);
    let middle = side - near - far;
    let mut spans = vec![piece(0, near, 0), piece(side - far, far, room - far)];
    let starts = (near..room - far).step_by(middle.max(1));
    for at in starts.take(MOST_REPEATS + 1) {
        spans.push(piece(near, middle.min(room - far - at), at));
    }
    spans
}
