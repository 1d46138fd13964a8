//! LDtk's projects, from version 1.0. Its automatic layers come with their tiles already placed.

mod entities;
mod fields;
mod grids;
mod json;
mod tiles;
mod tilesets;

use super::super::cache::Job;
use super::super::files::Asset;
use super::super::pictures::Style;
use super::super::{Result, links};
use super::model::{self, InWorld, Layer, Level, Manner, Source};
use super::reader::{Reader, Sheet};
use grids::Grids;
use json::{Definitions, LayerDefinition, World};
use serde::de::DeserializeOwned;
use tiles::Painter;
use tilesets::Tilesets;

const BACKDROP: &str = "Backdrop";

/// What all its levels share.
struct Project<'a> {
    defs: &'a Definitions,
    tilesets: &'a Tilesets<'a>,
    grids: Grids,
}

pub fn read(job: &mut Job, asset: &Asset, style: Style) -> Result<Source> {
    let mut reader = Reader::new(job, &asset.path, style);
    let (defs, worlds) = load(&mut reader, &asset.path)?;
    fields::declare(&defs, &mut reader.source);
    let tilesets = Tilesets::new(&mut reader, &defs);
    let values = defs.layers.iter().flat_map(|layer| &layer.int_grid_values);
    let names = values.filter_map(|value| value.identifier.clone());
    reader.source.tile_names.extend(names);
    let mut project = Project {
        defs: &defs,
        tilesets: &tilesets,
        grids: Grids::new(&worlds),
    };

    for world in &worlds {
        let mut prefix = asset.name.clone();
        if worlds.len() > 1 {
            prefix = format!("{prefix} {}", world.identifier);
        }
        for (from, offset) in world.levels.iter().zip(offsets(world)) {
            let mut level = project.convert(&mut reader, from)?;
            level.name = format!("{prefix} {}", from.identifier);
            level.in_world = Some(InWorld {
                world: format!("{} {}", asset.path, world.identifier),
                offset,
                depth: from.world_depth,
            });
            reader.source.levels.push(level);
        }
    }
    entities::warn_of_losses(&mut reader, &worlds, &tilesets);
    Ok(reader.source)
}

/// With the levels that have files of their own read in.
fn load(reader: &mut Reader, path: &str) -> Result<(Definitions, Vec<World>)> {
    let project: json::Project = parse(reader, path)?;
    let mut worlds = project.worlds;
    if worlds.is_empty() {
        worlds.push(World {
            identifier: String::new(),
            world_layout: project.world_layout,
            levels: project.levels,
        });
    }
    for level in worlds.iter_mut().flat_map(|world| &mut world.levels) {
        if let (None, Some(link)) = (&level.layer_instances, &level.external_rel_path) {
            *level = parse(reader, &links::follow(path, link)?)?;
        }
    }
    Ok((project.defs, worlds))
}

fn parse<T: DeserializeOwned>(reader: &mut Reader, path: &str) -> Result<T> {
    serde_json::from_str(&reader.read_text(path)?).map_err(|error| {
        reader.needing(format!(
            "{path}: not a readable LDtk file ({error}); save it again with LDtk 1.0 or later"
        ))
    })
}

/// Where each level is. Those of a linear world have no places of their own, and go edge to edge.
fn offsets(world: &World) -> Vec<[f32; 2]> {
    let mut offsets = Vec::new();
    let mut end = [0.0; 2];
    for level in &world.levels {
        offsets.push(match world.world_layout.as_deref() {
            Some("LinearHorizontal") => [end[0], 0.0],
            Some("LinearVertical") => [0.0, end[1]],
            _ => [level.world_x as f32, level.world_y as f32],
        });
        end = model::sum(end, [level.px_wid as f32, level.px_hei as f32]);
    }
    offsets
}

