//! Tiled's orthogonal maps. An infinite map's top left is that of its painted 16×16 chunks.

mod cells;
mod objects;
mod properties;
mod tileset;
mod xml;

use super::super::Result;
use super::super::cache::Job;
use super::super::files::Asset;
use super::super::pictures::Style;
use super::model::{self, Cells, Entity, Grid, Layer, Level, Manner, Source};
use super::tilesets::Reader;
use cells::Painted;
use properties::Project;
use tileset::Tilesets;
use xml::Element;

struct Map<'a, 'b> {
    reader: Reader<'a, 'b>,
    project: Project,
    tilesets: Tilesets,
    cell: [f32; 2],
    level: Level,
    /// The first and last cells that any layer of an infinite map has painted.
    painted: Option<[[i64; 2]; 2]>,
}

/// What a layer takes from its groups.
#[derive(Clone, Copy)]
struct Inherited {
    offset: [f32; 2],
    is_visible: bool,
    manner: Manner,
}

/// `project` is the `.tiled-project` that has its classes, if there is one.
pub fn read(job: &mut Job, asset: &Asset, project: Option<&str>, style: Style) -> Result<Source> {
    let mut reader = Reader::new(job, &asset.path, style);
    let root = xml::read(&mut reader, &asset.path, "map")?;
    let orientation = root.text("orientation").unwrap_or("orthogonal");
    if orientation != "orthogonal" {
        return Err(reader.problem(format!(
            "is {orientation}, and only orthogonal maps can be drawn; change its orientation, \
             or move it to assets/data and read it yourself"
        )));
    }
    let cell = [root.size("tilewidth")?, root.size("tileheight")?].map(|side| side as f32);
    let project = Project::read(&mut reader, project)?;
    let mut map = Map {
        tilesets: Tilesets::read(&mut reader, &root)?,
        reader,
        project,
        cell,
        level: Level {
            name: asset.name.clone(),
            size: [
                root.number("width", 0.0)? * cell[0],
                root.number("height", 0.0)? * cell[1],
            ],
            background: root.text("backgroundcolor").and_then(model::color),
            ..Level::default()
        },
        painted: None,
    };

    let order = root.text("renderorder").unwrap_or_default();
    let manner = Manner {
        parallax_origin: [
            root.number("parallaxoriginx", 0.0)?,
            root.number("parallaxoriginy", 0.0)?,
        ],
        backwards: [order.starts_with("left"), order.ends_with("up")],
        ..Manner::PLAIN
    };
    map.add_children(
        &root,
        Inherited {
            offset: [0.0; 2],
            is_visible: true,
            manner,
        },
    )?;
    if root.text("infinite") == Some("1") {
        map.move_to_origin();
    }
    let fields = map
        .project
        .fields(root.class().unwrap_or_default(), &[&root])?;
    map.level.add_properties(fields);
    let Map {
        mut reader,
        tilesets,
        level,
        ..
    } = map;
    reader.source.tile_names = tilesets.class_names();
    reader.source.add_level(level)?;
    Ok(reader.source)
}

