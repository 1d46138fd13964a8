//! The shapes of objects, in a layer or on a tile.

use super::super::super::Result;
use super::super::model::{self, ObjectShape, Shape, TextObject, sum, tame};
use super::element::Element;

/// Turned points are rounded to this share of a pixel, so that a quarter turn is exact.
const FINEST: f64 = 4096.0;

/// Its kind, and a polygon's or a line's points from the object's position, before it is turned.
/// The first of `lineage` that has a shape decides it.
pub fn of(lineage: &[&Element]) -> Result<(ObjectShape, Vec<[f32; 2]>)> {
    for child in lineage.iter().flat_map(|owner| &owner.children) {
        return Ok(match child.name.as_str() {
            "ellipse" => (ObjectShape::Ellipse, Vec::new()),
            "capsule" => (ObjectShape::Capsule, Vec::new()),
            "point" => (ObjectShape::Point, Vec::new()),
            "polygon" => (ObjectShape::Polygon, points(child)?),
            "polyline" => (ObjectShape::Polyline, points(child)?),
            _ => continue,
        });
    }
    Ok((ObjectShape::Rectangle, Vec::new()))
}

/// A collision shape, in its tile's pixels.
pub fn of_a_tile(object: &Element) -> Result<Shape> {
    let (kind, mut points) = of(&[object])?;
    let [width, height] = [object.number("width", 0.0)?, object.number("height", 0.0)?];
    match kind {
        ObjectShape::Polygon | ObjectShape::Polyline => {}
        ObjectShape::Point => points = vec![[0.0, 0.0]],
        _ => points = vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]],
    }
    let at = [object.number("x", 0.0)?, object.number("y", 0.0)?];
    let name = object.class().or(object.text("name"));
    Ok(Shape {
        kind,
        name: name.unwrap_or_default().into(),
        points: placed(points, at, object.number("rotation", 0.0)?),
    })
}

/// Turns points clockwise, and moves them by `at`.
pub fn placed(points: Vec<[f32; 2]>, at: [f32; 2], degrees: f32) -> Vec<[f32; 2]> {
    // The system's own sine differs between machines, and so would the rules.
    let (sine, cosine) = libm::sincos(f64::from(degrees).to_radians());
    let turned = |point: [f32; 2]| {
        if degrees == 0.0 {
            return point;
        }
        let [x, y] = point.map(f64::from);
        let exact = [x * cosine - y * sine, x * sine + y * cosine];
        exact.map(|length| ((length * FINEST).round() / FINEST) as f32)
    };
    let points = points.into_iter().map(|point| sum(at, turned(point)));
    points.collect()
}

pub fn text(text: &Element) -> Result<TextObject> {
    let share = |attribute| match text.text(attribute) {
        Some("center") => 0.5,
        Some("right" | "bottom") => 1.0,
        _ => 0.0,
    };
    let color = text.text("color").and_then(model::color);
    Ok(TextObject {
        words: text.content.clone(),
        font: text.text("fontfamily").unwrap_or("sans-serif").into(),
        size: text.number("pixelsize", 16.0)?,
        color: color.unwrap_or([0, 0, 0, u8::MAX]),
        anchor: [share("halign"), share("valign")],
        wraps: text.flag("wrap", false),
        is_bold: text.flag("bold", false),
        is_italic: text.flag("italic", false),
        is_underlined: text.flag("underline", false),
        is_struck_out: text.flag("strikeout", false),
    })
}

fn points(shape: &Element) -> Result<Vec<[f32; 2]>> {
    let point = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some([tame(x.parse().ok()?), tame(y.parse().ok()?)])
    };
    let points = shape.text("points").unwrap_or_default().split_whitespace();
    let points = points.map(point).collect::<Option<_>>();
    points.ok_or_else(|| shape.problem("points"))
}
