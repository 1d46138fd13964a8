//! Turns a glyph's outline into a distance field: each pixel's opacity says how far it is from
//! the letter's edge. The game's shader finds the edge again at any size.
//! A pixel font needs only the first step: which pixels are inside.

use super::Shape;
use base_image::Image;
use std::ops::Range;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// The size, in pixels of the atlas, at which every font is baked.
pub const EM: f32 = 40.0;
/// How far from the edge, on each side, the field reaches.
pub const SPREAD: f32 = 4.0;
/// A glyph that claims to be larger than this is broken.
const LARGEST: f32 = EM * 16.0;
const PIECES_A_CURVE: usize = 6;

type Point = (f32, f32);

/// An outline as straight pieces, in pixels from the pen, with y downwards.
#[derive(Default)]
struct Outline {
    scale: f32,
    start: Point,
    pen: Point,
    pieces: Vec<(Point, Point)>,
}

/// The pixels of one glyph.
struct Grid {
    left: f32,
    top: f32,
    width: usize,
    height: usize,
}

pub fn bake(face: &Face, glyph: GlyphId) -> Shape {
    let scale = EM / f32::from(face.units_per_em());
    let advance = f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * scale;
    let Some((outline, grid)) = trace(face, glyph, scale, Grid::around) else {
        return Shape::blank(advance);
    };

    let inside = grid.inside(&outline);
    let mut opacities = Vec::new();
    for (distance, is_inside) in grid.distances(&outline, &inside).into_iter().zip(inside) {
        let depth = if is_inside { distance } else { -distance };
        opacities.push((127.5 + 127.5 * depth / SPREAD).round() as u8);
    }
    Shape {
        image: Image::white(grid.width, grid.height, &opacities),
        left: grid.left as i32,
        top: grid.top as i32,
        advance,
    }
}

/// The glyph of a pixel font, at a `size` at which its squares are whole pixels.
pub fn fill(face: &Face, glyph: GlyphId, size: f32) -> Shape {
    let scale = size / f32::from(face.units_per_em());
    let advance = (f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * scale).round();
    let Some((outline, grid)) = trace(face, glyph, scale, Grid::on_corner) else {
        return Shape::blank(advance);
    };

    let mut opacities = Vec::new();
    for row in grid.inside(&outline).chunks(grid.width) {
        let row = &row[..grid.width - 1];
        opacities.extend(row.iter().map(|&is_inside| u8::from(is_inside) * u8::MAX));
    }
    // Some fonts lie half a pixel off, and all their letters must round the same way.
    let whole = |place: f32| (place + 0.25).round() as i32;
    Shape {
        image: Image::white(grid.width - 1, grid.height, &opacities),
        left: whole(grid.left),
        top: whole(grid.top),
        advance,
    }
}

/// A glyph's outline, and the grid that `lay` puts over its bounds. `None` if it draws nothing.
fn trace(
    face: &Face,
    glyph: GlyphId,
    scale: f32,
    lay: fn(ttf_parser::Rect, f32) -> Option<Grid>,
) -> Option<(Outline, Grid)> {
    let mut outline = Outline {
        scale,
        ..Outline::default()
    };
    let bounds = face.outline_glyph(glyph, &mut outline)?;
    Some((outline, lay(bounds, scale)?))
}

impl Grid {
    /// It starts at the glyph's own corner, and has a spare column for its right edge to fall in.
    fn on_corner(bounds: ttf_parser::Rect, scale: f32) -> Option<Self> {
        let left = f32::from(bounds.x_min) * scale;
        let top = f32::from(bounds.y_max) * -scale;
        let width = (f32::from(bounds.x_max) * scale - left).round() + 1.0;
        let height = (f32::from(bounds.y_min) * -scale - top).round();
        (width.max(height) <= LARGEST).then_some(Self {
            left,
            top,
            width: width as usize,
            height: height as usize,
        })
    }

    fn around(bounds: ttf_parser::Rect, scale: f32) -> Option<Self> {
        let left = (f32::from(bounds.x_min) * scale - SPREAD).floor();
        let top = (f32::from(bounds.y_max) * -scale - SPREAD).floor();
        let width = (f32::from(bounds.x_max) * scale + SPREAD).ceil() - left;
        let height = (f32::from(bounds.y_min) * -scale + SPREAD).ceil() - top;
        if width.max(height) > LARGEST {
            return None;
        }
        Some(Self {
            left,
            top,
            width: width as usize,
            height: height as usize,
        })
    }

