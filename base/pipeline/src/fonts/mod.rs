//! `Font` keys, and the glyphs that the game's text needs, baked into the atlas: as pixels at one
//! size, or in a smooth game as distance fields with kerning. A character is one glyph, but in
//! the words that are shaped.

mod bmfont;
mod coverage;
mod face;
mod field;
mod kerning;
mod lending;
mod letters;
mod lexicon;
mod oven;
mod phrases;
mod pixel_grid;
mod shaping;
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
    let own_strings = Vec::from_iter(languages.iter().map(Language::strings));
    let texts = own_strings.iter().flatten().map(|(_, text)| text);
    let wanted = letters::wanted(&meta.title, texts);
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
    needed.retain(|&c| {
        letters::is_invisible(c) || (!c.is_control() && faces.iter().any(|face| face.has(c)))
    });
    let mut strings = Vec::new();
    if coverage::check_languages(
        languages,
        &own_strings,
        &needed,
        has_all_fonts,
        build.report,
    ) {
        strings.extend(own_strings.into_iter().flatten());
    }
    if coverage::check_title(&meta.title, &needed, build.report) {
        strings.push(("Cargo.toml: title".into(), meta.title.clone()));
    }
    strings.retain(|(_, text)| text.contains(letters::is_a_complex_letter));
    let mut loans = Vec::new();
    for (_, &own) in keys.iter() {
        let lenders = lending::lenders(&faces, own);
        loans.push((own, lexicon::shape(build, &strings, &mut faces, &lenders)?));
    }

    let mut kerning_unit = 0.0;
    if faces.iter().any(Face::is_kerned) {
        kerning_unit = kerning::unit(meta.is_smooth);
    }
    let mut oven = Oven::new(&faces, &needed, meta.is_smooth, &mut build.atlas);
    let mut fonts = String::new();
    for (own, loans) in loans {
        let lexicon = lexicon::code(&mut oven, &faces, own, &loans);
        fonts += &oven.bake(own, &lexicon);
    }
    let values = &mut build.values;
    values.add("LETTERS", "Letters", letters::code(&needed));
    values.add_list("FONTS", "FontData", &fonts);
    values.add("FIELD_SPREAD", "f32", format!("{:?}", field::SPREAD));
    values.add("KERNING_UNIT", "f32", format!("{kerning_unit:?}"));
    Ok(keys.declare("A stock font, or one in `assets/fonts`.", values))
}

/// The line of a stock pixel font, grown with the screen.
fn smooth_line(font: &stock::StockFont, meta: &Meta) -> f32 {
    (font.line_height() as f32 * meta.ui_scale).round().max(1.0)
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
