//! Writes the `Level` and `Layer` keys, and the tables that draw each level and give its grids.
//! Cells go in files of their own, which rustc takes far faster than code.

use super::super::{Build, Result, files};
use super::model::{Cells, Extent, Grid, Layer, Tile, tame};
use super::tile_tables::{TileTables, reach};
use super::{Keyed, key, neighbours};
use crate::renamed::Names;
use std::collections::{BTreeMap, BTreeSet};

struct Writer<'a, 'b> {
    build: &'a mut Build<'b>,
    tiles: &'a mut TileTables,
    /// A layer and its grid share their cells.
    cell_files: BTreeMap<String, usize>,
}

pub(super) fn code(
    build: &mut Build,
    levels: &[Keyed],
    tiles: &mut TileTables,
    names: &mut Names,
) -> Result<String> {
    files::clear_folder(&build.out.join("levels"))?;
    let mut writer = Writer {
        build,
        tiles,
        cell_files: BTreeMap::new(),
    };
    let mut table = String::new();
    let mut level_names = Vec::new();
    let mut layer_names = BTreeMap::new();
    for (keyed, neighbours) in levels.iter().zip(neighbours::of_all(levels)) {
        table += &writer.level(keyed, &neighbours)?;
        let path = &keyed.source.path;
        level_names.push((keyed.key.to_owned(), path));
        for (name, _) in &keyed.level.layer_values {
            layer_names.entry(key(name)).or_insert(path);
        }
    }
    let values = &mut build.values;
    values.add(
        "LEVELS",
        "&Levels",
        format!(
            "&Levels {{ each: &[\n{table}], stamps: STAMPS, tiles: TILES, level_names: Level::KEY_NAMES, \
             layer_names: Layer::KEY_NAMES, tile_names: Tile::KEY_NAMES }}"
        ),
    );
    let layer_names = Vec::from_iter(layer_names);
    Ok([
        names.declare("Level", "A level in `assets/levels`.", &level_names),
        values.add_keys("Level", &level_names),
        names.declare("Layer", "A layer of any level, by its name.", &layer_names),
        values.add_keys("Layer", &layer_names),
    ]
    .concat())
}

impl Writer<'_, '_> {
    fn level(&mut self, keyed: &Keyed, neighbours: &[usize]) -> Result<String> {
        let level = keyed.level;
        let mut names = BTreeSet::new();
        let mut is_in_reach = Vec::new();
        let mut grids = String::new();
        for grid in &level.grids {
            let is_lowest = names.insert(key(&grid.name));
            is_in_reach.push(is_lowest);
            if is_lowest {
                grids += &self.grid(keyed, grid)?;
            } else if !grid.kinds.is_empty() {
                self.build.report.warnings.push(format!(
                    "{}: has several layers called {:?}, and the rules get only the lowest; rename the others",
                    keyed.source.path, grid.name
                ));
            }
        }
        let mut layers = String::new();
        for layer in &level.layers {
            let shows_grid = layer.grid.is_some_and(|grid| is_in_reach[grid]);
            layers += &self.layer(keyed, layer, shows_grid)?;
        }

        let on_layers = level.entities.iter().filter(|own| own.layer.is_some());
        let ids: BTreeSet<_> = on_layers.map(|entity| entity.id).collect();
        let in_world = level.in_world.as_ref();
        let neighbours = neighbours.iter().map(|at| format!("LevelId::at({at}), "));
        Ok(format!(
            "LevelData {{ bounds: {:?}, background: {:?}, layers: &[\n{layers}], grids: &[\n{grids}], \
             file: {}, entity_ids: &{:?}, world_offset: {:?}, world_depth: {}, neighbours: &[{}] }},\n",
            level.bounds.map(tame),
            level.background,
            keyed.file,
            Vec::from_iter(ids),
            in_world.map_or([0.0; 2], |place| place.offset.map(tame)),
            in_world.map_or(0, |place| place.depth),
            neighbours.collect::<String>(),
        ))
    }

