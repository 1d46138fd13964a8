//! `Font` keys, and the glyphs that the game's text needs, baked into the atlas at one size a font.
//! There is no kerning or shaping: a character is one glyph.

use super::Result;
use super::atlas::Atlas;
use super::files::{self, Asset};
use super::image::Image;
use super::keys::{Keys, lines};
use super::languages::Language;
use super::stock_font::{self, StockFont};
use std::{collections::BTreeSet, path::Path};

const DEFAULT_SIZE: u8 = 12;

/// A glyph's picture, and where it goes from the pen on the baseline.
pub struct Shape {
    pub image: Image,
    pub left: i32,
    pub top: i32,
    pub advance: usize,
}

struct Face {
    source: Source,
    line_height: usize,
    /// From the top of the line to the baseline.
    ascent: i32,
}

enum Source {
    Stock(StockFont),
    File(Box<fontdue::Font>, f32),
}

pub fn bake(
    root: &Path,
    title: &str,
    languages: &[Language],
    atlas: &mut Atlas,
    warnings: &mut Vec<String>,
) -> Result<String> {
    let mut keys = Keys::new("Font");
    let mut faces = Vec::new();
    for asset in files::list(root, "fonts", &["ttf", "otf"])? {
        let (name, size) = name_and_size(&asset)?;
        keys.add(name, &asset.path, faces.len())?;
        faces.push(Face::read(root, &asset.path, size)?);
    }
    for (name, font) in [("Body", stock_font::BODY), ("Heading", stock_font::HEADING)] {
        if keys.iter().all(|(key, _)| key != name) {
            keys.add(name, "a stock font", faces.len())?;
        }
        // Even when replaced, it lends the glyphs that its replacement lacks.
        let line_height = font.line_height();
        let ascent = font.ascent();
        faces.push(Face {
            source: Source::Stock(font),
            line_height,
            ascent,
        });
    }

    let needed = needed_characters(title, languages, &faces, warnings)?;

    let mut fonts = String::new();
    for (_, &own) in keys.iter() {
        let glyphs = bake_glyphs(own, &faces, &needed, atlas);
        let line_height = faces[own].line_height;
        fonts += &format!("FontData {{ line_height: {line_height}, glyphs: &[\n{glyphs}] }},\n");
    }
    Ok(format!(
        "{}static CHARACTERS: &[char] = &{:?};\nstatic FONTS: &[FontData] = &[\n{fonts}];\n",
        keys.declare("A stock font, or one in `assets/fonts`."),
        Vec::from_iter(needed),
    ))
}

/// Printable ASCII, every character of the languages and the title, and the letters that a
/// player is likely to type: Latin-1's, and the other case of each.
fn needed_characters(
    title: &str,
    languages: &[Language],
    faces: &[Face],
    warnings: &mut Vec<String>,
) -> Result<BTreeSet<char>> {
    let mut needed: BTreeSet<char> = (' '..='~').collect();
    let drawable = |c: char| !c.is_control() && faces.iter().any(|face| face.shape(c).is_some());
    for (origin, text) in languages.iter().flat_map(Language::strings) {
        for c in text.chars().filter(|&c| c != '\n') {
            if !needed.contains(&c) && !drawable(c) {
                return Err(format!(
                    "{origin}: no font has {c:?} (U+{:04X}); \
                     reword it, or add a font that has it to assets/fonts",
                    c as u32
                ));
            }
            needed.insert(c);
        }
    }
    // The title may be anything: the window and the page can show what the game cannot draw.
    if let Some(c) = title.chars().find(|&c| !drawable(c)) {
        warnings.push(format!(
            "Cargo.toml: no font has the title's {c:?}; add one to assets/fonts"
        ));
    }
    needed.extend(title.chars().filter(|&c| drawable(c)));

    let other_cases = needed
        .iter()
        .flat_map(|c| c.to_lowercase().chain(c.to_uppercase()));
    let typed: Vec<_> = other_cases
        .chain('À'..='ÿ')
        .filter(|&c| drawable(c))
        .collect();
    needed.extend(typed);
    Ok(needed)
}

/// Adds the glyphs of `faces[own]` to the atlas, and returns their code.
/// A character that it lacks comes from the face nearest in size.
fn bake_glyphs(own: usize, faces: &[Face], needed: &BTreeSet<char>, atlas: &mut Atlas) -> String {
    let Face {
        line_height,
        ascent,
        ..
    } = faces[own];
    let mut nearest: Vec<_> = (0..faces.len()).collect();
    nearest.sort_by_key(|&i| (i != own, faces[i].line_height.abs_diff(line_height)));
    let shapes = needed
        .iter()
        .filter_map(|&c| nearest.iter().find_map(|&i| faces[i].shape(c)));
    lines(shapes, |shape| {
        let Shape { left, advance, .. } = shape;
        let top = ascent + shape.top;
        let region = atlas.add(shape.image);
        format!("Glyph {{ region: {region}, left: {left}, top: {top}, advance: {advance} }},")
    })
}

fn name_and_size(asset: &Asset) -> Result<(&str, u8)> {
    let Some((name, size)) = asset.name.rsplit_once('@') else {
        return Ok((&asset.name, DEFAULT_SIZE));
    };
    match size.parse() {
        Ok(size @ 4..) => Ok((name, size)),
        _ => Err(format!(
            "{}: no usable size after the @; write 4 to 255, as in fancy@16.ttf",
            asset.path
        )),
    }
}

impl Face {
    fn read(root: &Path, path: &str, size: u8) -> Result<Self> {
        let broken =
            |error| format!("{path}: not a readable font ({error}); use a TTF or OTF file");
        let size = f32::from(size);
        let settings = fontdue::FontSettings {
            scale: size,
            ..Default::default()
        };
        let font = fontdue::Font::from_bytes(files::read(root, path)?, settings).map_err(broken)?;
        let line = font
            .horizontal_line_metrics(size)
            .ok_or_else(|| broken("no line height"))?;
        Ok(Self {
            source: Source::File(Box::new(font), size),
            line_height: line.new_line_size.round() as usize,
            ascent: line.ascent.round() as i32,
        })
    }

    fn shape(&self, c: char) -> Option<Shape> {
        match &self.source {
            Source::Stock(font) => font.shape(c),
            Source::File(font, size) => font.has_glyph(c).then(|| {
                let (metrics, coverage) = font.rasterize(c, *size);
                Shape {
                    image: Image::white(metrics.width, metrics.height, &coverage),
                    left: metrics.xmin,
                    top: -metrics.ymin - metrics.height as i32,
                    advance: metrics.advance_width.round() as usize,
                }
            }),
        }
    }
}
