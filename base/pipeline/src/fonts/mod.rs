//! `Font` keys, and the glyphs that the game's text needs, baked into the atlas: as pixels at one
//! size, or in a smooth game as distance fields with kerning. There is no shaping: a character
//! is one glyph.

mod face;
mod field;
mod kerning;
mod stock;

use super::atlas::Atlas;
use super::files::Asset;
use super::keys::Keys;
use super::languages::Language;
use super::meta::Meta;
use super::report::Report;
use super::{Build, Result};
use base_image::Image;
use face::Face;
use std::collections::{BTreeMap, BTreeSet};

/// A collection gives its first font.
const EXTENSIONS: &[&str] = &["ttf", "otf", "ttc", "otc"];
const DEFAULT_SIZE: f32 = 12.0;
/// Under the stock assets.
const SMOOTH_FONT: &str = "smooth/fonts/manrope.ttf";
/// A smooth font's size, as a share of the line that it is to fill.
const SIZE_IN_A_LINE: f32 = 0.82;

/// A glyph's picture, and where it goes from the pen on the baseline.
pub struct Shape {
    pub image: Image,
    pub left: i32,
    pub top: i32,
    pub advance: f32,
}

impl Shape {
    fn blank(advance: f32) -> Self {
        Self {
            image: Image::blank(0, 0),
            left: 0,
            top: 0,
            advance,
        }
    }
}

pub(super) fn bake(build: &mut Build, meta: &Meta, languages: &[Language]) -> Result<String> {
    let wanted = wanted_characters(&meta.title, languages);
    let errors_before = build.report.errors.len();
    let mut keys = Keys::new("Font");
    let mut faces = Vec::new();
    for asset in build.own_files.take("fonts", EXTENSIONS) {
        let face = name_and_size(&asset).and_then(|(name, size)| {
            let usual = if meta.is_smooth {
                smooth_line(&stock::BODY, meta) * SIZE_IN_A_LINE
            } else {
                DEFAULT_SIZE
            };
            let face = Face::read(build, &asset.path, size.unwrap_or(usual), &wanted)?;
            keys.add(name, &asset.path, faces.len())?;
            Ok(face)
        });
        faces.extend(build.report.require(face));
    }
    for (name, font) in [("Body", stock::BODY), ("Heading", stock::HEADING)] {
        if !keys.has(name) {
            keys.add(name, "a stock font", faces.len())?;
        }
        // Even when replaced, it lends the glyphs that its replacement lacks.
        faces.push(if meta.is_smooth {
            let line = smooth_line(&font, meta);
            let path = format!("{}/{SMOOTH_FONT}", build.stock);
            Face::read(build, &path, line * SIZE_IN_A_LINE, &wanted)?
                .with_line_height(line as usize)
        } else {
            Face::stock(&font, name, &wanted)
        });
    }

    let mut needed = wanted;
    needed.retain(|&c| !c.is_control() && faces.iter().any(|face| face.has(c)));
    // A font that could not be read may well have them.
    if build.report.errors.len() == errors_before {
        report_missing(&needed, &meta.title, languages, build.report);
    }
    let mut oven = Oven {
        faces: &faces,
        needed: &needed,
        is_smooth: meta.is_smooth,
        atlas: &mut build.atlas,
        glyphs: BTreeMap::new(),
    };
    let fonts: String = keys.iter().map(|(_, &own)| oven.bake(own)).collect();
    Ok(format!(
        "{}static CHARACTERS: &[char] = &{:?};\n#[allow(clippy::approx_constant)]\nstatic FONTS: &[FontData] = &[\n{fonts}];\n\
         const FIELD_SPREAD: f32 = {:?};\nconst KERNING_UNIT: f32 = {:?};\n",
        keys.declare("A stock font, or one in `assets/fonts`."),
        Vec::from_iter(&needed),
        field::SPREAD,
        field::EM / kerning::PARTS_AN_EM,
    ))
}

/// The line of a stock pixel font, grown with the screen.
fn smooth_line(font: &stock::StockFont, meta: &Meta) -> f32 {
    (font.line_height() as f32 * meta.ui_scale).round().max(1.0)
}

