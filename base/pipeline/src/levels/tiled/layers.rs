//! A map's layers: tiles, pictures, objects, and groups of those.

use super::super::super::Result;
use super::super::model::{self, Cells, Entity, Grid, Layer, Manner, Prop, sum};
use super::super::values::{Value, Values};
use super::Map;
use super::cells::Painted;
use super::element::Element;
use super::{objects, tileset};

/// What a layer takes from its groups, and from itself.
#[derive(Clone)]
pub struct Inherited<'a> {
    offset: [f32; 2],
    is_visible: bool,
    manner: Manner,
    /// The layer, then its groups from the inside out.
    lineage: Vec<&'a Element>,
}

impl Map<'_, '_> {
    pub(super) fn add_children<'a>(
        &mut self,
        parent: &'a Element,
        outer: &Inherited<'a>,
    ) -> Result<()> {
        for layer in &parent.children {
            let add = match layer.name.as_str() {
                "layer" => Self::add_tiles,
                "imagelayer" => Self::add_picture,
                "objectgroup" => Self::add_objects,
                "group" => {
                    self.add_children(layer, &outer.with(layer)?)?;
                    continue;
                }
                _ => continue,
            };
            let inherited = outer.with(layer)?;
            add(self, layer, &inherited)?;
            let values = self.values(&inherited)?;
            self.level.layer_values.push((name(layer).into(), values));
        }
        Ok(())
    }

    fn add_tiles(&mut self, layer: &Element, inherited: &Inherited) -> Result<()> {
        let painted = Painted::read(&mut self.reader, layer)?;
        let cells = Cells {
            origin: inherited.offset,
            size: self.cell,
            extent: painted.extent,
            blob: Some(self.reader.job.store(&painted.numbers)?),
        };
        let mut kinds = Vec::new();
        let mut stamps = Vec::new();
        for &gid in &painted.tiles {
            let (kind, stamp) = self.tiles.kind(&mut self.reader, &self.project, gid)?;
            stamps.push(stamp.map(|stamp| (stamp, kind.flips)));
            kinds.push(kind);
        }
        let stamps = stamps.into_iter().collect::<Result<Vec<_>>>();
        match stamps.and_then(|stamps| Ok((stamps, self.blended(layer, inherited)?))) {
            Ok((stamps, manner)) => self.level.layers.push(Layer {
                is_visible: inherited.is_visible,
                grid: Some(self.level.grids.len()),
                cells: cells.clone(),
                stamps,
                ..Layer::empty(name(layer), inherited.offset, manner)
            }),
            Err(error) if inherited.is_visible && !kinds.is_empty() => return Err(error),
            // The rules can still read one that nobody would see.
            Err(_) => {}
        }
        self.level.grids.push(Grid {
            name: name(layer).into(),
            extent: painted.extent,
            cells,
            kinds,
            palette: Vec::new(),
        });
        Ok(())
    }

    fn add_picture(&mut self, layer: &Element, inherited: &Inherited) -> Result<()> {
        let image = layer.child("image");
        let Some(image) = image.filter(|image| image.text("source") != Some("")) else {
            return Ok(());
        };
        let sheet = tileset::sheet(&self.reader, image);
        if !inherited.is_visible {
            if let Ok(sheet) = sheet {
                self.reader.add_part(&sheet.path);
            }
            return Ok(());
        }
        let sheet = sheet?;
        let [width, height] = self.reader.size_of(&sheet)?;
        let manner = Manner {
            repeats: ["repeatx", "repeaty"].map(|name| layer.flag(name, false)),
            ..self.blended(layer, inherited)?
        };
        let [x, y] = inherited.offset;
        let area = [x, y, width as f32, height as f32];
        let whole = (&sheet, [0, 0, width, height]);
        let picture = self.reader.picture(name(layer), whole, area, manner)?;
        self.level.layers.push(picture);
        Ok(())
    }

    fn add_objects(&mut self, layer: &Element, inherited: &Inherited) -> Result<()> {
        let count = self.level.entities.len() + layer.all("object").count();
        self.reader.source.admit_entities(count)?;
        let mut props = Vec::new();
        for object in layer.all("object") {
            let mut entity = objects::read(
                &mut self.reader,
                object,
                &self.tiles.tilesets,
                &mut self.templates,
                &self.project,
            )?;
            entity.is_hidden |= !inherited.is_visible;
            if entity.class.is_empty() {
                entity.class = name(layer).into();
                props.extend(as_a_prop(&entity));
            }
            inherited.apply_to(&mut entity);
            self.level.entities.push(entity);
        }
        if props.is_empty() {
            return Ok(());
        }
        if layer.text("draworder") != Some("index") {
            props.sort_by(|a, b| a.at[1].total_cmp(&b.at[1]));
        }
        let manner = self.blended(layer, inherited).unwrap_or_else(|error| {
            self.reader.warn(error);
            inherited.manner
        });
        self.level.layers.push(Layer {
            props,
            ..Layer::empty(name(layer), inherited.offset, manner)
        });
        Ok(())
    }

    fn values(&self, inherited: &Inherited) -> Result<Values> {
        let class = inherited.lineage.iter().find_map(|layer| layer.class());
        let mut values =
            Vec::from_iter(class.map(|class| ("class".into(), Value::Text(class.into()))));
        let class = class.unwrap_or_default();
        values.extend(self.project.values(class, &inherited.lineage)?);
        Ok(values)
    }

    fn blended(&self, layer: &Element, inherited: &Inherited) -> Result<Manner> {
        let manner = inherited.manner;
        match layer.text("mode").unwrap_or("normal") {
            "normal" => Ok(manner),
            "add" => Ok(Manner { is_additive: true, ..manner }),
            mode => Err(self.reader.problem(format!(
                "the layer {:?} has the blend mode {mode}, which cannot be drawn; choose Normal or Add",
                name(layer)
            ))),
        }
    }
}

