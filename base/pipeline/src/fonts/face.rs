//! One font at one size, with the glyphs that the game may want of it.

use super::super::cache::Job;
use super::super::pictures::Art;
use super::super::{Build, Result, files, panics};
use super::stock::StockFont;
use super::{Shape, bmfont, field, kerning, truetype};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// In pixels: a glyph's side, how far it is from the pen, and the height of a line.
const LONGEST: usize = 2048;

/// Unicode has not filled this plane.
const NUMBERED_PLANE: u32 = 8;

/// Stands for a glyph that only shaping can reach, among the characters that a face is asked for.
pub fn numbered(glyph: u16) -> char {
    char::from_u32(NUMBERED_PLANE << 16 | u32::from(glyph)).expect("the plane has no surrogates")
}

/// The glyph that `numbered` has made `c` of.
pub fn number_of(c: char) -> Option<u16> {
    (c as u32 >> 16 == NUMBERED_PLANE).then_some(c as u16)
}

pub struct Face {
    /// In game pixels.
    pub line_height: usize,
    /// From the top of the line to the baseline, in pixels of the atlas.
    pub ascent: i32,
    /// Game pixels to one of the atlas.
    pub scale: f32,
    /// Its glyphs are distance fields, not pictures.
    pub is_field: bool,
    /// Pixels of the atlas to an em. A font of pictures has none, and cannot be shaped.
    pub em: Option<f32>,
    /// The one in its name.
    size: Option<f32>,
    /// Faces with the same origin have the same pictures.
    pub origin: String,
    /// One for each way in which it will not look as its owner meant.
    pub warnings: Vec<String>,
    shapes: BTreeMap<char, Shape>,
    pairs: Vec<kerning::Pair>,
}

/// What the cache keeps of a file. Lengths are in pixels of the atlas.
#[derive(Serialize, Deserialize)]
pub struct Baked {
    line_height: f32,
    ascent: f32,
    pub em: Option<f32>,
    /// Each with its left, top and advance.
    glyphs: Vec<(char, Art, i32, i32, f32)>,
    /// Sorted.
    pub pairs: Vec<kerning::Pair>,
    pub warnings: Vec<String>,
}

impl Face {
    pub fn stock(font: &StockFont, name: &str, wanted: &BTreeSet<char>) -> Self {
        Self {
            line_height: font.line_height(),
            ascent: font.ascent(),
            scale: 1.0,
            is_field: false,
            em: None,
            size: None,
            origin: name.into(),
            warnings: Vec::new(),
            shapes: wanted
                .iter()
                .filter_map(|&c| Some((c, font.shape(c)?)))
                .collect(),
            pairs: Vec::new(),
        }
    }

    /// `size` is the one in its name. Without one, distance fields are drawn at `smooth_size`.
    pub(in super::super) fn read(
        build: &mut Build,
        path: &str,
        size: Option<f32>,
        smooth_size: f32,
        wanted: &BTreeSet<char>,
    ) -> Result<Self> {
        let is_smooth = build.style.is_smooth;
        let is_bitmap = matches!(files::extension(path).as_str(), "fnt" | "xml");
        let is_field = is_smooth && !is_bitmap;
        let bake = |job: &mut Job| {
            if is_bitmap {
                bmfont::bake(job, path, size, is_smooth, wanted)
            } else if is_field {
                truetype::bake_fields(job, path, wanted)
            } else {
                truetype::bake_pixels(job, path, size, wanted)
            }
        };
        let key = format!("{path} {}", String::from_iter(wanted));
        let baked = build
            .cache
            .get(&key, |job| panics::catch(path, || bake(job)))?;
        check_lengths(path, &[baked.line_height, baked.ascent])?;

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
        let mut scale = 1.0;
        if is_field {
            scale = size.unwrap_or(smooth_size) / field::EM;
        }
        Ok(Self {
            line_height: (baked.line_height * scale).round().max(1.0) as usize,
            ascent: baked.ascent.round() as i32,
            scale,
            is_field,
            em: baked.em,
            size,
            origin: path.into(),
            warnings: baked.warnings,
            shapes,
            pairs: baked.pairs,
        })
    }

    /// Each is `numbered`.
    pub(in super::super) fn add_glyphs(
        &mut self,
        build: &mut Build,
        glyphs: &BTreeSet<char>,
    ) -> Result<()> {
        let mut more = Self::read(build, &self.origin, self.size, field::EM, glyphs)?;
        self.shapes.append(&mut more.shapes);
        Ok(())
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

    pub fn is_kerned(&self) -> bool {
        !self.pairs.is_empty()
    }

    /// In pixel art, whose letters stay on whole pixels, only a bitmap font has any.
    pub fn kerning(&self, characters: &BTreeSet<char>) -> Vec<u8> {
        kerning::table(&self.pairs, &Vec::from_iter(characters.iter().copied()))
    }
}

impl Baked {
    pub fn new(line_height: f32, ascent: f32) -> Self {
        Self {
            line_height,
            ascent,
            em: None,
            glyphs: Vec::new(),
            pairs: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn add(&mut self, job: &mut Job, path: &str, c: char, shape: Shape) -> Result<()> {
        let Shape {
            left, top, advance, ..
        } = shape;
        check_lengths(path, &[left as f32, top as f32, advance])?;
        let art = Art::pixels(job, &shape.image)?;
        self.glyphs.push((c, art, left, top, advance.max(0.0)));
        Ok(())
    }
}

/// Call it before making the glyph.
pub fn check_glyph_size(path: &str, width: usize, height: usize) -> Result<()> {
    check_lengths(path, &[width as f32, height as f32])
}

fn check_lengths(path: &str, lengths: &[f32]) -> Result<()> {
    if lengths.iter().any(|length| length.abs() > LONGEST as f32) {
        return Err(format!(
            "{path}: a glyph or a line is over the limit of {LONGEST} px; use a smaller size"
        ));
    }
    Ok(())
}
