//! Which face lends a font the glyphs that it lacks.
//!
//! A smooth game's fonts are distance fields, but for its bitmap fonts. A glyph that one kind
//! borrows from the other is drawn again, as that kind and at that font's size.

use super::face::Face;
use super::{Shape, field};
use base_image::Image;

/// In pixels. No borrowed glyph reaches further, whatever the two fonts' lines are.
const LONGEST: f32 = 1024.0;

/// The places of all the faces: `own` first, and then the nearest to it in size.
pub fn lenders(faces: &[Face], own: usize) -> Vec<usize> {
    let mut nearest: Vec<_> = (0..faces.len()).collect();
    nearest.sort_by_key(|&i| {
        let gap = faces[i].line_height.abs_diff(faces[own].line_height);
        // A field can be drawn at any size, so it is the better lender.
        (i != own, !faces[i].is_field, gap)
    });
    nearest
}

/// How many times as large a glyph is in the atlas once it is borrowed.
pub fn growth(lender: &Face, borrower: &Face) -> f32 {
    let line = |face: &Face| face.line_height as f32 / face.scale;
    if lender.is_field == borrower.is_field {
        1.0
    } else {
        line(borrower) / line(lender)
    }
}

pub fn redraw(shape: &Shape, lender: &Face, borrower: &Face) -> Shape {
    let Image { width, height, .. } = shape.image;
    let [left, top] = [shape.left, shape.top].map(|offset| offset as f32);
    let lengths = [
        width as f32,
        height as f32,
        left.abs(),
        top.abs(),
        shape.advance,
    ];
    let longest = lengths.into_iter().fold(1.0, f32::max);
    let factor = growth(lender, borrower).min(LONGEST / longest);

    let [width, height] = [width, height].map(|side| (side as f32 * factor).ceil() as usize);
    let [new_left, new_top] = [left, top].map(|offset| (offset * factor).round());
    let mut opacities = Vec::new();
    for row in 0..height {
        for column in 0..width {
            let x = (new_left + column as f32 + 0.5) / factor - left;
            let y = (new_top + row as f32 + 0.5) / factor - top;
            // A picture's opacity crosses one half at its edge, so it serves as a narrow field.
            let mut opacity = opacity_at(&shape.image, x, y);
            if lender.is_field {
                opacity = (opacity - 0.5) * 2.0 * field::SPREAD * factor + 0.5;
            }
            opacities.push((opacity * 255.0).round() as u8);
        }
    }
    Shape {
        image: Image::white(width, height, &opacities),
        left: new_left as i32,
        top: new_top as i32,
        advance: shape.advance * factor,
    }
}

/// From 0 to 1, mixed from the four nearest pixels.
fn opacity_at(image: &Image, x: f32, y: f32) -> f32 {
    let [x, y] = [x - 0.5, y - 0.5];
    let mut opacity = 0.0;
    for row in [y.floor(), y.floor() + 1.0] {
        for column in [x.floor(), x.floor() + 1.0] {
            if (0.0..image.width as f32).contains(&column)
                && (0.0..image.height as f32).contains(&row)
            {
                let weight = (1.0 - (x - column).abs()) * (1.0 - (y - row).abs());
                let at = row as usize * image.width + column as usize;
                opacity += weight * f32::from(image.rgba[at * 4 + 3]) / 255.0;
            }
        }
    }
    opacity
}
