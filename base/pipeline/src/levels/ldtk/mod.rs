//! LDtk's projects, from version 1.0. Its automatic layers come with their tiles already placed.

mod fields;
mod json;
mod tiles;

use super::super::cache::Job;
use super::super::files::Asset;
use super::super::pictures::Style;
use super::super::{Result, links};
use super::model::{self, Cells, Entity, Grid, Layer, Level, Manner, Source};
use super::tilesets::{Reader, Sheet};
use json::{Definitions, LayerDefinition};
use serde::de::DeserializeOwned;
use std::collections::btree_map::{BTreeMap, Entry};

pub fn read(job: &mut Job, asset: &Asset, style: Style) -> Result<Source> {
    let mut reader = Reader::new(job, &asset.path, style);
    let json::Project {
        defs,
        levels,
        worlds,
    } = parse(&mut reader, &asset.path)?;
    let mut named: Vec<_> = levels
        .into_iter()
        .map(|level| (asset.name.clone(), level))
        .collect();
    let has_several_worlds = worlds.len() > 1;
    for world in worlds {
        let mut name = asset.name.clone();
        if has_several_worlds {
            name = format!("{name} {}", world.identifier);
        }
        named.extend(world.levels.into_iter().map(|level| (name.clone(), level)));
    }

    fields::declare(&defs, &mut reader.source);
    let values = defs.layers.iter().flat_map(|layer| &layer.int_grid_values);
    reader.source.tile_names = values
        .filter_map(|value| value.identifier.clone())
        .collect();
    for (prefix, mut level) in named {
        if let (None, Some(link)) = (&level.layer_instances, &level.external_rel_path) {
            level = parse(&mut reader, &links::follow(&asset.path, link)?)?;
        }
        let mut converted = convert(&mut reader, &defs, &level)?;
        converted.name = format!("{prefix} {}", level.identifier);
        reader.source.add_level(converted)?;
    }
    Ok(reader.source)
}

fn parse<T: DeserializeOwned>(reader: &mut Reader, path: &str) -> Result<T> {
    serde_json::from_str(&reader.read_text(path)?).map_err(|error| {
        reader.needing(format!(
            "{path}: not a readable LDtk file ({error}); save it again with LDtk 1.0 or later"
        ))
    })
}

fn convert(reader: &mut Reader, defs: &Definitions, from: &json::Level) -> Result<Level> {
    let mut level = Level {
        size: [from.px_wid as f32, from.px_hei as f32],
        background: from.bg_color.as_deref().and_then(model::color),
        ..Level::default()
    };
    if let Some(link) = &from.bg_rel_path {
        level.layers.push(backdrop(reader, from, link)?);
    }
    let unknown = LayerDefinition::default();
    for layer in from.layer_instances.iter().flatten().rev() {
        let definition = defs
            .layers
            .iter()
            .find(|known| known.uid == layer.layer_def_uid);
        let definition = definition.unwrap_or(&unknown);
        if ["IntGrid", "Tiles"].contains(&layer.kind.as_str()) {
            level.grids.push(grid(reader, layer, definition)?);
        }
        if layer.visible {
            level
                .layers
                .extend(tiles::layers(reader, defs, layer, definition, level.size)?);
        }
        for entity in &layer.entity_instances {
            level.entities.push(placed(reader, entity, layer)?);
        }
    }
    level.add_properties(fields::read(reader, &from.field_instances, None)?);
    Ok(level)
}

fn backdrop(reader: &mut Reader, level: &json::Level, link: &str) -> Result<Layer> {
    let path = links::follow(&reader.source.path, link)?;
    let sheet = Sheet { path, clear: None };
    let [width, height] = reader.size_of(&sheet)?;
    let size = [width as f32, height as f32];
    let whole = [0.0, 0.0, size[0], size[1]];
    let place = level.bg_place.as_ref();
    if level.bg_pos.as_deref() == Some("Repeat") {
        let art = reader.art(&sheet, [0, 0, width, height])?;
        let x = level.bg_pivot_x * (level.px_wid as f32 - size[0]);
        let y = level.bg_pivot_y * (level.px_hei as f32 - size[1]);
        let manner = Manner {
            repeats: [true; 2],
            ..Manner::PLAIN
        };
        return Layer::picture(
            reader.job,
            "Backdrop",
            art,
            [x, y, size[0], size[1]],
            manner,
        );
    }

    let [x, y, cropped_width, cropped_height] = place.map_or(whole, |place| place.crop_rect);
    let [left, top] = [x, y].map(|side| side.round() as usize);
    let right = ((x + cropped_width).round() as usize).min(width);
    let bottom = ((y + cropped_height).round() as usize).min(height);
    let art = reader.art(
        &sheet,
        [
            left,
            top,
            right.saturating_sub(left),
            bottom.saturating_sub(top),
        ],
    )?;
    let [x, y] = place.map_or([0.0; 2], |place| place.top_left_px);
    let [across, down] = place.map_or([1.0; 2], |place| place.scale);
    let area = [x, y, cropped_width * across, cropped_height * down];
    Layer::picture(reader.job, "Backdrop", art, area, Manner::PLAIN)
}

/// An IntGrid's values, or else each cell's top tile, numbered from 1.
fn grid(reader: &mut Reader, layer: &json::Layer, definition: &LayerDefinition) -> Result<Grid> {
    let count = [layer.columns, layer.rows];
    reader.source.admit_cells(count)?;
    let side = layer.grid_size.get();
    let mut values = layer.int_grid_csv.clone();
    if layer.kind == "Tiles" {
        values = vec![0; layer.columns * layer.rows];
        for tile in &layer.grid_tiles {
            let [column, row] = tile
                .px
                .map(|pixels| pixels.max(0) as usize / usize::from(side));
            if column < layer.columns && row < layer.rows {
                values[row * layer.columns + column] = tile.t.unwrap_or_default().saturating_add(1);
            }
        }
    }
    if values.len() != layer.columns * layer.rows {
        let name = &layer.identifier;
        return Err(reader.problem(format!(
            "the layer {name} has too few or too many cells; save it again with LDtk"
        )));
    }

    let mut kinds = Vec::new();
    let mut known = BTreeMap::from([(0, 0)]);
    let mut numbers = Vec::new();
    for value in values {
        if let Entry::Vacant(new) = known.entry(value) {
            let named = definition
                .int_grid_values
                .iter()
                .find(|named| named.value == value);
            kinds.push((value, named.and_then(|named| named.identifier.clone())));
            new.insert(reader.source.cell_for(kinds.len())?);
        }
        numbers.extend_from_slice(&known[&value].to_le_bytes());
    }
    let cells = Cells {
        origin: [layer.offset_x, layer.offset_y],
        size: [side.into(); 2],
        count,
        blob: reader.job.store(&numbers)?,
    };
    Ok(Grid {
        name: layer.identifier.clone(),
        cells,
        kinds,
    })
}

fn placed(reader: &Reader, entity: &json::Entity, layer: &json::Layer) -> Result<Entity> {
    let json::Entity {
        px,
        pivot,
        width,
        height,
        ..
    } = *entity;
    let at = [px[0] + layer.offset_x, px[1] + layer.offset_y];
    Ok(Entity {
        class: entity.identifier.clone(),
        id: fields::id(&entity.iid),
        at,
        area: [
            at[0] - width * pivot[0],
            at[1] - height * pivot[1],
            width,
            height,
        ],
        fields: fields::read(reader, &entity.field_instances, Some(layer))?,
        ..Entity::default()
    })
}
