//! Bakes the glyphs of a TTF or OTF file.

use super::super::Result;
use super::super::cache::Job;
use super::face::{self, Baked};
use super::{Shape, field, kerning, pixel_grid};
use base_image::Image;
use std::collections::BTreeSet;
use ttf_parser::{Face, GlyphId, Tag};

/// For a font that is no pixel font, in a pixel game.
const USUAL_SIZE: f32 = 12.0;

/// For pixel art: each glyph as it looks at `size`, or else at the size that suits the font.
pub fn bake_pixels(
    job: &mut Job,
    path: &str,
    size: Option<f32>,
    wanted: &BTreeSet<char>,
) -> Result<Baked> {
    let bytes = job.read(path)?;
    let font = parse(path, &bytes)?;
    let Some(own_size) = pixel_grid::own_size(&font) else {
        return bake_shaded(job, path, &font, size.unwrap_or(USUAL_SIZE), wanted);
    };
    let Some(size) = size else {
        return bake_crisp(job, path, &font, own_size, wanted);
    };
    let nearest_crisp = (size / own_size).round() * own_size;
    if nearest_crisp.round() == size {
        return bake_crisp(job, path, &font, nearest_crisp, wanted);
    }
    let mut baked = bake_shaded(job, path, &font, size, wanted)?;
    baked.warnings.push(format!(
        "{path}: this pixel font smears at {size} px; take the size off its name, or write @{} or @{}",
        own_size.round(),
        (own_size * 2.0).round()
    ));
    Ok(baked)
}

/// For a smooth game: each glyph as a distance field.
pub fn bake_fields(job: &mut Job, path: &str, wanted: &BTreeSet<char>) -> Result<Baked> {
    let bytes = job.read(path)?;
    let font = parse(path, &bytes)?;
    let glyphs = glyphs(&font, wanted);
    let mut baked = with_lines_of(&font, field::EM);
    // Shaping has kerned the numbered ones.
    let letters = glyphs.partition_point(|&(c, _)| c < face::numbered(0));
    baked.pairs = kerning::pairs(&font, &glyphs[..letters]);
    for (c, glyph) in glyphs {
        baked.add(job, path, c, field::bake(&font, glyph))?;
    }
    Ok(baked)
}

/// Each pixel is wholly in a letter or out of it.
fn bake_crisp(
    job: &mut Job,
    path: &str,
    font: &Face,
    size: f32,
    wanted: &BTreeSet<char>,
) -> Result<Baked> {
    let mut baked = with_lines_of(font, size);
    for (c, glyph) in glyphs(font, wanted) {
        baked.add(job, path, c, field::fill(font, glyph, size))?;
    }
    Ok(baked)
}

/// Each pixel is as opaque as it is covered.
fn bake_shaded(
    job: &mut Job,
    path: &str,
    outlines: &Face,
    size: f32,
    wanted: &BTreeSet<char>,
) -> Result<Baked> {
    let settings = fontdue::FontSettings {
        scale: size,
        ..Default::default()
    };
    let bytes = outlines.raw_face().data;
    let font = fontdue::Font::from_bytes(bytes, settings).map_err(|error| broken(path, error))?;
    let line = font
        .horizontal_line_metrics(size)
        .ok_or_else(|| broken(path, "no line height"))?;
    let mut baked = Baked::new(line.new_line_size, line.ascent);
    baked.em = Some(size);
    for (c, GlyphId(glyph)) in glyphs(outlines, wanted) {
        let metrics = font.metrics_indexed(glyph, size);
        face::check_glyph_size(path, metrics.width, metrics.height)?;
        let (metrics, coverage) = font.rasterize_indexed(glyph, size);
        let shape = Shape {
            image: Image::white(metrics.width, metrics.height, &coverage),
            left: metrics.xmin,
            top: -metrics.ymin - metrics.height as i32,
            advance: metrics.advance_width.round(),
        };
        baked.add(job, path, c, shape)?;
    }
    Ok(baked)
}

fn parse<'a>(path: &str, bytes: &'a [u8]) -> Result<Face<'a>> {
    let font = Face::parse(bytes, 0).map_err(|error| broken(path, error))?;
    if has_endless_ranges(&font) == Some(true) {
        return Err(broken(path, "its table of characters is damaged"));
    }
    let has_outline = |glyph| font.glyph_bounding_box(GlyphId(glyph)).is_some();
    // Even a font of bitmaps has outlines for its first glyph, which stands for a missing one.
    if !(1..font.number_of_glyphs()).any(has_outline) {
        return Err(format!(
            "{path}: has no outlines; use a TTF or OTF file that has, or export it as a BMFont"
        ));
    }
    Ok(font)
}

/// fontdue visits every code in each range of the `cmap` table, which a damaged one makes billions.
fn has_endless_ranges(font: &Face) -> Option<bool> {
    let table = font.raw_face().table(Tag::from_bytes(b"cmap"))?;
    let long = |at: usize| Some(u32::from_be_bytes(*table.get(at..)?.first_chunk()?) as usize);
    for record in 0..long(0)? & 0xffff {
        let start = long(8 + record * 8)?;
        let has_long_codes = long(start).is_some_and(|head| matches!(head >> 16, 12 | 13));
        if has_long_codes {
            let mut codes = 0;
            for range in 0..long(start + 12)? {
                let at = start + 16 + range * 12;
                codes += long(at + 4)?.saturating_sub(long(at)?);
            }
            if codes > char::MAX as usize {
                return Some(true);
            }
        }
    }
    Some(false)
}

fn glyphs(font: &Face, wanted: &BTreeSet<char>) -> Vec<(char, GlyphId)> {
    let with_glyph = |&c: &char| {
        let glyph = face::number_of(c).map(GlyphId).or(font.glyph_index(c))?;
        (glyph.0 < font.number_of_glyphs()).then_some((c, glyph))
    };
    wanted.iter().filter_map(with_glyph).collect()
}

fn with_lines_of(font: &Face, size: f32) -> Baked {
    let pixels = |units: i16| f32::from(units) * size / f32::from(font.units_per_em());
    let ascent = pixels(font.ascender());
    let line_height = ascent - pixels(font.descender()) + pixels(font.line_gap());
    let mut baked = Baked::new(line_height, ascent);
    baked.em = Some(size);
    baked
}

fn broken(path: &str, error: impl std::fmt::Display) -> String {
    format!("{path}: not a readable font ({error}); use a TTF or OTF file")
}
