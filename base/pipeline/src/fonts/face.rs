//! One font at one size, with the glyphs that the game may want of it.

use super::super::cache::Job;
use super::super::pictures::Art;
use super::super::{Build, Result};
use super::stock::StockFont;
use super::{Shape, field, kerning};
use base_image::Image;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const LARGEST_GLYPH: usize = 2048;

pub struct Face {
    /// In game pixels.
    pub line_height: usize,
    /// From the top of the line to the baseline, in pixels of the atlas.
    pub ascent: i32,
    /// Game pixels to one of the atlas.
    pub scale: f32,
    /// Faces with the same origin have the same pictures.
    pub origin: String,
    shapes: BTreeMap<char, Shape>,
    pairs: Vec<kerning::Pair>,
}

/// What the cache keeps of a file. Lengths are in pixels of the atlas.
#[derive(Serialize, Deserialize)]
struct Baked {
    line_height: f32,
    ascent: f32,
    /// Each with its left, top and advance.
    glyphs: Vec<(char, Art, i32, i32, f32)>,
    pairs: Vec<kerning::Pair>,
}

impl Face {
    pub fn stock(font: &StockFont, name: &str, wanted: &BTreeSet<char>) -> Self {
        Self {
            line_height: font.line_height(),
            ascent: font.ascent(),
            scale: 1.0,
            origin: name.into(),
            shapes: wanted
                .iter()
                .filter_map(|&c| Some((c, font.shape(c)?)))
                .collect(),
            pairs: Vec::new(),
        }
    }

    pub(in super::super) fn read(
        build: &mut Build,
        path: &str,
        size: f32,
        wanted: &BTreeSet<char>,
    ) -> Result<Self> {
        let is_smooth = build.style.is_smooth;
        let baked_size = if is_smooth { field::EM } else { size };
        let key = format!("{path} {baked_size} {}", String::from_iter(wanted));
        let baked = build.cache.get(&key, |job| {
            if is_smooth {
                bake_fields(job, path, wanted)
            } else {
                bake_pixels(job, path, size, wanted)
            }
        })?;
        let mut shapes = BTreeMap::new();
        for (c, art, left, top, advance) in baked.glyphs {
            let image = art.image(&build.cache)?;
            shapes.insert(
                c,
                Shape {
                    image,
                    left,
                    top,
                    advance,
                },
            );
        }
        let scale = size / baked_size;
        Ok(Self {
            line_height: (baked.line_height * scale).round().max(1.0) as usize,
            ascent: baked.ascent.round() as i32,
            scale,
            origin: path.into(),
            shapes,
            pairs: baked.pairs,
        })
    }

    /// Sets its lines this far apart, with its letters still in the middle of each.
    pub fn with_line_height(mut self, line_height: usize) -> Self {
        let added = line_height as f32 - self.line_height as f32;
        self.ascent += (added / 2.0 / self.scale).round() as i32;
        self.line_height = line_height;
        self
    }

    pub fn has(&self, c: char) -> bool {
        self.shapes.contains_key(&c)
    }

    /// For a character that it has.
    pub fn shape(&self, c: char) -> &Shape {
        &self.shapes[&c]
    }

    /// Empty for pixel art, whose letters stay on whole pixels.
    pub fn kerning(&self, characters: &BTreeSet<char>) -> Vec<u8> {
        kerning::table(&self.pairs, &Vec::from_iter(characters.iter().copied()))
    }
}

impl Baked {
    fn add(&mut self, job: &mut Job, c: char, shape: Shape) -> Result<()> {
        let art = Art::pixels(job, &shape.image)?;
        self.glyphs
            .push((c, art, shape.left, shape.top, shape.advance));
        Ok(())
    }
}

/// For pixel art: each glyph as it looks at `size`.
fn bake_pixels(job: &mut Job, path: &str, size: f32, wanted: &BTreeSet<char>) -> Result<Baked> {
    let settings = fontdue::FontSettings {
        scale: size,
        ..Default::default()
    };
    let font = fontdue::Font::from_bytes(job.read(path)?, settings)
        .map_err(|error| broken(path, error))?;
    let line = font
        .horizontal_line_metrics(size)
        .ok_or_else(|| broken(path, "no line height"))?;
    let mut baked = Baked {
        line_height: line.new_line_size,
        ascent: line.ascent,
        glyphs: Vec::new(),
        pairs: Vec::new(),
    };
    for &c in wanted.iter().filter(|&&c| font.has_glyph(c)) {
        let metrics = font.metrics(c, size);
        if metrics.width.max(metrics.height) > LARGEST_GLYPH {
            return Err(broken(path, "a glyph is far too large"));
        }
        let (metrics, coverage) = font.rasterize(c, size);
        let shape = Shape {
            image: Image::white(metrics.width, metrics.height, &coverage),
            left: metrics.xmin,
            top: -metrics.ymin - metrics.height as i32,
            advance: metrics.advance_width.round(),
        };
        baked.add(job, c, shape)?;
    }
    Ok(baked)
}

/// For a smooth game: each glyph as a distance field.
fn bake_fields(job: &mut Job, path: &str, wanted: &BTreeSet<char>) -> Result<Baked> {
    let bytes = job.read(path)?;
    let font = ttf_parser::Face::parse(&bytes, 0).map_err(|error| broken(path, error))?;
    let pixels = |units: i16| f32::from(units) * field::EM / f32::from(font.units_per_em());
    let glyphs: Vec<_> = wanted
        .iter()
        .filter_map(|&c| Some((c, font.glyph_index(c)?)))
        .collect();
    let mut baked = Baked {
        line_height: pixels(font.ascender()) - pixels(font.descender()) + pixels(font.line_gap()),
        ascent: pixels(font.ascender()),
        glyphs: Vec::new(),
        pairs: kerning::pairs(&font, &glyphs),
    };
    for (c, glyph) in glyphs {
        baked.add(job, c, field::bake(&font, glyph))?;
    }
    Ok(baked)
}

fn broken(path: &str, error: impl std::fmt::Display) -> String {
    format!("{path}: not a readable font ({error}); use a TTF or OTF file")
}
