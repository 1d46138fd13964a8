//! A body in the middle of its step, and its only way to move: straight across or straight up
//! and down, as far as the first wall. So nothing that is built on it can put a body inside one.

use super::probe::Probe;
use super::{Ground, X};
use crate::collision::contour::Edge;
use crate::collision::solid::MovingSolid;
use crate::collision::walls::{Part, Parts, Wall};
use crate::geometry::Bounds;
use crate::geometry::tolerances::{FLUSH, SEAM};
use macroquad::math::Vec2;

#[derive(Clone, Copy)]
pub struct Walker<'a> {
    pub walls: &'a dyn Parts,
    pub centre: Vec2,
    pub half: Vec2,
    pub step_height: f32,
    pub steps_between_cells: bool,
    pub max_slope: f32,
    pub is_climbing: bool,
    pub passes_one_way: bool,
    pub solids: Solids,
}

/// The moving solids that stop a walker.
#[derive(Clone, Copy)]
pub enum Solids {
    All,
    /// All, in the places that they had before this step.
    AsTheyWere,
    AllBut(MovingSolid),
    None,
}

#[derive(Clone, Copy)]
pub struct Stop {
    /// Where the body's centre stops, along the axis.
    pub place: f32,
    /// Against a corner of the wall, it is that of the body's own side.
    pub normal: Vec2,
    /// What its feet must rise above to get past, going across.
    pub top: f32,
    /// Where the wall begins and ends on the other axis.
    pub span: [f32; 2],
    /// The side of a whole cell, or a plank as wide as one.
    pub is_a_cell: bool,
    pub is_one_way: bool,
    pub solid: Option<MovingSolid>,
    pub wall: Wall,
}

impl Stop {
    pub fn ground(self) -> Ground {
        Ground {
            normal: self.normal,
            velocity: self.solid.map_or(Vec2::ZERO, |solid| solid.travel),
            wall: self.wall,
        }
    }

    /// Its rise over its run.
    pub fn slope(&self) -> f32 {
        self.normal.x.abs() / self.normal.y.abs()
    }

    pub fn is_steeper_than(&self, slope: f32) -> bool {
        // The margin is for one that was drawn at exactly that slope.
        self.slope() > slope + 0.001
    }
}

impl Walker<'_> {
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.centre, self.half)
    }

    pub fn feet(&self) -> f32 {
        self.centre.y + self.half.y
    }

    /// Moves its centre to `goal`, or as near as it can.
    pub fn move_along(&mut self, axis: usize, goal: f32) -> Option<Stop> {
        let stop = self.stop_before(axis, goal);
        self.centre[axis] = stop.map_or(goal, |stop| stop.place);
        stop
    }

    /// What it would meet within `distance`, which is negative for left or up.
    pub fn look(&self, axis: usize, distance: f32) -> Option<Stop> {
        self.stop_before(axis, self.centre[axis] + distance)
    }

    /// How far it can go across, up to `distance`.
    pub fn room(&self, distance: f32) -> f32 {
        match self.look(X, distance) {
            Some(stop) => (stop.place - self.centre.x).abs(),
            None => distance.abs(),
        }
    }

    pub fn stop_before(&self, axis: usize, goal: f32) -> Option<Stop> {
        let mut by = Vec2::ZERO;
        by[axis] = goal - self.centre[axis];
        if by == Vec2::ZERO || !by.is_finite() {
            return None;
        }
        let mut probe = Probe::new(self, axis, by[axis]);
        let area = self.bounds().swept(by).grown(FLUSH * 2.0);
        self.walls.parts(area, &mut |part, wall| {
            if let Part::Tiles(tiles) = part {
                probe.meet_cells(tiles, wall);
            }
            self.edges(&part, wall, area, &mut |edge, wall, solid| {
                probe.meet_edge(edge, wall, solid);
            });
        });
        probe.stop()
    }

    /// Whether another one-way slope rises from the top of this one, the same way.
    pub fn slope_goes_on(&self, top: Vec2, normal: Vec2) -> bool {
        let area = Bounds::around(top, Vec2::splat(SEAM));
        let mut goes_on = false;
        self.walls.parts(area, &mut |part, wall| {
            self.edges(&part, wall, area, &mut |edge, _, _| {
                let rises_higher = edge.bounds().min.y < top.y - SEAM;
                goes_on |= edge.is_one_way && rises_higher && edge.normal().x * normal.x > 0.0;
            });
        });
        goes_on
    }

    /// All of a part but its whole cells.
    fn edges(
        &self,
        part: &Part,
        wall: Wall,
        area: Bounds,
        each: &mut dyn FnMut(Edge, Wall, Option<MovingSolid>),
    ) {
        match *part {
            Part::Tiles(tiles) => tiles.drawn_edges_in(area, |edge, cell| {
                each(edge, wall.in_cell(cell), None);
            }),
            Part::Drawn(contour) => contour.edges(area, |edge| each(edge, wall, None)),
            Part::Convex(shape) => {
                for side in shape.outline().sides() {
                    each(Edge::solid(side), wall, None);
                }
                if let [from, to] = *shape.corners() {
                    for cap in Edge::caps([from, to], [from, to]) {
                        each(cap, wall, None);
                    }
                }
            }
            Part::Solid(&solid) => {
                let placed = match self.solids {
                    Solids::None => return,
                    Solids::AllBut(passed) if passed == solid => return,
                    Solids::AsTheyWere => solid.before(),
                    _ => solid,
                };
                for edge in placed.edges() {
                    each(edge, wall, Some(solid));
                }
            }
        }
    }
}
