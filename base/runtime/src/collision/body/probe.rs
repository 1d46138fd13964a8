//! Finds the first of the cells and edges that stops a walker's straight move.

use super::walker::{Stop, Walker};
use super::{FASTEST, X, Y};
use crate::collision::cells::{Fill, Tiles};
use crate::collision::contour::Edge;
use crate::collision::solid::MovingSolid;
use crate::collision::walls::Wall;
use crate::geometry::Bounds;
use crate::geometry::tolerances::{FLUSH, SEAM, SKIN};
use crate::tilemap::floor;
use macroquad::math::{IVec2, Vec2};

pub struct Probe<'a> {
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

/// The first point of an edge that the body's front would meet.
struct Meeting {
    /// Where the body's centre is then, along the axis.
    place: f32,
    /// How far that is. It is negative if the body is past it.
    distance: f32,
    /// The edge's end that is nearer.
    end: Vec2,
    /// How far the point is from the body's corner that faces the edge.
    from_corner: f32,
}

impl Meeting {
    /// If not, an end of the edge meets a side of the body.
    fn is_on_its_face(&self) -> bool {
        self.from_corner <= FLUSH
    }
}

impl<'a> Probe<'a> {
    pub fn new(walker: &'a Walker<'a>, axis: usize, distance: f32) -> Self {
        Self {
            walker,
            axis,
            way: if distance > 0.0 { 1.0 } else { -1.0 },
            reach: distance.abs(),
            nearest: 0.0,
            best: None,
        }
    }

    pub fn stop(&self) -> Option<Stop> {
        let (_, stop) = self.best?;
        let place = self.nearest;
        Some(Stop { place, ..stop })
    }

    /// A whole cell's stop comes from its grid line, so the body lies exactly flush.
    pub fn meet_cells(&mut self, tiles: &Tiles, wall: Wall) {
        let Self { axis, way, .. } = *self;
        let half = self.walker.half;
        let other = 1 - axis;
        let origin = tiles.layout.origin;
        let size = tiles.layout.cell_size;
        let centre = self.walker.centre - origin;

        let cell_at = |place: f32| floor((place / size[other]).into());
        let breadth = (half[other] - SKIN).clamp(0.0, size[other] * FASTEST);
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
                        is_one_way: fill == Fill::TopEdge,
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

    pub fn meet_edge(&mut self, drawn: Edge, wall: Wall, solid: Option<MovingSolid>) {
        if drawn.normal()[self.axis] * self.way >= 0.0 {
            return;
        }
        let edge = self.squared_off(drawn).unwrap_or(drawn);
        let Some(meeting) = self.meeting(edge) else {
            return;
        };
        if meeting.distance >= self.reach || self.is_in(edge, &meeting) {
            return;
        }
        if edge.is_one_way && !self.is_held_by_one_way(edge, &meeting) {
            return;
        }

        let Bounds { min, max } = edge.bounds();
        let mut stop = Stop {
            place: meeting.place,
            normal: edge.normal(),
            top: min.y,
            span: [min[1 - self.axis], max[1 - self.axis]],
            is_a_cell: false,
            is_one_way: edge.is_one_way,
            solid,
            wall,
        };
        if meeting.distance < 0.0 {
            stop.place = self.walker.centre[self.axis];
        }
        if !meeting.is_on_its_face() {
            if stop.normal.y < 0.0 {
                stop.top = meeting.end.y;
            }
            stop.normal = self.head_on();
        }
        self.offer(stop);
    }

    fn offer(&mut self, stop: Stop) {
        let Walker { centre, half, .. } = *self.walker;
        if self.best.is_none() || stop.place * self.way < self.nearest * self.way {
            self.nearest = stop.place;
        }

        // Of walls that it meets together, the flattest counts, and then the most central.
        let distance = (stop.place - centre[self.axis]) * self.way;
        let for_its_tilt = stop.normal.x.abs() * FLUSH * 2.0;
        let middle = centre[1 - self.axis];
        let aside = (stop.span[0] - middle).max(middle - stop.span[1]).max(0.0);
        let for_being_aside = aside / (half[1 - self.axis] + 1.0) * SKIN;
        let rank = distance + for_its_tilt + for_being_aside;
        if self.best.is_none_or(|(best, _)| rank < best) {
            self.best = Some((rank, stop));
        }
    }

    /// A side that was meant to be upright, and is out by less than a seam, is met as the box round
    /// it. Otherwise each would be a sliver of cliff in the ground. `None` for any other edge.
    fn squared_off(&self, edge: Edge) -> Option<Edge> {
        let size = edge.bounds().size();
        if size.x == 0.0 || size.x > SEAM || size.y <= size.x * 4.0 || edge.is_one_way {
            return None;
        }
        let mut sides = Edge::round(edge.bounds()).into_iter();
        let side = sides.find(|side| side.normal().dot(self.head_on()) > 0.5)?;
        // A body that was put in that box is still outside the edge itself.
        let is_in_the_box = self.meeting(side).is_some_and(|own| own.distance < -FLUSH);
        (!is_in_the_box).then_some(side)
    }

    /// `None` if the body would pass beside the edge, or has left it behind.
    fn meeting(&self, edge: Edge) -> Option<Meeting> {
        let Self { axis, way, .. } = *self;
        let other = 1 - axis;
        let centre = self.walker.centre;
        let Bounds { min, max } = Bounds::around(centre, self.half());
        let (near, far) = if edge.from[axis] * way <= edge.to[axis] * way {
            (edge.from, edge.to)
        } else {
            (edge.to, edge.from)
        };
        let is_in_line = near[other].max(far[other]) > min[other] + SKIN
            && near[other].min(far[other]) < max[other] - SKIN;
        let is_behind = (far[axis] - centre[axis]) * way <= SKIN - self.half()[axis];
        if !is_in_line || is_behind {
            return None;
        }

        let across = near[other].max(min[other]).min(max[other]);
        let share = (across - near[other]) / (far[other] - near[other]);
        let place = near[axis] + (far[axis] - near[axis]) * share - self.half()[axis] * way;
        let tilt = edge.normal()[other];
        let corner = if tilt < 0.0 { max[other] } else { min[other] };
        place.is_finite().then_some(Meeting {
            place,
            distance: (place - centre[axis]) * way,
            end: near,
            from_corner: if tilt == 0.0 {
                0.0
            } else {
                (across - corner).abs()
            },
        })
    }

    /// On a gentle slope, an overlap that is only rounding is a long way along the axis.
    fn is_in(&self, edge: Edge, meeting: &Meeting) -> bool {
        let normal = edge.normal();
        let depth = self.half().dot(normal.abs()) - (self.walker.centre - meeting.end).dot(normal);
        meeting.distance < -FLUSH && depth > FLUSH
    }

    fn is_held_by_one_way(&self, edge: Edge, meeting: &Meeting) -> bool {
        if self.walker.passes_one_way {
            false
        } else if meeting.is_on_its_face() {
            true
        } else if self.axis == X {
            // Only its feet walk onto a slope.
            meeting.from_corner <= SEAM
        } else {
            // A body that is part of the way through a long slope must not land on a seam.
            !self.walker.slope_goes_on(meeting.end, edge.normal())
        }
    }

    /// A body with no size could slip through the point where two edges meet.
    fn half(&self) -> Vec2 {
        self.walker.half.max(Vec2::splat(FLUSH))
    }

    fn head_on(&self) -> Vec2 {
        let mut normal = Vec2::ZERO;
        normal[self.axis] = -self.way;
        normal
    }
}
