//! Tiled's objects as entities. Each takes what it lacks from its template, then from its tile.

use super::super::super::{Result, links};
use super::super::model::{Entity, tame};
use super::super::tilesets::Reader;
use super::properties::Project;
use super::tileset::{self, Tilesets};
use super::xml::{self, Element};

/// Its class is its name if it has no other, and is empty if it has neither.
pub fn read(
    reader: &mut Reader,
    object: &Element,
    tilesets: &Tilesets,
    project: &Project,
) -> Result<Entity> {
    let mut template = None;
    if let Some(link) = object.text("template") {
        let root = xml::read(reader, &links::follow(&object.file, link)?, "template")?;
        template = Some((Tilesets::read(reader, &root)?, root));
    }
    // Nearest first, each with the tilesets that its tile is numbered by.
    let mut lineage = vec![(object, tilesets)];
    if let Some((tilesets, root)) = &template {
        lineage.extend(root.child("object").map(|object| (object, tilesets)));
    }
    let mut tile = None;
    if let Some((owner, tilesets)) = lineage
        .iter()
        .find(|(owner, _)| owner.text("gid").is_some())
    {
        tile = tilesets.find(owner.whole("gid")?);
    }
    let mut lineage: Vec<_> = lineage.into_iter().map(|(owner, _)| owner).collect();
    let with = |attribute: &str| {
        *lineage
            .iter()
            .find(|owner| owner.text(attribute).is_some())
            .unwrap_or(&object)
    };

    let at = [object.number("x", 0.0)?, object.number("y", 0.0)?];
    let [width, height] = [
        with("width").number("width", 0.0)?,
        with("height").number("height", 0.0)?,
    ];
    let [across, down] = tile.map_or([0.0; 2], |(tileset, _)| anchor(tileset));
    let mut entity = Entity {
        id: object.whole("id")?,
        name: with("name").text("name").unwrap_or_default().into(),
        at,
        area: [at[0] - width * across, at[1] - height * down, width, height],
        degrees: with("rotation").number("rotation", 0.0)?,
        points: points(&lineage, at)?,
        ..Entity::default()
    };
    lineage.extend(tile.and_then(|(tileset, id)| tileset::details(tileset, id)));
    entity.class = lineage
        .iter()
        .find_map(|owner| owner.class())
        .unwrap_or(&entity.name)
        .into();
    entity.fields = project.fields(&entity.class, &lineage)?;
    Ok(entity)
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

fn points(lineage: &[&Element], at: [f32; 2]) -> Result<Vec<[f32; 2]>> {
    let Some(shape) = lineage
        .iter()
        .find_map(|owner| owner.child("polygon").or(owner.child("polyline")))
    else {
        return Ok(Vec::new());
    };
    let point = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some([at[0] + tame(x.parse().ok()?), at[1] + tame(y.parse().ok()?)])
    };
    let points = shape.text("points").unwrap_or_default().split_whitespace();
    points
        .map(point)
        .collect::<Option<_>>()
        .ok_or_else(|| shape.problem("points"))
}
