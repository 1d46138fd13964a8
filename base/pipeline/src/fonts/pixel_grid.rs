//! Tells a pixel font by its outlines: its letters are squares on a grid, which meets the screen's
//! at only one size and its multiples.

use std::ops::RangeInclusive;
use ttf_parser::{Face, OutlineBuilder};

const SIZES: RangeInclusive<f32> = 4.0..=48.0;
/// How far a corner may be off the grid, in pixels, because a font's units are whole numbers.
const ROUNDING: f32 = 0.02;
/// The same, in a font whose squares are drawn a little large so that they join.
const OVERLAP: f32 = 0.26;
/// A plain box lies on many grids, and no alphabet fits in fewer pixels.
const LEAST_HEIGHT: f32 = 3.5;

/// The corners of one glyph, in the font's units.
#[derive(Default)]
struct Corners {
    points: Vec<[f32; 2]>,
    has_slope_or_curve: bool,
}

/// The size at which each of the font's squares is one pixel. It need not be a whole number.
pub fn own_size(font: &Face) -> Option<f32> {
    let mut glyphs = Vec::new();
    let mut tallest: f32 = 0.0;
    for letter in ('0'..='z').filter(char::is_ascii_alphanumeric) {
        let mut corners = Corners::default();
        if let Some(glyph) = font.glyph_index(letter)
            && let Some(bounds) = font.outline_glyph(glyph, &mut corners)
        {
            tallest = tallest.max(f32::from(bounds.y_max) - f32::from(bounds.y_min));
            glyphs.push(corners);
        }
    }

    let em = f32::from(font.units_per_em());
    let mut sizes: Vec<_> = glyphs.iter().map(|glyph| em / glyph.step()).collect();
    sizes.extend((1..=*SIZES.end() as u8).map(f32::from));
    sizes.retain(|size| SIZES.contains(size));
    sizes.sort_by(f32::total_cmp);
    let suits = |size: f32, tolerance: f32| {
        // Its maker may have slipped in a letter or two.
        let fitting = glyphs.iter().filter(|it| it.fits(size / em, tolerance));
        fitting.count() * 10 >= glyphs.len() * 9
    };
    let smallest = |tolerance| sizes.iter().copied().find(|&size| suits(size, tolerance));
    let size = smallest(ROUNDING).or_else(|| smallest(OVERLAP))?;
    (tallest * size / em >= LEAST_HEIGHT).then_some(size)
}

impl Corners {
    /// From its first corner, as some fonts shift each letter by part of a pixel.
    fn distances(&self) -> impl Iterator<Item = f32> {
        let [left, top] = self.points.first().copied().unwrap_or_default();
        let points = self.points.iter();
        points.flat_map(move |[x, y]| [(x - left).abs(), (y - top).abs()])
    }

    /// The widest grid that it lies on exactly.
    fn step(&self) -> f32 {
        let distances = self.distances().map(|distance| distance.round() as u32);
        distances.fold(0, greatest_common_divisor) as f32
    }

    fn fits(&self, scale: f32, tolerance: f32) -> bool {
        let mut pixels = self.distances().map(|distance| distance * scale);
        !self.has_slope_or_curve && pixels.all(|it| (it - it.round()).abs() <= tolerance)
    }
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 {
        a
    } else {
        greatest_common_divisor(b, a % b)
    }
}

impl OutlineBuilder for Corners {
    fn move_to(&mut self, x: f32, y: f32) {
        self.points.push([x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        if let Some([from_x, from_y]) = self.points.last() {
            self.has_slope_or_curve |= (x - from_x).abs() > 1.0 && (y - from_y).abs() > 1.0;
        }
        self.points.push([x, y]);
    }

    fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {
        self.has_slope_or_curve = true;
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        self.has_slope_or_curve = true;
    }

    fn close(&mut self) {}
}
