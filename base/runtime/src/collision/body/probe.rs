//! What stops a box that moves straight across or straight down.

use super::{FASTEST, Ground, X, Y};
use crate::collision::contour::Edge;
use crate::collision::solid::MovingSolid;
use crate::collision::tiles::{Fill, Tiles};
use crate::collision::walls::{Part, Parts, Wall};
use crate::geometry::{Bounds, SKIN};
use macroquad::math::{IVec2, Vec2};

/// As far as this from a wall, on either side, counts as touching it.
pub const TOUCHING: f32 = SKIN * 2.0;
/// Shapes that are drawn by hand miss each other at a seam by up to this.
pub const SEAM: f32 = 1.0;

/// A body in the middle of its step.
#[derive(Clone, Copy)]
pub struct Walker<'a> {
    pub walls: &'a dyn Parts,
    pub centre: Vec2,
    pub half: Vec2,
    pub step_height: Option<f32>,
    pub max_slope: f32,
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
    /// What it must rise above to get past, going across.
    pub top: f32,
    /// Where the wall begins and ends on the other axis.
    pub span: [f32; 2],
    /// The side of a whole cell, or a plank as wide as one.
    pub is_a_cell: bool,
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

    pub fn stop_before(&self, axis: usize, goal: f32) -> Option<Stop> {
        let distance = goal - self.centre[axis];
        if distance == 0.0 || !distance.is_finite() {
            return None;
        }
        let mut probe = Probe {
            walker: self,
            axis,
            way: if distance > 0.0 { 1.0 } else { -1.0 },
            reach: distance.abs(),
            nearest: goal,
            best: None,
        };
        let mut by = Vec2::ZERO;
        by[axis] = distance;
        let area = self.bounds().swept(by).grown(TOUCHING * 2.0);
        self.walls.parts(area, &mut |part, wall| {
            if let Part::Tiles(tiles) = part {
                probe.meet_cells(tiles, wall);
            }
            self.edges(&part, wall, area, &mut |edge, wall, solid| {
                probe.meet_edge(edge, wall, solid);
            });
        });
        let (_, stop) = probe.best?;
        let place = probe.nearest;
        Some(Stop { place, ..stop })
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
            }
            Part::Solid(&solid) => {
                let placed = match self.solids {
                    Solids::None => return,
                    Solids::AllBut(passed) if passed == solid => return,
                    Solids::AsTheyWere => solid.before(),
                    _ => solid,
                };
                for edge in Edge::round(placed.bounds()) {
                    if let Some(edge) = edge.one_way_if(solid.is_one_way) {
                        each(edge, wall, Some(solid));
                    }
                }
            }
        }
    }

    /// Whether another one-way slope rises from the top of this one, the same way.
    fn slope_goes_on(&self, top: Vec2, normal: Vec2) -> bool {
        let area = Bounds::around(top, Vec2::splat(SEAM));
        let mut goes_on = false;
        self.walls.parts(area, &mut |part, wall| {
            self.edges(&part, wall, area, &mut |edge, _, _| {
                let rises_higher = edge.from.y.min(edge.to.y) < top.y - SEAM;
                goes_on |= edge.is_one_way && rises_higher && edge.normal().x * normal.x > 0.0;
            });
        });
        goes_on
    }
}

struct Probe<'a> {
    walker: &'a Walker<'a>,
    axis: usize,
    /// 1 or -1.
    way: f32,
    reach: f32,
    /// The first place where anything stops it.
    nearest: f32,
    /// What to report of those that stop it there, with its rank. Lower is better.
    best: Option<(f32, Stop)>,
}

