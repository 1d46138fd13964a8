//! Tiled's orthogonal maps, in XML or JSON.

mod cells;
mod element;
mod json;
mod layers;
mod objects;
mod properties;
mod shapes;
mod tiles;
mod tileset;
mod world;

pub(super) use world::place_maps;

use super::super::Result;
use super::super::cache::Job;
use super::super::files::Asset;
use super::super::pictures::Style;
use super::model::{self, Extent, Level, MOST_CELLS_IN_A_LAYER, Source};
use super::reader::Reader;
use layers::Inherited;
use objects::Templates;
use properties::Project;
use tiles::Tiles;
use tileset::Tilesets;

struct Map<'a, 'b> {
    reader: Reader<'a, 'b>,
    project: Project,
    tiles: Tiles,
    templates: Templates,
    cell: [f32; 2],
    level: Level,
}

/// `project` is the `.tiled-project` that has its classes, if there is one.
pub fn read(job: &mut Job, asset: &Asset, project: Option<&str>, style: Style) -> Result<Source> {
    let mut reader = Reader::new(job, &asset.path, style);
    let root = element::read(&mut reader, &asset.path, "map")?;
    let tilesets = Tilesets::read(&mut reader, &root)?;
    let orientation = root.text("orientation").unwrap_or("orthogonal");
    if orientation != "orthogonal" {
        return Err(reader.problem(format!(
            "is {orientation}, and only orthogonal maps can be drawn; change its orientation, \
             or move it to assets/data and read it yourself"
        )));
    }
    let cell = [root.size("tilewidth")?, root.size("tileheight")?].map(|side| side as f32);
    reader.source.tile_names = tilesets.class_names();
    let mut map = Map {
        project: Project::read(&mut reader, project)?,
        tiles: Tiles::new(tilesets, cell),
        templates: Templates::default(),
        reader,
        cell,
        level: Level {
            name: asset.name.clone(),
            background: root.text("backgroundcolor").and_then(model::color),
            ..Level::default()
        },
    };
    map.add_children(&root, &Inherited::from_map(&root)?)?;
    let [columns, rows] = [root.size("width"), root.size("height")].map(Result::unwrap_or_default);
    map.set_extent([columns, rows], root.flag("infinite", false));

    map.give_palettes()?;
    map.tiles.declare_properties(&mut map.reader, &map.project);
    let class = root.class().unwrap_or_default();
    let values = map.project.values(class, &[&root])?;
    map.level.add_properties(values);
    map.reader.source.levels.push(map.level);
    Ok(map.reader.source)
}

impl Map<'_, '_> {
    /// All its grids have the same. A map with none ships no tiles for one.
    fn give_palettes(&mut self) -> Result<()> {
        if self.level.grids.is_empty() {
            return Ok(());
        }
        let palette = self.tiles.palette(&mut self.reader, &self.project)?;
        for grid in &mut self.level.grids {
            grid.palette.clone_from(&palette);
        }
        Ok(())
    }

    /// An infinite map covers the chunks that its layers have painted. Each grid then covers all of
    /// the map, so that the rules can place a tile anywhere in it.
    fn set_extent(&mut self, count: [usize; 2], is_infinite: bool) {
        let painted = self.level.grids.iter().map(|grid| grid.cells.extent);
        let painted = painted.filter(|extent| is_infinite && extent.count[0] > 0);
        let first = [0, 0];
        let whole = painted.reduce(around).unwrap_or(Extent { first, count });
        let [across, down] = self.cell;
        self.level.bounds = [
            whole.first[0] as f32 * across,
            whole.first[1] as f32 * down,
            whole.count[0] as f32 * across,
            whole.count[1] as f32 * down,
        ];
        let [columns, rows] = whole.count.map(|count| count.max(1));
        if is_infinite && columns.saturating_mul(rows) <= MOST_CELLS_IN_A_LAYER {
            for grid in &mut self.level.grids {
                grid.extent = whole;
            }
        }
    }
}

fn around(a: Extent, b: Extent) -> Extent {
    let first = [0, 1].map(|axis| a.first[axis].min(b.first[axis]));
    let end = |own: Extent, axis: usize| own.first[axis] + own.count[axis] as i32;
    let count = [0, 1].map(|axis| (end(a, axis).max(end(b, axis)) - first[axis]) as usize);
    Extent { first, count }
}