/// Printable ASCII, every character of the languages and the title, and the letters that a
/// player is likely to type: Latin-1's, and the other case of each.
fn wanted_characters(title: &str, languages: &[Language]) -> BTreeSet<char> {
    let mut used: BTreeSet<char> = (' '..='~').chain(title.chars()).collect();
    for (_, text) in languages.iter().flat_map(Language::strings) {
        used.extend(text.chars().filter(|c| !c.is_ascii()));
    }
    let other_cases = used
        .iter()
        .flat_map(|c| c.to_lowercase().chain(c.to_uppercase()));
    other_cases
        .chain(used.iter().copied())
        .chain('À'..='ÿ')
        .collect()
}

fn report_missing(
    drawable: &BTreeSet<char>,
    title: &str,
    languages: &[Language],
    report: &mut Report,
) {
    let missing = |text: &str| {
        let mut unusual = text.chars().filter(|c| !matches!(c, ' '..='~' | '\n'));
        unusual.find(|c| !drawable.contains(c))
    };
    for language in languages {
        let strings = language.strings();
        let first = strings
            .iter()
            .find_map(|(origin, text)| Some((origin, missing(text)?)));
        if let Some((origin, c)) = first {
            report.errors.push(format!(
                "{origin}: no font has {c:?} (U+{:04X}); \
                 reword it, or add a font that has it to assets/fonts",
                c as u32
            ));
        }
    }
    // The title may be anything: the window and the page can show what the game cannot draw.
    if let Some(c) = missing(title) {
        report.warnings.push(format!(
            "Cargo.toml: no font has the title's {c:?}; add one to assets/fonts"
        ));
    }
}

/// Bakes each glyph once, however many fonts share it.
struct Oven<'a> {
    faces: &'a [Face],
    needed: &'a BTreeSet<char>,
    is_smooth: bool,
    atlas: &'a mut Atlas,
    /// By the face's origin.
    glyphs: BTreeMap<(&'a str, char), Baked>,
}

/// A `Shape` whose picture is in the atlas.
struct Baked {
    region: String,
    left: i32,
    top: i32,
    advance: f32,
}

impl Oven<'_> {
    /// The code for `faces[own]`. A character that it lacks comes from the face nearest in size.
    fn bake(&mut self, own: usize) -> String {
        let faces = self.faces;
        let face = &faces[own];
        let mut nearest: Vec<_> = (0..faces.len()).collect();
        nearest.sort_by_key(|&i| (i != own, faces[i].line_height.abs_diff(face.line_height)));

        let mut glyphs = String::new();
        let mut advances = Vec::new();
        for &c in self.needed {
            let lender = nearest.iter().find(|&&i| faces[i].has(c));
            let baked = self.glyph(*lender.expect("a needed character is drawable"), c);
            let Baked { region, left, .. } = baked;
            let top = face.ascent + baked.top;
            let advance = baked.advance.round();
            glyphs += &format!(
                "    Glyph {{ region: {region}, left: {left}, top: {top}, advance: {advance} }},\n"
            );
            advances.push(baked.advance);
        }
        if !self.is_smooth {
            advances.clear();
        }
        let kerning = face.kerning(self.needed);
        format!(
            "FontData {{ line_height: {}, scale: {:?}, advances: &{advances:?}, \
             kerning: b\"{}\", glyphs: &[\n{glyphs}] }},\n",
            face.line_height,
            face.scale,
            kerning.escape_ascii(),
        )
    }

    fn glyph(&mut self, face: usize, c: char) -> &Baked {
        let face = &self.faces[face];
        self.glyphs.entry((&face.origin, c)).or_insert_with(|| {
            let shape = face.shape(c);
            Baked {
                region: self.atlas.add(shape.image.clone()),
                left: shape.left,
                top: shape.top,
                advance: shape.advance,
            }
        })
    }
}

fn name_and_size(asset: &Asset) -> Result<(&str, Option<f32>)> {
    let Some((name, size)) = asset.name.rsplit_once('@') else {
        return Ok((&asset.name, None));
    };
    match size.parse::<u8>() {
        Ok(size @ 4..) => Ok((name, Some(size.into()))),
        _ => Err(format!(
            "{}: no usable size after the @; write 4 to 255, as in fancy@16.ttf",
            asset.path
        )),
    }
}