impl Project<'_> {
    fn convert(&mut self, reader: &mut Reader, from: &json::Level) -> Result<Level> {
        let level_size = [from.px_wid as f32, from.px_hei as f32];
        let mut level = Level {
            bounds: [0.0, 0.0, level_size[0], level_size[1]],
            background: from.bg_color.as_deref().and_then(model::color),
            ..Level::default()
        };
        if let Some(link) = &from.bg_rel_path {
            level.layers.push(backdrop(reader, from, link)?);
            level.layer_values.push((BACKDROP.into(), Vec::new()));
        }
        let unknown = LayerDefinition::default();
        for layer in from.layer_instances.iter().flatten().rev() {
            let name = layer.identifier.clone();
            level.layer_values.push((name, Vec::new()));
            if layer.kind == "Entities" {
                self.add_entities(reader, layer, &mut level)?;
                continue;
            }
            let mut definitions = self.defs.layers.iter();
            let definition = definitions.find(|known| known.uid == layer.layer_def_uid);
            let painter = Painter {
                layer,
                definition: definition.unwrap_or(&unknown),
                tileset: layer.tileset.and_then(|uid| self.tilesets.get(uid)),
                level_size,
            };
            self.add_tiles(reader, &painter, &mut level)?;
        }
        level.add_properties(fields::read(reader, &from.field_instances, None)?);
        Ok(level)
    }

    fn add_tiles(
        &mut self,
        reader: &mut Reader,
        painter: &Painter,
        level: &mut Level,
    ) -> Result<()> {
        let grid = Some(level.grids.len());
        level.grids.push(self.grids.read(reader, painter)?);
        match painter.passes(reader) {
            Ok(passes) => {
                let passes = passes.into_iter().map(|pass| Layer { grid, ..pass });
                level.layers.extend(passes);
            }
            Err(error) if painter.layer.visible => return Err(error),
            // The rules can still read one that nobody would see.
            Err(_) => {}
        }
        Ok(())
    }

    fn add_entities(
        &self,
        reader: &mut Reader,
        layer: &json::Layer,
        level: &mut Level,
    ) -> Result<()> {
        let count = level.entities.len() + layer.entity_instances.len();
        reader.source.admit_entities(count)?;
        for entity in &layer.entity_instances {
            let placed = entities::read(reader, self.defs, self.tilesets, layer, entity)?;
            level.entities.push(placed);
        }
        Ok(())
    }
}

fn backdrop(reader: &mut Reader, level: &json::Level, link: &str) -> Result<Layer> {
    let path = links::follow(&reader.source.path, link)?;
    let sheet = Sheet { path, clear: None };
    let [width, height] = reader.size_of(&sheet)?;
    let size = [width as f32, height as f32];
    if level.bg_pos.as_deref() == Some("Repeat") {
        let x = level.bg_pivot_x * (level.px_wid as f32 - size[0]);
        let y = level.bg_pivot_y * (level.px_hei as f32 - size[1]);
        let manner = Manner {
            repeats: [true; 2],
            ..Manner::PLAIN
        };
        let whole = (&sheet, [0, 0, width, height]);
        return reader.picture(BACKDROP, whole, [x, y, size[0], size[1]], manner);
    }

    let place = level.bg_place.as_ref();
    let whole = [0.0, 0.0, size[0], size[1]];
    let [x, y, cropped_width, cropped_height] = place.map_or(whole, |place| place.crop_rect);
    let [left, top] = [x, y].map(|side| side.round() as usize);
    let right = ((x + cropped_width).round() as usize).min(width);
    let bottom = ((y + cropped_height).round() as usize).min(height);
    let part = [
        left,
        top,
        right.saturating_sub(left),
        bottom.saturating_sub(top),
    ];
    let [x, y] = place.map_or([0.0; 2], |place| place.top_left_px);
    let [across, down] = place.map_or([1.0; 2], |place| place.scale);
    let area = [x, y, cropped_width * across, cropped_height * down];
    reader.picture(BACKDROP, (&sheet, part), area, Manner::PLAIN)
}
