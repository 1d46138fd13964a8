//! Takes walls apart into the edges and convex shapes that are tested one at a time.

use super::contour::Edge;
use super::solid::MovingSolid;
use super::walls::{Part, Parts, Wall};
use crate::geometry::tolerances::FLUSH;
use crate::geometry::{Bounds, Shape};
use macroquad::math::{DVec2, Vec2};

pub(super) enum Form<'a> {
    Edge(Edge),
    Convex(&'a Shape),
}

pub(super) struct Piece<'a> {
    pub form: Form<'a>,
    pub wall: Wall,
    /// If it is one.
    pub solid: Option<&'a MovingSolid>,
}

impl Piece<'_> {
    pub fn shape(&self) -> Shape {
        match self.form {
            Form::Edge(edge) => Shape::segment(edge.from, edge.to),
            Form::Convex(shape) => *shape,
        }
    }

    pub fn is_one_way(&self) -> bool {
        matches!(self.form, Form::Edge(edge) if edge.is_one_way)
    }
}

/// Gives the pieces that a box may touch as it moves `by`. `each` answers with the share of the
/// move that still matters.
pub(super) fn along(
    walls: &dyn Parts,
    start: Bounds,
    by: DVec2,
    each: &mut dyn FnMut(&Piece) -> f64,
) {
    let ends = [start.min, start.max].map(|corner| (corner.as_dvec2() + by).as_vec2());
    let area = Bounds::of([start.min, start.max, ends[0], ends[1]]).grown(FLUSH);
    let mut limit = 1.0;
    walls.parts(area, &mut |part, wall| {
        let solid = None;
        let mut give = |form: Form, wall| each(&Piece { form, wall, solid });
        match part {
            Part::Tiles(tiles) => tiles.cells_along(start, by, |cell| {
                let wall = wall.in_cell(cell);
                tiles.edges(cell, area, |edge| limit = give(Form::Edge(edge), wall));
                limit
            }),
            Part::Drawn(contour) => contour.edges(area, |edge| {
                limit = give(Form::Edge(edge), wall);
            }),
            Part::Convex(shape) => limit = give(Form::Convex(shape), wall),
            Part::Solid(solid) => solid.as_a_piece(wall, |piece| limit = each(piece)),
        }
    });
}

/// Gives the ends of every edge that is in the area, and whether it is one-way.
pub(crate) fn edges_in(walls: &dyn Parts, area: Bounds, each: &mut dyn FnMut([Vec2; 2], bool)) {
    along(walls, area, DVec2::ZERO, &mut |piece| {
        match piece.form {
            Form::Edge(edge) => each([edge.from, edge.to], edge.is_one_way),
            Form::Convex(shape) => {
                for side in shape.outline().sides() {
                    each(side, false);
                }
            }
        }
        1.0
    });
}

/// Gives the centre and the radius of each arc that is truly round, and not made of edges.
pub(crate) fn round_corners_in(walls: &dyn Parts, area: Bounds, each: &mut dyn FnMut(Vec2, f32)) {
    walls.parts(area, &mut |part, _| {
        if let Part::Convex(shape) = part
            && shape.radius() > 0.0
        {
            for &corner in shape.corners() {
                each(corner, shape.radius());
            }
        }
    });
}

/// The first wall that the point is in.
pub(super) fn holding(walls: &dyn Parts, point: Vec2) -> Option<Wall> {
    let mut found = None;
    walls.parts(Bounds::around(point, Vec2::ZERO), &mut |part, wall| {
        let holder = match part {
            Part::Tiles(tiles) => tiles.cell_holding(point).map(|cell| wall.in_cell(cell)),
            Part::Convex(shape) => shape.contains(point).then_some(wall),
            Part::Drawn(contour) => contour.contains(point).then_some(wall),
            Part::Solid(solid) if solid.is_one_way => None,
            Part::Solid(solid) => solid.area().contains(point).then_some(wall),
        };
        found = found.or(holder);
    });
    found
}

impl MovingSolid {
    pub(super) fn as_a_piece(&self, wall: Wall, each: impl FnOnce(&Piece)) {
        let shape = Shape::rect(self.area());
        let form = match self.edges().next() {
            Some(top) if self.is_one_way => Form::Edge(top),
            _ => Form::Convex(&shape),
        };
        let solid = Some(self);
        each(&Piece { form, wall, solid });
    }
}
