//! Rectangles, lines, circles and polygons. They are cut from the atlas's white pixel, so unlike
//! macroquad's they do not break the batch. In a smooth game their edges are soft.

use super::Canvas;
use super::maths::nearest;
use super::piece::{Piece, Source};
use crate::geometry::Shape;
use crate::pack::{meta, pack};
use earcut::Earcut;
use macroquad::prelude::{Color, Rect, Vec2, vec2};
use std::f32::consts::TAU;

/// Enough for a circle that fills a 4K screen.
const MOST_SIDES: f32 = 256.0;

/// Cuts polygons into triangles.
#[derive(Default)]
pub(super) struct Cutter {
    earcut: Earcut<f32>,
    /// Three places among the corners for each triangle.
    triangles: Vec<usize>,
}

impl Canvas {
    /// A filled rectangle.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        let mut corner = rect.point();
        let mut size = rect.size();
        if !meta().smooth {
            corner += self.view.steadied(rect.center()) - rect.center();
            corner = corner.round();
            size = size.round();
        }
        self.block(corner, corner + size, color);
    }

    /// The edge of a rectangle, `width` thick on its inside.
    pub fn rect_outline(&mut self, rect: Rect, width: f32, color: Color) {
        let Rect { x, y, w, h } = rect;
        let width = width.min(w.min(h) / 2.0);
        let side = h - width * 2.0;
        self.rect(Rect::new(x, y, w, width), color);
        self.rect(Rect::new(x, y + h - width, w, width), color);
        self.rect(Rect::new(x, y + width, width, side), color);
        self.rect(Rect::new(x + w - width, y + width, width, side), color);
    }

    /// A straight line. In pixel art, one that is a pixel wide covers the pixels of both its ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        if !meta().smooth && width == 1.0 {
            return self.pixel_line(nearest(from), nearest(to), color);
        }
        let aside = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.convex(&[from - aside, to - aside, to + aside, from + aside], color);
    }

    /// A filled circle.
    pub fn circle(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.ring(centre, radius, radius, color);
    }

    /// The edge of a circle, `width` thick on its inside.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        if radius <= 0.0 || width <= 0.0 {
            return;
        }
        // In pixel art it keeps one shape as it moves.
        let centre = if meta().smooth {
            centre
        } else {
            nearest(centre)
        };
        let hole = (radius - width).max(0.0);
        for [from, to] in self.sides(radius) {
            let rim = [centre + from * radius, centre + to * radius];
            let inner = [centre + to * hole, centre + from * hole];
            self.patch([rim[0], rim[1], inner[0], inner[1]], [color; 2]);
            self.soften(rim[0], rim[1], color);
            if hole > 0.0 {
                self.soften(inner[0], inner[1], color);
            }
        }
    }

    /// A filled shape with these corners, in either order. It may be concave, but its sides
    /// must not cross.
    pub fn polygon(&mut self, corners: &[Vec2], color: Color) {
        self.soften_all(corners, color);
        let mut cutter = std::mem::take(&mut self.cutter);
        let points = corners.iter().map(|corner| corner.to_array());
        cutter.earcut.earcut(points, &[], &mut cutter.triangles);
        for &[a, b, c] in cutter.triangles.as_chunks().0 {
            self.patch([a, b, c, c].map(|index| corners[index]), [color; 2]);
        }
        self.cutter = cutter;
    }

    /// One of the rules' shapes, filled. A segment is a line one pixel wide.
    pub fn shape(&mut self, shape: Shape, color: Color) {
        match *shape.corners() {
            [] => {}
            [centre] => self.circle(centre, shape.radius(), color),
            [from, to] if shape.radius() == 0.0 => self.line(from, to, 1.0, color),
            _ => self.polygon(shape.outline().points(), color),
        }
    }

    /// A rectangle whose colour goes from `top` to `bottom`, such as a sky.
    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
        let corners = corners.map(|corner| area.point() + corner * area.size());
        self.patch(corners, [top, bottom]);
    }

    /// A filled rectangle with round corners. In pixel art, a radius of 1 leaves out its corner pixels.
    pub fn rounded_rect(&mut self, area: Rect, radius: f32, color: Color) {
        const SIDES_A_CORNER: usize = 6;
        const POINTS: usize = SIDES_A_CORNER + 1;
        if !meta().smooth && radius == 1.0 {
            let Rect { x, y, w, h } = area;
            // No pixel is covered twice, as the colour may be translucent.
            self.rect(Rect::new(x + 1.0, y, w - 2.0, h), color);
            for side in [x, x + w.round() - 1.0] {
                self.rect(Rect::new(side, y + 1.0, 1.0, h - 2.0), color);
            }
            return;
        }
        let half = area.size() / 2.0;
        let radius = radius.min(half.min_element());
        let outline: [Vec2; POINTS * 4] = std::array::from_fn(|index| {
            let quarter = (index / POINTS) as f32;
            let along = (index % POINTS) as f32 / SIDES_A_CORNER as f32;
            let side = Vec2::from_angle((quarter + 0.5) * TAU / 4.0).signum();
            let outward = Vec2::from_angle((quarter + along) * TAU / 4.0);
            area.center() + side * (half - radius) + outward * radius
        });
        self.convex(&outline, color);
    }

    pub(super) fn block(&mut self, from: Vec2, to: Vec2, color: Color) {
        self.put(Piece::upright(white(), from, to, color.into()));
    }

    /// A band one pixel thick across the line's longer way, so that it has no gaps or doubles.
    fn pixel_line(&mut self, from: Vec2, to: Vec2, color: Color) {
        let reach = (to - from).abs();
        let length = reach.max_element();
        let half_a_step = if length == 0.0 {
            vec2(0.5, 0.0)
        } else {
            (to - from) / length / 2.0
        };
        let aside = if reach.x >= reach.y { Vec2::Y } else { Vec2::X } / 2.0;
        let from = from + 0.5 - half_a_step;
        let to = to + 0.5 + half_a_step;
        let corners = [from - aside, to - aside, to + aside, from + aside];
        self.patch(corners, [color; 2]);
    }

    /// The directions to the two ends of each side of a circle, clockwise.
    fn sides(&self, radius: f32) -> impl Iterator<Item = [Vec2; 2]> + use<> {
        // No side is then more than a tenth of a pixel from the true circle.
        let wanted = 7.0 * (radius * self.magnification()).sqrt();
        let count = (wanted.clamp(16.0, MOST_SIDES) as u32).next_multiple_of(8);
        let towards =
            move |corner: u32| Vec2::from_angle((corner % count) as f32 / count as f32 * TAU);
        (0..count).map(move |side| [towards(side), towards(side + 1)])
    }

    /// An even number of corners, clockwise.
    fn convex(&mut self, corners: &[Vec2], color: Color) {
        for next in (1..corners.len() - 2).step_by(2) {
            let fan = [0, next, next + 1, next + 2].map(|index| corners[index]);
            self.patch(fan, [color; 2]);
        }
        self.soften_all(corners, color);
    }

    fn soften_all(&mut self, corners: &[Vec2], color: Color) {
        let next = corners.iter().cycle().skip(1);
        let sides = corners.iter().zip(next).map(|(&from, &to)| (from, to));
        let is_clockwise = sides
            .clone()
            .map(|(from, to)| from.perp_dot(to))
            .sum::<f32>()
            >= 0.0;
        for (from, to) in sides {
            if is_clockwise {
                self.soften(from, to, color);
            } else {
                self.soften(to, from, color);
            }
        }
    }

    /// Fades a clockwise side out over one pixel of the window.
    fn soften(&mut self, from: Vec2, to: Vec2, color: Color) {
        if meta().smooth {
            let outward = -(to - from).normalize_or_zero().perp() / self.magnification();
            let clear = color.with_alpha(0.0);
            let corners = [from, to, to + outward, from + outward];
            self.patch(corners, [color, clear]);
        }
    }

    /// The colours are of the first two corners, and of the last two.
    fn patch(&mut self, corners: [Vec2; 4], colors: [Color; 2]) {
        let mut piece = Piece::upright(white(), Vec2::ZERO, Vec2::ZERO, [0; 4]);
        piece.quad.corners = corners;
        piece.quad.colors = colors.map(Into::into);
        self.put(piece);
    }
}

/// In a smooth game only its middle, or a thin shape would read the page's smallest copies.
fn white() -> Source {
    let region = pack().white_pixel;
    if meta().smooth {
        let middle = region.size() / 2.0;
        return Source::part_of(region, Rect::new(middle.x, middle.y, 0.0, 0.0));
    }
    region.into()
}
