//! Tiled's objects as entities. Each takes what it lacks from its template, then from its tile.

use super::super::super::{Result, links};
use super::super::model::{DIAGONAL, Entity, HORIZONTAL, PlacedTile, Shape, VERTICAL, sum};
use super::super::reader::Reader;
use super::element::{self, Element};
use super::properties::Project;
use super::shapes;
use super::tiles::{self, Frame};
use super::tileset::{self, Tileset, Tilesets};
use std::collections::BTreeMap;

/// Those that a map's objects have used, by their paths.
#[derive(Default)]
pub struct Templates(BTreeMap<String, (Element, Tilesets)>);

/// An object, and its template's.
struct Lineage<'a>(Vec<&'a Element>);

/// The tile of a tile object.
struct Shown<'a> {
    tileset: &'a Tileset,
    id: u32,
    /// As the map has it, which a template may not.
    number: u32,
    flips: u8,
}

/// Its class is its name if it has no other, and is empty if it has neither.
pub fn read(
    reader: &mut Reader,
    object: &Element,
    tilesets: &Tilesets,
    templates: &mut Templates,
    project: &Project,
) -> Result<Entity> {
    let mut lineage = Lineage(vec![object]);
    let mut shown = Shown::of(reader, object, tilesets, tilesets)?;
    if let Some((template, its_tilesets)) = templates.of(reader, object)?
        && let Some(original) = template.child("object")
    {
        lineage.0.push(original);
        if shown.is_none() {
            shown = Shown::of(reader, original, its_tilesets, tilesets)?;
        }
    }

    let at = [object.number("x", 0.0)?, object.number("y", 0.0)?];
    let size = [
        lineage.number("width", 0.0)?,
        lineage.number("height", 0.0)?,
    ];
    let degrees = lineage.number("rotation", 0.0)?;
    let (shape, points) = shapes::of(&lineage.0)?;
    let text = lineage.0.iter().find_map(|owner| owner.child("text"));
    let mut entity = Entity {
        id: object.whole("id")?,
        name: lineage.with("name").text("name").unwrap_or_default().into(),
        at,
        area: [at[0], at[1], size[0], size[1]],
        degrees,
        shape,
        points: shapes::placed(points, at, degrees),
        text: text.map(shapes::text).transpose()?,
        is_hidden: !lineage.with("visible").flag("visible", true),
        ..Entity::default()
    };
    if let Some(shown) = shown {
        shown.add_to(reader, &mut entity, lineage.number("opacity", 1.0)?)?;
        lineage.0.extend(shown.tileset.details(shown.id));
    }
    let class = lineage.0.iter().find_map(|owner| owner.class());
    entity.class = class.unwrap_or(&entity.name).into();
    entity.values = project.values(&entity.class, &lineage.0)?;
    Ok(entity)
}

impl Templates {
    fn of(
        &mut self,
        reader: &mut Reader,
        object: &Element,
    ) -> Result<Option<&(Element, Tilesets)>> {
        let Some(link) = object.text("template") else {
            return Ok(None);
        };
        let path = links::follow(&object.file, link)?;
        if !self.0.contains_key(&path) {
            let root = element::read(reader, &path, "template")?;
            let tilesets = Tilesets::read(reader, &root)?;
            self.0.insert(path.clone(), (root, tilesets));
        }
        Ok(self.0.get(&path))
    }
}

impl Lineage<'_> {
    /// The first that has this attribute, or else the object.
    fn with(&self, attribute: &str) -> &Element {
        let found = self.0.iter().find(|owner| owner.text(attribute).is_some());
        found.unwrap_or(&self.0[0])
    }

    fn number(&self, attribute: &str, usual: f32) -> Result<f32> {
        self.with(attribute).number(attribute, usual)
    }
}

impl<'a> Shown<'a> {
    /// `own` are the tilesets of the file that `object` is in.
    fn of(
        reader: &mut Reader,
        object: &Element,
        own: &'a Tilesets,
        maps: &Tilesets,
    ) -> Result<Option<Self>> {
        let (number, flips) = tileset::split(object.whole("gid")?);
        let Some((tileset, id)) = own.find(number) else {
            if number != 0 {
                reader.warn(tileset::missing(reader, number));
            }
            return Ok(None);
        };
        let is_the_same = |other: &&Tileset| {
            other.element.file == tileset.element.file && other.label == tileset.label
        };
        let first = maps.0.iter().find(is_the_same).unwrap_or(tileset).first;
        Ok(Some(Self {
            tileset,
            id,
            number: first.saturating_add(id),
            flips,
        }))
    }

    fn add_to(&self, reader: &mut Reader, entity: &mut Entity, opacity: f32) -> Result<()> {
        let Self { tileset, id, .. } = *self;
        let [_, _, mut width, mut height] = entity.area;
        if width == 0.0 && height == 0.0 {
            [width, height] = tiles::size(reader, tileset, id)?;
        }
        let [across, down] = anchor(&tileset.element);
        let frame = Frame::Object([-width * across, -height * down, width, height]);
        let (area, mut shapes) = tiles::outline(reader, tileset, id, frame)?;
        for shape in &mut shapes {
            self.mirror(shape, area);
        }
        let [x, y] = sum(entity.at, [area[0], area[1]]);
        entity.area = [x, y, area[2], area[3]];

        // The rules can still use one that cannot be drawn.
        let stamp = tiles::stamp(reader, tileset, id, frame, opacity);
        let stamp = stamp.map_err(|error| reader.warn(error)).ok();
        entity.tile = Some(PlacedTile {
            number: self.number,
            flips: self.flips,
            stamps: Vec::from_iter(stamp),
            shapes,
            color: [1.0; 4],
        });
        Ok(())
    }

    /// Flips it as the tile is, and moves it to `area`.
    fn mirror(&self, shape: &mut Shape, [x, mut y, mut width, mut height]: [f32; 4]) {
        if self.flips & DIAGONAL != 0 {
            y += height - width;
            (width, height) = (height, width);
        }
        for point in &mut shape.points {
            if self.flips & DIAGONAL != 0 {
                point.reverse();
            }
            if self.flips & HORIZONTAL != 0 {
                point[0] = width - point[0];
            }
            if self.flips & VERTICAL != 0 {
                point[1] = height - point[1];
            }
            *point = sum(*point, [x, y]);
        }
    }
}

/// The point of a tile object, 0..1 each way, that is at its position.
fn anchor(tileset: &Element) -> [f32; 2] {
    let name = tileset
        .text("objectalignment")
        .filter(|name| *name != "unspecified");
    let name = name.unwrap_or("bottomleft");
    let share = |near, far| match name {
        _ if name.contains(near) => 0.0,
        _ if name.contains(far) => 1.0,
        _ => 0.5,
    };
    [share("left", "right"), share("top", "bottom")]
}
