//! One font at one size, whatever it comes from and however it is baked.

use super::super::image::Image;
use super::super::{Result, files};
use super::stock::StockFont;
use super::{Shape, field, kerning};
use std::collections::BTreeSet;
use std::path::Path;

pub struct Face {
    source: Source,
    /// In game pixels.
    pub line_height: usize,
    /// From the top of the line to the baseline, in pixels of the atlas.
    pub ascent: i32,
    /// Game pixels to one of the atlas.
    pub scale: f32,
    /// Faces with the same origin have the same pictures.
    pub origin: String,
}

enum Source {
    Stock(StockFont),
    Pixels(Box<fontdue::Font>, f32),
    /// A file that is known to parse.
    Outlines(Vec<u8>),
}

impl Face {
    pub fn stock(font: StockFont, name: &str) -> Self {
        Self {
            line_height: font.line_height(),
            ascent: font.ascent(),
            scale: 1.0,
            origin: name.into(),
            source: Source::Stock(font),
        }
    }

    /// For pixel art: each glyph as it looks at `size`.
    pub fn pixels(root: &Path, path: &str, size: f32) -> Result<Self> {
        let settings = fontdue::FontSettings {
            scale: size,
            ..Default::default()
        };
        let font = fontdue::Font::from_bytes(files::read(root, path)?, settings)
            .map_err(|error| broken(path, error))?;
        let line = font
            .horizontal_line_metrics(size)
            .ok_or_else(|| broken(path, "no line height"))?;
        Ok(Self {
            source: Source::Pixels(Box::new(font), size),
            line_height: line.new_line_size.round() as usize,
            ascent: line.ascent.round() as i32,
            scale: 1.0,
            origin: path.into(),
        })
    }

    /// For a smooth game: each glyph as a distance field.
    pub fn smooth(root: &Path, path: &str, size: f32) -> Result<Self> {
        let bytes = files::read(root, path)?;
        let font = ttf_parser::Face::parse(&bytes, 0).map_err(|error| broken(path, error))?;
        let in_ems = |units: i16| f32::from(units) / f32::from(font.units_per_em());
        let line = in_ems(font.ascender()) - in_ems(font.descender()) + in_ems(font.line_gap());
        let ascent = in_ems(font.ascender());
        Ok(Self {
            line_height: (line * size).round().max(1.0) as usize,
            ascent: (ascent * field::EM).round() as i32,
            scale: size / field::EM,
            origin: path.into(),
            source: Source::Outlines(bytes),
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
        match &self.source {
            Source::Stock(font) => font.shape(c).is_some(),
            Source::Pixels(font, _) => font.has_glyph(c),
            Source::Outlines(bytes) => parsed(bytes).glyph_index(c).is_some(),
        }
    }

    pub fn shape(&self, c: char) -> Option<Shape> {
        match &self.source {
            Source::Stock(font) => font.shape(c),
            Source::Pixels(font, size) => font.has_glyph(c).then(|| {
                let (metrics, coverage) = font.rasterize(c, *size);
                Shape {
                    image: Image::white(metrics.width, metrics.height, &coverage),
                    left: metrics.xmin,
                    top: -metrics.ymin - metrics.height as i32,
                    advance: metrics.advance_width.round(),
                }
            }),
            Source::Outlines(bytes) => {
                let font = parsed(bytes);
                Some(field::bake(&font, font.glyph_index(c)?))
            }
        }
    }

    /// Empty for pixel art, whose letters stay on whole pixels.
    pub fn kerning(&self, characters: &BTreeSet<char>) -> Vec<u8> {
        let Source::Outlines(bytes) = &self.source else {
            return Vec::new();
        };
        let font = parsed(bytes);
        let glyphs: Vec<_> = characters.iter().map(|&c| font.glyph_index(c)).collect();
        kerning::table(&font, &glyphs)
    }
}

fn parsed(bytes: &[u8]) -> ttf_parser::Face<'_> {
    ttf_parser::Face::parse(bytes, 0).expect("it parsed when it was read")
}

fn broken(path: &str, error: impl std::fmt::Display) -> String {
    format!("{path}: not a readable font ({error}); use a TTF or OTF file")
}