impl<'a> Inherited<'a> {
    pub fn from_map(map: &Element) -> Result<Self> {
        let order = map.text("renderorder").unwrap_or_default();
        let manner = Manner {
            parallax_origin: [
                map.number("parallaxoriginx", 0.0)?,
                map.number("parallaxoriginy", 0.0)?,
            ],
            backwards: [order.starts_with("left"), order.ends_with("up")],
            ..Manner::PLAIN
        };
        Ok(Self {
            offset: [0.0; 2],
            is_visible: true,
            manner,
            lineage: Vec::new(),
        })
    }

    fn with(&self, layer: &'a Element) -> Result<Self> {
        let mut own = self.clone();
        own.lineage.insert(0, layer);
        own.offset[0] += layer.number("offsetx", 0.0)?;
        own.offset[1] += layer.number("offsety", 0.0)?;
        own.is_visible &= layer.flag("visible", true);
        own.manner.parallax[0] *= layer.number("parallaxx", 1.0)?;
        own.manner.parallax[1] *= layer.number("parallaxy", 1.0)?;
        let tint = layer
            .text("tintcolor")
            .filter(|color| color.starts_with('#'))
            .and_then(model::color)
            .unwrap_or([u8::MAX; 4]);
        for (channel, tint) in own.manner.color.iter_mut().zip(tint) {
            *channel *= f32::from(tint) / 255.0;
        }
        own.manner.color[3] *= layer.number("opacity", 1.0)?;
        own.manner.color = own.manner.color.map(model::tame);
        own.manner.parallax = own.manner.parallax.map(model::tame);
        Ok(own)
    }

    fn apply_to(&self, entity: &mut Entity) {
        entity.layer = Some(name(self.lineage[0]).into());
        entity.at = sum(entity.at, self.offset);
        entity.area[0] += self.offset[0];
        entity.area[1] += self.offset[1];
        for point in &mut entity.points {
            *point = sum(*point, self.offset);
        }
        if let Some(tile) = &mut entity.tile {
            tile.color = self.manner.color;
        }
    }
}

fn name(layer: &Element) -> &str {
    layer.text("name").unwrap_or_default()
}

/// `None` if it shows no tile.
fn as_a_prop(entity: &Entity) -> Option<Prop> {
    let tile = entity.tile.as_ref().filter(|_| !entity.is_hidden)?;
    Some(Prop {
        at: entity.at,
        degrees: entity.degrees,
        stamp: *tile.stamps.first()?,
        flips: tile.flips,
    })
}
