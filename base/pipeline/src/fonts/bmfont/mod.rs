//! Bitmap fonts in AngelCode's BMFont format: a description, and the pictures that it names.

mod channels;
mod description;
mod records;

use super::super::cache::Job;
use super::super::{Result, bleed, links, pictures};
use super::face::{self, Baked};
use super::{Shape, kerning};
use base_image::Image;
use description::Description;
use std::collections::BTreeSet;

/// `size` is the one in its name, if any.
pub fn bake(
    job: &mut Job,
    path: &str,
    size: Option<f32>,
    is_smooth: bool,
    wanted: &BTreeSet<char>,
) -> Result<Baked> {
    let font = records::parse(&job.read(path)?).and_then(|records| Description::of(&records));
    let mut font = font.map_err(|cause| {
        format!(
            "{path}: not a readable BMFont ({cause}); \
             export it again in Unicode, as text, XML or binary, or use its TTF file"
        )
    })?;
    font.glyphs.retain(|c, _| wanted.contains(c));
    check_glyphs(path, &font)?;

    let mut baked = Baked::new(font.line_height as f32, font.base as f32);
    for (&number, link) in &font.pages {
        let page = pictures::read(job, &links::follow(path, link)?);
        let page = page
            .map_err(|error| format!("{path}: needs {error}"))?
            .image;
        for (c, mut shape) in cut(path, &font, number, &page)? {
            if is_smooth && shape.image.has_clear_pixels() {
                bleed::into_clear_pixels(&mut shape.image);
            }
            baked.add(job, path, c, shape)?;
        }
    }
    for (&(first, second), &pixels) in &font.kerning {
        if pixels != 0 && wanted.contains(&first) && wanted.contains(&second) {
            let parts = (pixels as f32 / kerning::unit(is_smooth)).round() as i8;
            baked.pairs.push((first, second, parts));
        }
    }
    if size.is_some_and(|size| size != font.size as f32) {
        baked.warnings.push(format!(
            "{path}: a bitmap font keeps the size that it was made at; \
             take the size off its name, and give its style a scale"
        ));
    }
    Ok(baked)
}

fn check_glyphs(path: &str, font: &Description) -> Result<()> {
    let mut pixels = 0;
    for (c, glyph) in &font.glyphs {
        if !font.pages.contains_key(&glyph.page) {
            return Err(format!(
                "{path}: {c:?} is on page {}, which it does not name; export it again",
                glyph.page
            ));
        }
        let [_, _, width, height] = glyph.area;
        face::check_glyph_size(path, width, height)?;
        pixels += width * height;
    }
    pictures::check_total(path, font.pages.len(), pixels)
}

/// The glyphs that are on the page with this `number`.
fn cut(path: &str, font: &Description, number: i32, page: &Image) -> Result<Vec<(char, Shape)>> {
    let ink = font.channels.ink_of(page);
    let mut shapes = Vec::new();
    for (&c, glyph) in font.glyphs.iter().filter(|(_, it)| it.page == number) {
        let mut shape = Shape::blank(glyph.advance as f32);
        if !glyph.area[2..].contains(&0) {
            shape.image = page.part(glyph.area).ok_or_else(|| {
                format!(
                    "{path}: {c:?} is not within {}; export both again",
                    font.pages[&number]
                )
            })?;
            font.channels
                .unpack(&mut shape.image, glyph.channel_bits, ink);
            shape.left = glyph.offset[0];
            shape.top = glyph.offset[1].saturating_sub(font.base);
        }
        shapes.push((c, shape));
    }
    Ok(shapes)
}