impl Probe<'_> {
    /// Of walls that it meets together, ground counts before a cliff, and then the most central.
    fn offer(&mut self, stop: Stop) {
        let Walker { centre, half, .. } = *self.walker;
        let other = 1 - self.axis;
        if self.best.is_none() || stop.place * self.way < self.nearest * self.way {
            self.nearest = stop.place;
        }
        let aside = (centre[other].max(stop.span[0]).min(stop.span[1]) - centre[other]).abs();
        let rank = (stop.place - centre[self.axis]) * self.way
            + stop.normal.x.abs() * TOUCHING * 2.0
            + aside / (half[other] + 1.0) * SKIN;
        if self.best.is_none_or(|(best, _)| rank < best) {
            self.best = Some((rank, stop));
        }
    }

    /// Whole cells are counted off, where edges are measured, so that a body lies exactly flush.
    fn meet_cells(&mut self, tiles: &Tiles, wall: Wall) {
        let Self { axis, way, .. } = *self;
        let Walker { half, .. } = *self.walker;
        let other = 1 - axis;
        let origin = tiles.layout.origin;
        let size = tiles.layout.cell_size;
        let centre = self.walker.centre - origin;

        let cell_at = |place: f32| (place / size[other]).floor() as i32;
        let breadth = (half[other] - SKIN)
            .min(size[other].abs() * FASTEST)
            .max(0.0);
        let besides = cell_at(centre[other] - breadth)..=cell_at(centre[other] + breadth);
        let lands = axis == Y && way > 0.0 && !self.walker.passes_one_way;

        // Mirrored when it goes backwards, so that one sum serves for both ways.
        let front = centre[axis] * way + half[axis];
        let first_line = ((front - SKIN) / size[axis]).ceil();
        for line in (0..FASTEST as u32).map(|further| first_line + further as f32) {
            if line * size[axis] >= front + self.reach {
                return;
            }
            let mut is_stopped = false;
            let mut cell = IVec2::ZERO;
            cell[axis] = if way > 0.0 { line } else { -line - 1.0 } as i32;
            for beside in besides.clone() {
                cell[other] = beside;
                let fill = tiles.fill(cell);
                if fill == Fill::Whole || (fill == Fill::TopEdge && lands) {
                    let corner = tiles.layout.corner(cell);
                    is_stopped = true;
                    self.offer(Stop {
                        place: origin[axis] + (line * size[axis] - half[axis]) * way,
                        normal: self.head_on(),
                        top: corner.y,
                        span: [corner[other], corner[other] + size[other]],
                        is_a_cell: true,
                        solid: None,
                        wall: wall.in_cell(cell),
                    });
                }
            }
            if is_stopped {
                return;
            }
        }
    }

    fn meet_edge(&mut self, edge: Edge, wall: Wall, solid: Option<MovingSolid>) {
        let Self { axis, way, .. } = *self;
        let other = 1 - axis;
        let centre = self.walker.centre;
        // A body with no size could slip through the point where two edges meet.
        let half = self.walker.half.max(Vec2::splat(TOUCHING));
        let normal = edge.normal();
        let Bounds { min, max } = edge.bounds();
        let [low, high] = [centre[other] - half[other], centre[other] + half[other]];
        let is_beside = max[other] <= low + SKIN || min[other] >= high - SKIN;
        if is_beside || normal[axis] * way >= 0.0 {
            return;
        }

        // The first point of the edge that the body's front would meet.
        let (near, far) = if edge.from[axis] * way <= edge.to[axis] * way {
            (edge.from, edge.to)
        } else {
            (edge.to, edge.from)
        };
        let across = near[other].max(low).min(high);
        let share = (across - near[other]) / (far[other] - near[other]);
        let place = near[axis] + (far[axis] - near[axis]) * share - half[axis] * way;
        let distance = (place - centre[axis]) * way;

        let depth_in_its_line = half.dot(normal.abs()) - (centre - near).dot(normal);
        let is_in_it = distance < -TOUCHING && depth_in_its_line > TOUCHING;
        let is_past_it = (far[axis] - centre[axis]) * way <= SKIN - half[axis];
        if distance >= self.reach || distance.is_nan() || is_in_it || is_past_it {
            return;
        }

        // Unless a corner of the body meets the edge, an end of the edge meets the body.
        let corner = if normal[other] < 0.0 { high } else { low };
        let from_corner = (across - corner).abs();
        let meets_its_face = from_corner <= TOUCHING || normal[other] == 0.0;
        if edge.is_one_way && !self.is_held_by_one_way(meets_its_face, from_corner, near, normal) {
            return;
        }
        let meets_its_foot = !meets_its_face && normal.y < 0.0;
        self.offer(Stop {
            place: if distance > 0.0 { place } else { centre[axis] },
            normal: if meets_its_face {
                normal
            } else {
                self.head_on()
            },
            top: if meets_its_foot { near.y } else { min.y },
            span: [min[other], max[other]],
            is_a_cell: false,
            solid,
            wall,
        });
    }

    fn is_held_by_one_way(&self, on_face: bool, from_corner: f32, end: Vec2, normal: Vec2) -> bool {
        if self.walker.passes_one_way {
            false
        } else if on_face {
            true
        } else if self.axis == X {
            // Only its feet walk onto a slope.
            from_corner <= SEAM
        } else {
            // A body that is part of the way through a long slope must not land on a seam.
            !self.walker.slope_goes_on(end, normal)
        }
    }

    fn head_on(&self) -> Vec2 {
        let mut normal = Vec2::ZERO;
        normal[self.axis] = -self.way;
        normal
    }
}