impl Map<'_, '_> {
    fn add_children(&mut self, parent: &Element, inherited: Inherited) -> Result<()> {
        for layer in &parent.children {
            match layer.name.as_str() {
                "group" => self.add_children(layer, inherited.with(layer)?)?,
                "layer" => self.add_tiles(layer, inherited.with(layer)?)?,
                "imagelayer" => self.add_picture(layer, inherited.with(layer)?)?,
                "objectgroup" => self.add_objects(layer, inherited.with(layer)?.offset)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn add_tiles(&mut self, layer: &Element, inherited: Inherited) -> Result<()> {
        let name = layer.text("name").unwrap_or_default();
        let painted = Painted::read(&mut self.reader, layer)?;
        if !painted.tiles.is_empty() {
            let [first, last] = self.painted.unwrap_or(painted.bounds());
            let [from, to] = painted.bounds();
            self.painted = Some([
                [0, 1].map(|axis| first[axis].min(from[axis])),
                [0, 1].map(|axis| last[axis].max(to[axis])),
            ]);
        }
        let cells = Cells {
            origin: [0, 1]
                .map(|axis| inherited.offset[axis] + painted.corner[axis] as f32 * self.cell[axis]),
            size: self.cell,
            count: painted.count,
            blob: self.reader.job.store(&painted.numbers)?,
        };

        let kinds = painted
            .tiles
            .iter()
            .map(|&tile| self.tilesets.kind(tile))
            .collect();
        self.level.grids.push(Grid {
            name: name.into(),
            cells: cells.clone(),
            kinds,
        });
        if inherited.is_visible && !painted.tiles.is_empty() {
            let mut stamps = Vec::new();
            for &tile in &painted.tiles {
                stamps.push(self.tilesets.stamp(&mut self.reader, tile, self.cell)?);
            }
            let manner = self.blended(layer, inherited.manner)?;
            self.level.layers.push(Layer {
                name: name.into(),
                cells,
                stamps,
                manner,
            });
        }
        Ok(())
    }

    fn add_picture(&mut self, layer: &Element, inherited: Inherited) -> Result<()> {
        let image = layer
            .child("image")
            .filter(|image| image.text("source") != Some(""));
        let (Some(image), true) = (image, inherited.is_visible) else {
            return Ok(());
        };
        let sheet = tileset::sheet(&self.reader, image)?;
        let [width, height] = self.reader.size_of(&sheet)?;
        let art = self.reader.art(&sheet, [0, 0, width, height])?;
        let manner = Manner {
            repeats: ["repeatx", "repeaty"].map(|name| layer.text(name) == Some("1")),
            ..self.blended(layer, inherited.manner)?
        };
        let [x, y] = inherited.offset;
        let area = [x, y, width as f32, height as f32];
        let name = layer.text("name").unwrap_or_default();
        self.level
            .layers
            .push(Layer::picture(self.reader.job, name, art, area, manner)?);
        Ok(())
    }

    fn add_objects(&mut self, layer: &Element, offset: [f32; 2]) -> Result<()> {
        for object in layer.all("object") {
            let mut entity =
                objects::read(&mut self.reader, object, &self.tilesets, &self.project)?;
            if entity.class.is_empty() {
                entity.class = layer.text("name").unwrap_or_default().into();
            }
            shift(&mut entity, offset);
            self.level.entities.push(entity);
        }
        Ok(())
    }

    fn blended(&self, layer: &Element, manner: Manner) -> Result<Manner> {
        match layer.text("mode").unwrap_or("normal") {
            "normal" => Ok(manner),
            "add" => Ok(Manner { is_additive: true, ..manner }),
            mode => Err(self.reader.problem(format!(
                "the layer {:?} has the blend mode {mode}, which cannot be drawn; choose Normal or Add",
                layer.text("name").unwrap_or_default()
            ))),
        }
    }

    fn move_to_origin(&mut self) {
        let Some([first, last]) = self.painted else {
            return;
        };
        let by = [0, 1].map(|axis| -first[axis] as f32 * self.cell[axis]);
        let level = &mut self.level;
        level.size = [0, 1].map(|axis| (last[axis] + 1 - first[axis]) as f32 * self.cell[axis]);
        for layer in &mut level.layers {
            layer.cells.origin = sum(layer.cells.origin, by);
            layer.manner.parallax_origin = sum(layer.manner.parallax_origin, by);
        }
        for grid in &mut level.grids {
            grid.cells.origin = sum(grid.cells.origin, by);
        }
        for entity in &mut level.entities {
            shift(entity, by);
        }
    }
}

impl Inherited {
    fn with(mut self, layer: &Element) -> Result<Self> {
        self.offset = sum(
            self.offset,
            [layer.number("offsetx", 0.0)?, layer.number("offsety", 0.0)?],
        );
        self.is_visible &= layer.text("visible") != Some("0");
        let Manner {
            color, parallax, ..
        } = &mut self.manner;
        parallax[0] *= layer.number("parallaxx", 1.0)?;
        parallax[1] *= layer.number("parallaxy", 1.0)?;
        let tint = layer
            .text("tintcolor")
            .filter(|color| color.starts_with('#'))
            .and_then(model::color)
            .unwrap_or([u8::MAX; 4]);
        for (channel, tint) in color.iter_mut().zip(tint) {
            *channel *= f32::from(tint) / 255.0;
        }
        color[3] *= layer.number("opacity", 1.0)?;
        Ok(self)
    }
}

fn shift(entity: &mut Entity, by: [f32; 2]) {
    entity.at = sum(entity.at, by);
    entity.area[0] += by[0];
    entity.area[1] += by[1];
    for point in &mut entity.points {
        *point = sum(*point, by);
    }
}

fn sum(a: [f32; 2], b: [f32; 2]) -> [f32; 2] {
    [a[0] + b[0], a[1] + b[1]]
}