    /// Whether each pixel's centre is in the letter: the outline winds around it.
    fn inside(&self, outline: &Outline) -> Vec<bool> {
        // Each holds the change of winding from the pixel on its left.
        let mut changes = vec![0; self.width * self.height];
        for &(from, to) in &outline.pieces {
            let way = if to.1 > from.1 { 1 } else { -1 };
            for row in self.rows(from.1.min(to.1), from.1.max(to.1)) {
                let y = self.top + row as f32 + 0.5;
                let x = from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1);
                let column = self.columns(x, x).start.min(self.width - 1);
                changes[row * self.width + column] += way;
            }
        }
        let mut inside = Vec::new();
        for row in changes.chunks(self.width) {
            let mut winding = 0;
            for change in row {
                winding += change;
                inside.push(winding != 0);
            }
        }
        inside
    }

    /// From each pixel's centre to the nearest edge, up to `SPREAD`.
    fn distances(&self, outline: &Outline, inside: &[bool]) -> Vec<f32> {
        let mut squares = vec![SPREAD * SPREAD; inside.len()];
        for &(from, to) in &outline.pieces {
            if self.is_buried(between(from, to, 0.5), inside) {
                continue;
            }
            let rows = self.rows(from.1.min(to.1) - SPREAD, from.1.max(to.1) + SPREAD);
            let columns = self.columns(from.0.min(to.0) - SPREAD, from.0.max(to.0) + SPREAD);
            for row in rows {
                for column in columns.clone() {
                    let centre = (self.left + column as f32 + 0.5, self.top + row as f32 + 0.5);
                    let nearest = &mut squares[row * self.width + column];
                    *nearest = nearest.min(squared_distance(centre, from, to));
                }
            }
        }
        squares.into_iter().map(f32::sqrt).collect()
    }

    /// Many fonts draw a letter as strokes that overlap. Where one runs inside another is no edge.
    fn is_buried(&self, (x, y): Point, inside: &[bool]) -> bool {
        self.rows(y - 1.0, y + 1.0).all(|row| {
            self.columns(x - 1.0, x + 1.0)
                .all(|column| inside[row * self.width + column])
        })
    }

    fn rows(&self, from: f32, to: f32) -> Range<usize> {
        centres(from - self.top, to - self.top, self.height)
    }

    fn columns(&self, from: f32, to: f32) -> Range<usize> {
        centres(from - self.left, to - self.left, self.width)
    }
}

/// The pixels, of `count`, whose centres are at or after `from` and before `to`.
fn centres(from: f32, to: f32, count: usize) -> Range<usize> {
    let first_after = |place: f32| ((place - 0.5).ceil() as usize).min(count);
    first_after(from)..first_after(to)
}

fn between(from: Point, to: Point, share: f32) -> Point {
    (
        from.0 + (to.0 - from.0) * share,
        from.1 + (to.1 - from.1) * share,
    )
}

fn squared_distance(point: Point, from: Point, to: Point) -> f32 {
    let (x, y) = (point.0 - from.0, point.1 - from.1);
    let (along_x, along_y) = (to.0 - from.0, to.1 - from.1);
    let share = (x * along_x + y * along_y) / (along_x * along_x + along_y * along_y);
    let share = share.clamp(0.0, 1.0);
    let (off_x, off_y) = (x - along_x * share, y - along_y * share);
    off_x * off_x + off_y * off_y
}

impl Outline {
    fn in_pixels(&self, x: f32, y: f32) -> Point {
        (x * self.scale, -y * self.scale)
    }

    /// In short pieces, so that the buried part of a stroke can be left out.
    fn draw_to(&mut self, to: Point) {
        const LONGEST_PIECE: f32 = 4.0;
        let from = self.pen;
        let length = (to.0 - from.0).abs().max((to.1 - from.1).abs());
        let count = (length.min(LARGEST) / LONGEST_PIECE).ceil() as usize;
        for piece in 1..=count {
            let end = if piece == count {
                to
            } else {
                between(from, to, piece as f32 / count as f32)
            };
            self.pieces.push((self.pen, end));
            self.pen = end;
        }
    }

    fn draw_curve(&mut self, to: Point, point_at: impl Fn(f32) -> Point) {
        for piece in 1..PIECES_A_CURVE {
            self.draw_to(point_at(piece as f32 / PIECES_A_CURVE as f32));
        }
        self.draw_to(to);
    }
}

fn on_parabola(from: Point, pull: Point, to: Point, share: f32) -> Point {
    between(between(from, pull, share), between(pull, to, share), share)
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.in_pixels(x, y);
        self.pen = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw_to(self.in_pixels(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let from = self.pen;
        let pull = self.in_pixels(x1, y1);
        let to = self.in_pixels(x, y);
        self.draw_curve(to, |share| on_parabola(from, pull, to, share));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let from = self.pen;
        let first = self.in_pixels(x1, y1);
        let second = self.in_pixels(x2, y2);
        let to = self.in_pixels(x, y);
        self.draw_curve(to, |share| {
            let early = on_parabola(from, first, second, share);
            let late = on_parabola(first, second, to, share);
            between(early, late, share)
        });
    }

    fn close(&mut self) {
        self.draw_to(self.start);
    }
}
