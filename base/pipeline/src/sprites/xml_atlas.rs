//! Atlases described in XML: the `<SubTexture>` of Sparrow, Starling and Kenney's packs, and the
//! `<sprite>` of TexturePacker's generic format.

use super::super::cache::Job;
use super::super::files::Asset;
use super::super::pictures::Style;
use super::super::{Result, xml};
use super::cutout::{self, Cutout};
use super::import::Import;
use roxmltree::Node;

/// No picture is near it, and sums of such numbers cannot overflow.
const LARGEST_NUMBER: f32 = 1e6;

/// `twin` is the picture with the same name as `asset`, if there is one.
pub fn read(job: &mut Job, asset: &Asset, twin: Option<&str>, style: Style) -> Result<Import> {
    let path = &asset.path;
    let text = job.read_text(path)?;
    let no_atlas = |cause: String| {
        format!(
            "{path}: not an atlas ({cause}); export it as Sparrow, Starling or generic XML, \
             or move it to assets/data"
        )
    };
    let document = xml::parse(&text).map_err(no_atlas)?;
    let root = document.root_element();
    match root.tag_name().name() {
        "TextureAtlas" => {}
        "font" => {
            return Err(format!(
                "{path}: is a bitmap font; move it and its pictures to assets/fonts"
            ));
        }
        other => return Err(no_atlas(format!("it holds a <{other}>"))),
    }
    let cutouts = cutouts(root).map_err(no_atlas)?;

    let link = root.attribute("imagePath").unwrap_or_default();
    let sheet = cutout::find_sheet(job, path, twin, link)?;
    let mut import = cutout::as_pictures(job, asset, &sheet.image, &cutouts, style)?;
    cutout::warn_if_animated(&mut import, &sheet);
    if root.descendants().any(|node| node.has_tag_name("vertices")) {
        import.leave_out(cutout::POLYGONS);
    }
    Ok(import)
}

fn cutouts(atlas: Node) -> Result<Vec<Cutout>> {
    let mut cutouts = Vec::new();
    for node in atlas.children().filter(Node::is_element) {
        let cutout = match node.tag_name().name() {
            "SubTexture" => sub_texture(node, cutouts.last())?,
            "sprite" => sprite(node)?,
            other => return Err(format!("it holds a <{other}>")),
        };
        cutouts.push(cutout);
    }
    Ok(cutouts)
}

fn sub_texture(node: Node, previous: Option<&Cutout>) -> Result<Cutout> {
    let offset = pair(node, ["frameX", "frameY"])?.unwrap_or_default();
    let untrimmed = pair(node, ["frameWidth", "frameHeight"])?.unwrap_or_default();
    let mut cutout = Cutout {
        name: required(node, "name")?.into(),
        area: area(node, ["x", "y", "width", "height"])?,
        is_rotated: is_set(node, "rotated"),
        offset: offset.map(|distance| length(-distance)),
        untrimmed: untrimmed.map(length),
        pivot: None,
    };
    let [width, height] = cutout.size().map(|side| side as f32);
    let stem = |cutout: &Cutout| cutout.name.trim_end_matches(char::is_numeric).to_owned();
    if let Some([x, y]) = pair(node, ["pivotX", "pivotY"])? {
        cutout.pivot = Some([x / width, y / height]);
    } else if let Some(previous) = previous
        && stem(previous) == stem(&cutout)
        && let Some([across, down]) = previous.pivot
    {
        // Adobe Animate gives the pivot only with an animation's first frame.
        let [its_width, its_height] = previous.size().map(|side| side as f32);
        cutout.pivot = Some([across * its_width / width, down * its_height / height]);
    }
    Ok(cutout)
}

fn sprite(node: Node) -> Result<Cutout> {
    Ok(Cutout {
        name: required(node, "n")?.into(),
        area: area(node, ["x", "y", "w", "h"])?,
        is_rotated: is_set(node, "r"),
        offset: pair(node, ["oX", "oY"])?.unwrap_or_default().map(length),
        untrimmed: pair(node, ["oW", "oH"])?.unwrap_or_default().map(length),
        pivot: pair(node, ["pX", "pY"])?,
    })
}

fn area(node: Node, names: [&str; 4]) -> Result<[usize; 4]> {
    let mut area = [0; 4];
    for (side, name) in area.iter_mut().zip(names) {
        match number(node, name)? {
            Some(number @ 0.0..) => *side = length(number),
            _ => return Err(unusable(node, name)),
        }
    }
    Ok(area)
}

/// `None` if both are left out. One that is left out is 0.
fn pair(node: Node, [first, second]: [&str; 2]) -> Result<Option<[f32; 2]>> {
    Ok(match (number(node, first)?, number(node, second)?) {
        (None, None) => None,
        (first, second) => Some([first.unwrap_or(0.0), second.unwrap_or(0.0)]),
    })
}

fn number(node: Node, name: &str) -> Result<Option<f32>> {
    let Some(text) = node.attribute(name) else {
        return Ok(None);
    };
    match text.trim().parse::<f32>() {
        Ok(number) if number.abs() <= LARGEST_NUMBER => Ok(Some(number)),
        _ => Err(unusable(node, name)),
    }
}

/// In whole pixels, and never below 0.
fn length(number: f32) -> usize {
    number.round() as usize
}

fn is_set(node: Node, name: &str) -> bool {
    let value = node.attribute(name).unwrap_or_default().to_lowercase();
    matches!(value.trim(), "true" | "y" | "1")
}

fn required<'a>(node: Node<'a, '_>, name: &str) -> Result<&'a str> {
    node.attribute(name).ok_or_else(|| unusable(node, name))
}

fn unusable(node: Node, name: &str) -> String {
    let line = node.document().text_pos_at(node.range().start).row;
    format!("line {line} has no usable {name}")
}
