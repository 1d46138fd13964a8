//! Writes the `Level`, `Layer` and `Tile` keys, and the tables that draw each level and give its
//! grids. Cells go in files of their own, which rustc takes far faster than code.

use super::super::keys::{Keys, identifier, lines};
use super::super::{Build, Result, files};
use super::model::{Cells, Grid, Layer, Level, Source, Stamp, tame};
use super::renamed::Names;
use std::collections::BTreeMap;

pub type Levels<'a> = Keys<(&'a Source, &'a Level)>;

#[derive(Default)]
struct Writer {
    /// Each tile's code, by the name that files share.
    regions: BTreeMap<String, String>,
    /// A layer and its grid share their cells.
    cell_files: BTreeMap<String, usize>,
}

pub(super) fn code(
    build: &mut Build,
    sources: &[Source],
    levels: &Levels,
    names: &mut Names,
) -> Result<String> {
    files::clear_folder(&build.out.join("levels"))?;
    let mut writer = Writer::default();
    let mut layer_names = BTreeMap::new();
    let mut table = String::new();
    for (_, &(source, level)) in levels.iter() {
        let mut layers = String::new();
        for layer in &level.layers {
            layer_names.entry(key(&layer.name)).or_insert(&source.path);
            layers += &writer.layer(build, source, layer)?;
        }
        let mut grids = String::new();
        for grid in &level.grids {
            layer_names.entry(key(&grid.name)).or_insert(&source.path);
            grids += &writer.grid(build, grid)?;
        }
        table += &format!(
            "LevelData {{ size: {:?}, background: {:?}, layers: &[\n{layers}], grids: &[\n{grids}] }},\n",
            level.size.map(tame),
            level.background
        );
    }

    let built_in = [
        String::from("A cell with nothing in it."),
        String::from("A tile with no name."),
    ];
    let mut tile_names = BTreeMap::from([
        ("Empty".into(), &built_in[0]),
        ("Plain".into(), &built_in[1]),
    ]);
    for source in sources {
        for name in &source.tile_names {
            tile_names.entry(tile_key(name)).or_insert(&source.path);
        }
    }
    let level_names: Vec<_> = levels
        .iter()
        .map(|(key, (source, _))| (key.to_owned(), &source.path))
        .collect();
    Ok(format!(
        "{}{}{}#[allow(clippy::approx_constant)]\nstatic LEVELS: &[LevelData] = &[\n{table}];\n",
        names.declare("Level", "A level in `assets/levels`.", &level_names),
        names.declare(
            "Layer",
            "A layer of any level, by its name.",
            &Vec::from_iter(layer_names)
        ),
        names.declare(
            "Tile",
            "An IntGrid value's name in LDtk, or a tile's class in Tiled.",
            &Vec::from_iter(tile_names)
        ),
    ))
}

pub fn key(name: &str) -> String {
    identifier(name, "").unwrap_or("Unnamed".into())
}

/// A tile that is called `empty` is not nothing.
fn tile_key(name: &str) -> String {
    match key(name) {
        key if key == "Empty" => key + "_",
        key => key,
    }
}

impl Writer {
    fn layer(&mut self, build: &mut Build, source: &Source, layer: &Layer) -> Result<String> {
        let mut stamps = String::new();
        for stamp in &layer.stamps {
            stamps += &self.stamp(build, source, stamp)?;
        }
        // How far from its cell's corner any stamp reaches.
        let mut reach = [0.0, 0.0, 0.0, 0.0];
        for frame in layer.stamps.iter().flat_map(|stamp| &stamp.frames) {
            let [x, y, width, height] = frame.area;
            reach = [
                x.min(reach[0]),
                y.min(reach[1]),
                (x + width).max(reach[2]),
                (y + height).max(reach[3]),
            ];
        }
        let manner = layer.manner;
        Ok(format!(
            "LayerData {{ name: LayerId::of(Layer::{}), cells: {}, reach: {:?}, color: {:?}, parallax: {:?}, \
             parallax_origin: {:?}, is_additive: {}, backwards: {:?}, repeats: {:?}, stamps: &[\n{stamps}] }},\n",
            key(&layer.name),
            self.cells(build, &layer.cells)?,
            reach.map(tame),
            manner.color.map(tame),
            manner.parallax.map(tame),
            manner.parallax_origin.map(tame),
            manner.is_additive,
            manner.backwards,
            manner.repeats,
        ))
    }

    fn stamp(&mut self, build: &mut Build, source: &Source, stamp: &Stamp) -> Result<String> {
        let mut frames = String::new();
        let mut end = 0u32;
        for frame in &stamp.frames {
            let (name, art) = &source.arts[frame.art];
            if !self.regions.contains_key(name) {
                self.regions
                    .insert(name.clone(), build.atlas.add_art(art, &build.cache)?);
            }
            end = end.saturating_add(frame.ms.max(1));
            let region = &self.regions[name];
            frames += &format!("({region}, {:?}, {end}), ", frame.area.map(tame));
        }
        Ok(format!(
            "    Stamp {{ frames: &[{frames}], flips: {:?}, opacity: {:?} }},\n",
            stamp.flips,
            tame(stamp.opacity)
        ))
    }

    fn grid(&mut self, build: &mut Build, grid: &Grid) -> Result<String> {
        let kinds = lines(&grid.kinds, |(number, name)| {
            format!(
                "({number}, TileId::of(Tile::{})),",
                name.as_deref().map_or("Plain".into(), tile_key)
            )
        });
        Ok(format!(
            "GridData {{ name: LayerId::of(Layer::{}), cells: {}, kinds: &[\n{kinds}] }},\n",
            key(&grid.name),
            self.cells(build, &grid.cells)?
        ))
    }

    fn cells(&mut self, build: &mut Build, cells: &Cells) -> Result<String> {
        let next = self.cell_files.len();
        let number = *self
            .cell_files
            .entry(cells.blob.name().into())
            .or_insert(next);
        let file = format!("levels/{number}");
        if number == next {
            files::write(&build.out.join(&file), build.cache.load(&cells.blob)?)?;
        }
        Ok(format!(
            "Cells {{ origin: {:?}, size: {:?}, count: {:?}, numbers: include_bytes!({}) }}",
            cells.origin.map(tame),
            cells.size.map(tame),
            cells.count,
            files::in_out_dir(&file)
        ))
    }
}
