//! A shape that was drawn in the editor, as the edges that stop things.
//!
//! An edge stops only what comes from outside. So a shape may be concave, and whatever begins
//! inside one can move out.

use crate::geometry::Bounds;
use crate::geometry::tolerances::SKIN;
use crate::kernel::rotated;
use crate::tilemap::{ObjectShape, Place, TileShape};
use macroquad::math::{Vec2, vec2};

/// The sine of each eighth of a right angle.
const SINES: [f32; 9] = [
    0.0,
    0.195_090_32,
    0.382_683_43,
    0.555_570_24,
    std::f32::consts::FRAC_1_SQRT_2,
    0.831_469_6,
    0.923_879_5,
    0.980_785_25,
    1.0,
];
const UNIT_SQUARE: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// It runs clockwise round what it belongs to.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub from: Vec2,
    pub to: Vec2,
    pub is_one_way: bool,
}

impl Edge {
    pub fn solid([from, to]: [Vec2; 2]) -> Self {
        Self {
            from,
            to,
            is_one_way: false,
        }
    }

    /// Those of a box, from its top.
    pub fn round(area: Bounds) -> [Self; 4] {
        let Bounds { min, max } = area;
        let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y)];
        [0, 1, 2, 3].map(|side| Self::solid([corners[side], corners[(side + 1) % 4]]))
    }

    /// A tiny one across each end of an open line, for what meets the line end on.
    pub fn caps(first: [Vec2; 2], last: [Vec2; 2]) -> [Self; 2] {
        [[first[1], first[0]], last].map(|[before, end]| {
            let aside = (end - before).normalize_or_zero().perp() * SKIN / 2.0;
            Self::solid([end - aside, end + aside])
        })
    }

    /// A one-way wall has only the edges that face upwards.
    pub fn one_way_if(mut self, is_one_way: bool) -> Option<Self> {
        self.is_one_way = is_one_way;
        (!is_one_way || self.to.x > self.from.x).then_some(self)
    }

    /// Zero if it has no length.
    pub fn normal(&self) -> Vec2 {
        -(self.to - self.from).normalize_or_zero().perp()
    }

    pub fn bounds(&self) -> Bounds {
        Bounds {
            min: self.from.min(self.to),
            max: self.from.max(self.to),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Contour {
    points: Points,
    is_closed: bool,
}

#[derive(Clone, Copy)]
enum Points {
    Tile(TileShape),
    Listed(&'static [Vec2]),
    Box([Vec2; 4]),
    /// A box with round corners.
    Rounded {
        corner: Vec2,
        /// The two that begin at that corner.
        sides: [Vec2; 2],
        /// As a share of each of those.
        radii: Vec2,
    },
}

impl Contour {
    pub(super) fn of_a_tile(shape: TileShape) -> Self {
        Self::new(shape.kind(), Points::Tile(shape))
    }

    pub(super) fn of_a_place(place: &Place) -> Self {
        if matches!(place.shape, ObjectShape::Polygon | ObjectShape::Polyline) {
            return Self::new(place.shape, Points::Listed(place.points));
        }
        let turn = rotated(Vec2::X, place.rotation);
        let corners = UNIT_SQUARE.map(|corner| {
            let unturned = place.area.point() + corner * place.area.size();
            place.at + turn.rotate(unturned - place.at)
        });
        Self::new(place.shape, Points::Box(corners))
    }

    /// Those that are in the area. Each side of an open line is an edge.
    pub(super) fn edges(&self, area: Bounds, mut each: impl FnMut(Edge)) {
        let mut is_clockwise = None;
        for [from, to] in self.sides() {
            let edge = Edge::solid([from, to]);
            if from == to || !edge.bounds().meets(&area) {
                continue;
            }
            let is_clockwise = *is_clockwise.get_or_insert_with(|| self.is_clockwise());
            if is_clockwise || !self.is_closed {
                each(edge);
            }
            if !is_clockwise || !self.is_closed {
                each(Edge::solid([to, from]));
            }
        }
        if !self.is_closed
            && let Some((first, last)) = self.sides().next().zip(self.sides().last())
        {
            let caps = Edge::caps(first, last).into_iter();
            caps.filter(|cap| cap.bounds().meets(&area)).for_each(each);
        }
    }

    pub(super) fn contains(&self, point: Vec2) -> bool {
        let is_to_the_left = |&[from, to]: &[Vec2; 2]| {
            if (from.y <= point.y) == (to.y <= point.y) {
                return false;
            }
            from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y) <= point.x
        };
        self.is_closed && self.sides().filter(is_to_the_left).count() % 2 == 1
    }

    /// `points` are a round shape's box.
    fn new(kind: ObjectShape, points: Points) -> Self {
        let rounded = |radii: fn(Vec2) -> Vec2| {
            let corner = points.get(0);
            let sides = [points.get(1) - corner, points.get(3) - corner];
            let size = Vec2::from(sides.map(Vec2::length));
            Points::Rounded {
                corner,
                sides,
                radii: radii(size),
            }
        };
        let points = match kind {
            ObjectShape::Ellipse => rounded(|_| Vec2::splat(0.5)),
            ObjectShape::Capsule => rounded(|size| size.min_element() / 2.0 / size),
            ObjectShape::Point => Points::Listed(&[]),
            _ => points,
        };
        let is_closed = kind != ObjectShape::Polyline;
        Self { points, is_closed }
    }

    fn sides(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let count = self.points.count();
        let sides = count.saturating_sub(usize::from(!self.is_closed));
        (0..sides).map(move |side| [side, (side + 1) % count].map(|end| self.points.get(end)))
    }

    fn is_clockwise(&self) -> bool {
        // From its own first point, or the sum would be lost in rounding far from (0, 0).
        let first = self.points.get(0);
        let areas = self
            .sides()
            .map(|[from, to]| (from - first).perp_dot(to - first));
        areas.sum::<f32>() >= 0.0
    }
}

impl Points {
    fn count(&self) -> usize {
        match self {
            Self::Tile(shape) => shape.point_count(),
            Self::Listed(points) => points.len(),
            Self::Box(corners) => corners.len(),
            Self::Rounded { .. } => SINES.len() * 4,
        }
    }

    fn get(&self, index: usize) -> Vec2 {
        match *self {
            Self::Tile(shape) => shape.point(index),
            Self::Listed(points) => points[index],
            Self::Box(corners) => corners[index],
            Self::Rounded {
                corner,
                sides,
                radii,
            } => {
                let quarter = index / SINES.len();
                let notch = index % SINES.len();
                let quarter_turns = [Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y][quarter];
                let outward = quarter_turns.rotate(vec2(SINES[8 - notch], SINES[notch]));
                let centre = radii + UNIT_SQUARE[quarter] * (1.0 - radii * 2.0);
                let share = centre + outward * radii;
                corner + sides[0] * share.x + sides[1] * share.y
            }
        }
    }
}
