//! `Font` keys, and the glyphs that the game's text needs, baked into the atlas: as pixels at one
//! size, or in a smooth game as distance fields with kerning. There is no shaping: a character
//! is one glyph.

mod bmfont;
mod face;
mod field;
mod kerning;
mod lending;
mod oven;
mod pixel_grid;
mod stock;
mod truetype;

use super::files::Asset;
use super::keys::Keys;
use super::languages::Language;
use super::meta::Meta;
use super::{Build, Result};
use base_image::Image;
use face::Face;
use oven::Oven;
use std::collections::BTreeSet;

/// A collection gives its first font. The last two are BMFont's.
const EXTENSIONS: &[&str] = &["ttf", "otf", "ttc", "otc", "fnt", "xml"];
/// Under the stock assets.
const SMOOTH_FONT: &str = "smooth/fonts/manrope.ttf";
/// A smooth font's size, as a share of the line that it is to fill.
const SIZE_IN_A_LINE: f32 = 0.82;

/// A glyph's picture, and where it goes from the pen on the baseline.
#[derive(Clone)]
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
    let mut keys = Keys::new("Font");
    let mut faces = Vec::new();
    let mut has_all_fonts = true;
    for asset in build.own_files.take("fonts", EXTENSIONS) {
        let face = name_and_size(&asset).and_then(|(name, size)| {
            let smooth_size = smooth_line(&stock::BODY, meta) * SIZE_IN_A_LINE;
            let face = Face::read(build, &asset.path, size, smooth_size, &wanted)?;
            keys.add(name, &asset.path, faces.len())?;
            Ok(face)
        });
        match build.report.tolerate(face) {
            Some(mut face) => {
                build.report.warnings.append(&mut face.warnings);
                faces.push(face);
            }
            None => has_all_fonts = false,
        }
    }
    for (name, font) in [("Body", stock::BODY), ("Heading", stock::HEADING)] {
        if !keys.has(name) {
            keys.add(name, "a stock font", faces.len())?;
        }
        // Even when replaced, it lends the glyphs that its replacement lacks.
        faces.push(if meta.is_smooth {
            let line = smooth_line(&font, meta);
            let path = format!("{}/{SMOOTH_FONT}", build.stock);
            Face::read(build, &path, None, line * SIZE_IN_A_LINE, &wanted)?
                .with_line_height(line as usize)
        } else {
            Face::stock(&font, name, &wanted)
        });
    }

    let mut needed = wanted;
    needed.retain(|&c| !c.is_control() && faces.iter().any(|face| face.has(c)));
    let mut missing = missing_from_languages(&needed, languages);
    if has_all_fonts {
        build.report.errors.append(&mut missing);
    } else {
        // A font that could not be used may well have them, and it must not fail the build.
        build.report.warnings.append(&mut missing);
    }
    // The title may be anything: the window and the page can show what the game cannot draw.
    if let Some(c) = first_missing(&needed, &meta.title) {
        build.report.warnings.push(format!(
            "Cargo.toml: no font has the title's {c:?}; add one to assets/fonts"
        ));
    }

    let mut kerning_unit = 0.0;
    if faces.iter().any(Face::is_kerned) {
        kerning_unit = kerning::unit(meta.is_smooth);
    }
    let mut oven = Oven::new(&faces, &needed, meta.is_smooth, &mut build.atlas);
    let fonts: String = keys.iter().map(|(_, &own)| oven.bake(own)).collect();
    Ok(format!(
        "{}static CHARACTERS: &[char] = &{:?};\n#[allow(clippy::approx_constant)]\nstatic FONTS: &[FontData] = &[\n{fonts}];\n\
         const FIELD_SPREAD: f32 = {:?};\nconst KERNING_UNIT: f32 = {kerning_unit:?};\n",
        keys.declare("A stock font, or one in `assets/fonts`."),
        Vec::from_iter(&needed),
        field::SPREAD,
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

/// A message for each language that has a character that cannot be drawn.
fn missing_from_languages(drawable: &BTreeSet<char>, languages: &[Language]) -> Vec<String> {
    let mut messages = Vec::new();
    for language in languages {
        let strings = language.strings();
        let first = strings
            .iter()
            .find_map(|(origin, text)| Some((origin, first_missing(drawable, text)?)));
        if let Some((origin, c)) = first {
            messages.push(format!(
                "{origin}: no font has {c:?} (U+{:04X}); \
                 reword it, or add a font that has it to assets/fonts",
                c as u32
            ));
        }
    }
    messages
}

fn first_missing(drawable: &BTreeSet<char>, text: &str) -> Option<char> {
    let mut unusual = text.chars().filter(|c| !matches!(c, ' '..='~' | '\n'));
    unusual.find(|c| !drawable.contains(c))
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