    fn layer(&mut self, keyed: &Keyed, layer: &Layer, shows_grid: bool) -> Result<String> {
        let mut stamps = Vec::new();
        for &(stamp, flips) in &layer.stamps {
            stamps.push((self.tiles.stamp(self.build, keyed, stamp)?, flips));
        }
        let mut props = String::new();
        for prop in &layer.props {
            props += &format!(
                "Prop({:?}, {:?}, {}, {}), ",
                prop.at.map(tame),
                tame(prop.degrees.to_radians()),
                self.tiles.stamp(self.build, keyed, prop.stamp)?,
                prop.flips
            );
        }
        let own_stamps = layer.stamps.iter().map(|own| &keyed.source.stamps[own.0]);
        let manner = layer.manner;
        Ok(format!(
            "LayerData {{ name: LayerId::of(Layer::{}), is_visible: {}, shows_grid: {shows_grid}, \
             cells: {}, reach: {:?}, color: {:?}, parallax: {:?}, parallax_origin: {:?}, \
             is_additive: {}, backwards: {:?}, repeats: {:?}, stamps: &{stamps:?}, props: &[{props}] }},\n",
            key(&layer.name),
            layer.is_visible,
            self.cells(&layer.cells)?,
            reach(own_stamps),
            manner.color.map(tame),
            manner.parallax.map(tame),
            manner.parallax_origin.map(tame),
            manner.is_additive,
            manner.backwards,
            manner.repeats,
        ))
    }

    fn grid(&mut self, keyed: &Keyed, grid: &Grid) -> Result<String> {
        Ok(format!(
            "LevelGrid::painted(GridData {{ home: Some((LevelId::of(Level::{}), LayerId::of(Layer::{}))), \
             extent: {}, cells: {}, kinds: {}, palette: {}, overhang: {:?} }}),\n",
            keyed.key,
            key(&grid.name),
            extent(grid.extent),
            self.cells(&grid.cells)?,
            self.tiles.kinds(self.build, keyed, &grid.kinds)?,
            self.tiles.kinds(self.build, keyed, &grid.palette)?,
            overhang(grid, &keyed.source.tiles),
        ))
    }

    fn cells(&mut self, cells: &Cells) -> Result<String> {
        let mut numbers = "&[]".to_owned();
        if let Some(blob) = &cells.blob {
            let next = self.cell_files.len();
            let number = *self.cell_files.entry(blob.name().into()).or_insert(next);
            let file = format!("levels/{number}");
            if number == next {
                files::write(&self.build.out.join(&file), self.build.cache.load(blob)?)?;
            }
            numbers = format!("include_bytes!({})", files::in_out_dir(&file));
        }
        Ok(format!(
            "Cells {{ origin: {:?}, size: {:?}, extent: {}, numbers: {numbers} }}",
            cells.origin.map(tame),
            cells.size.map(tame),
            extent(cells.extent),
        ))
    }
}

/// How far the collision shapes of its tiles may stick out of their cells, with any flips.
fn overhang(grid: &Grid, tiles: &[Tile]) -> Option<f32> {
    let [cell_width, cell_height] = grid.cells.size;
    let mut farthest = None;
    for kind in &grid.kinds {
        let tile = &tiles[kind.tile];
        let [x, mut y, mut width, mut height] = tile.area;
        let points = tile.shapes.iter().flat_map(|shape| &shape.points);
        let outside_the_tile =
            points.map(|&[across, down]| largest([-across, -down, across - width, down - height]));
        let Some(outside_the_tile) = outside_the_tile.reduce(f32::max) else {
            continue;
        };
        // A diagonal flip swaps its sides, about its bottom left corner.
        if kind.flips & 1 != 0 {
            y += height - width;
            (width, height) = (height, width);
        }
        let outside_the_cell = largest([-x, -y, x + width - cell_width, y + height - cell_height]);
        let own = tame(outside_the_tile + outside_the_cell);
        farthest = Some(own.max(farthest.unwrap_or(0.0)));
    }
    farthest
}

/// It is never less than 0.
fn largest(lengths: [f32; 4]) -> f32 {
    lengths.into_iter().fold(0.0, f32::max)
}

fn extent(Extent { first, count }: Extent) -> String {
    format!("Extent {{ first: {first:?}, count: {count:?} }}")
}
