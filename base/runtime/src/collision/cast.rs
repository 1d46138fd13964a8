//! Finds the first wall that a ray or a moving shape meets.

use super::contour::Edge;
use super::pieces::{self, Form, Piece};
use super::solid::MovingSolid;
use super::walls::{Parts, Wall, Walls};
use crate::geometry::tolerances::{FLUSH, SKIN};
use crate::geometry::{Difference, Shape, Touch};
use macroquad::math::{DVec2, Vec2, vec2};

/// A one-way wall holds only what meets it with a normal that points up by this much.
const LEAST_UPWARD: f64 = 0.3;

/// Where a ray or a moving shape meets a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The point of the wall that it touches.
    pub at: Vec2,
    /// Of length 1, and out of the wall. It is zero for what began inside the wall.
    pub normal: Vec2,
    /// How much of the way it got, from 0 to 1.
    pub share: f32,
    /// Which wall it is.
    pub wall: Wall,
}

impl Shape {
    /// The first wall that it meets as it moves `by`, however far that is.
    ///
    /// If it begins in a wall, it hits that at once. If it only lies against one, it may leave it
    /// or slide along it. An empty shape hits nothing, and nor does a move that is NaN or infinite.
    pub fn sweep(&self, by: Vec2, walls: &impl Walls) -> Option<Hit> {
        let mut cast = Cast::new(self, by.as_dvec2())?;
        cast.find_hit(walls);
        cast.hit()
    }
}

pub(super) fn ray(walls: &dyn Parts, from: Vec2, to: Vec2) -> Option<Hit> {
    let point = Shape::circle(from, 0.0);
    let mut cast = Cast::new(&point, to.as_dvec2() - from.as_dvec2())?;
    cast.find_hit(walls);
    cast.hit()
}

/// Where a line of sight is cut short, if it is.
pub(crate) fn sight_line(walls: &dyn Parts, from: Vec2, to: Vec2) -> Option<Vec2> {
    let point = Shape::circle(from, 0.0);
    let Some(mut cast) = Cast::new(&point, to.as_dvec2() - from.as_dvec2()) else {
        return Some(from);
    };
    cast.passes_one_way = true;
    cast.find_hit(walls);
    // What lies on a wall's edge is seen.
    if cast.began_in.is_none() && cast.distance >= cast.length - f64::from(SKIN) {
        return None;
    }
    Some(cast.hit()?.at)
}

/// The wall that a point is in. One that is on its edge is not, but one on a seam between two is.
pub(crate) fn wall_at(walls: &dyn Parts, point: Vec2) -> Option<Wall> {
    let wall = pieces::holding(walls, point)?;
    let corners = [Vec2::ONE, vec2(1.0, -1.0), Vec2::NEG_ONE, vec2(-1.0, 1.0)];
    let is_held = |corner: Vec2| pieces::holding(walls, point + corner * rounding(point)).is_some();
    corners.into_iter().all(is_held).then_some(wall)
}

/// How far from an edge a point that was put on it may really be.
fn rounding(point: Vec2) -> f32 {
    point.abs().max_element().max(256.0) * f32::EPSILON * 2.0
}

/// A piece that stops the mover.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub normal: DVec2,
    /// How far the wall moved in this step.
    pub travel: Vec2,
    /// Straight from the wall to the mover. At a corner, `normal` may be that of a side beside it.
    outward: Vec2,
    shape: Shape,
    wall: Wall,
    distance: f64,
}

pub(super) struct Cast<'a> {
    mover: &'a Shape,
    by: DVec2,
    length: f64,
    passes_one_way: bool,
    /// The one that is pushing the mover.
    pub passed_solid: Option<&'a MovingSolid>,
    /// The first wall that the mover is more than touching as it begins, and a point of both.
    began_in: Option<(Wall, Vec2)>,
    /// How far it gets.
    distance: f64,
    pub contact: Option<Contact>,
}

impl<'a> Cast<'a> {
    pub fn new(mover: &'a Shape, by: DVec2) -> Option<Self> {
        if mover.is_empty() || !by.is_finite() {
            return None;
        }
        Some(Self {
            mover,
            by,
            length: by.length(),
            passes_one_way: false,
            passed_solid: None,
            began_in: None,
            distance: by.length(),
            contact: None,
        })
    }

    /// Finds what stops it. A wall that it begins in stops it only from going deeper.
    pub fn find_contact(&mut self, walls: &dyn Parts) {
        pieces::along(walls, self.mover.bounds(), self.by, &mut |piece| {
            self.offer(piece);
            self.share()
        });
    }

    pub fn share(&self) -> f64 {
        if self.length > 0.0 {
            self.distance / self.length
        } else {
            1.0
        }
    }

    /// What `contact` is to a game.
    pub fn contact_hit(&self) -> Option<Hit> {
        let contact = self.contact?;
        let normal = contact.normal.as_vec2();
        let travel = self.by * self.share();
        let at = match self.point() {
            Some(point) => (point + travel).as_vec2(),
            None => {
                let moved = self.mover.moved(travel.as_vec2());
                moved.contact_with(&contact.shape, contact.outward)
            }
        };
        Some(Hit {
            at,
            normal,
            share: self.share() as f32,
            wall: contact.wall,
        })
    }

    pub fn offer(&mut self, piece: &Piece) {
        let is_pushing = piece.solid.is_some() && piece.solid == self.passed_solid;
        if is_pushing || (self.passes_one_way && piece.is_one_way()) {
            return;
        }
        let touch = match (&piece.form, self.point()) {
            (Form::Edge(edge), Some(point)) => self.point_meets(point, edge),
            _ => self.shape_meets(piece),
        };
        let farthest = self.length.min(self.distance + f64::from(FLUSH));
        let Some(touch) = touch.filter(|touch| touch.distance <= farthest) else {
            return;
        };
        self.distance = self.distance.min(touch.distance);

        let contact = self.contact_of(piece, touch);
        if self
            .contact
            .is_none_or(|old| self.counts_before(&contact, &old))
        {
            self.contact = Some(contact);
        }
    }

    fn contact_of(&self, piece: &Piece, touch: Touch) -> Contact {
        let mut contact = Contact {
            normal: touch.normal,
            travel: piece.solid.map_or(Vec2::ZERO, |solid| solid.travel),
            outward: touch.normal.as_vec2(),
            shape: piece.shape(),
            wall: piece.wall,
            distance: touch.distance,
        };
        let is_square = self.mover.radius() + contact.shape.radius() == 0.0;
        if is_square && self.point().is_none() {
            let way = (self.by / self.length).as_vec2();
            let side = contact.shape.side_against(&self.mover_at(&contact), way);
            contact.normal = side.map_or(touch.normal, |normal| normal.as_dvec2());
        }
        contact
    }

    /// At a seam it meets several pieces together. The true surface is the one that hides the rest.
    fn counts_before(&self, new: &Contact, old: &Contact) -> bool {
        let hides = |front: &Contact, back: &Contact| {
            back.shape
                .is_behind(&self.mover_at(front), front.normal.as_vec2())
        };
        let are_together = (new.distance - old.distance).abs() <= f64::from(FLUSH);
        if are_together && hides(new, old) != hides(old, new) {
            hides(new, old)
        } else {
            new.distance < old.distance
        }
    }

    fn mover_at(&self, contact: &Contact) -> Shape {
        self.mover
            .moved((self.by / self.length * contact.distance).as_vec2())
    }

    /// A wall that it begins in is a hit, so that is looked for first.
    fn find_hit(&mut self, walls: &dyn Parts) {
        let corners = self.mover.corners();
        let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
        self.began_in = wall_at(walls, middle).map(|wall| (wall, middle));
        if self.began_in.is_none() {
            self.find_contact(walls);
        }
    }

    fn hit(&self) -> Option<Hit> {
        match self.began_in {
            Some((wall, at)) => Some(Hit {
                at,
                wall,
                ..Hit::default()
            }),
            None => self.contact_hit(),
        }
    }

    /// Where the mover is, if it is only a point.
    fn point(&self) -> Option<DVec2> {
        match self.mover.corners() {
            [point] if self.mover.radius() == 0.0 => Some(point.as_dvec2()),
            _ => None,
        }
    }

    fn point_meets(&self, point: DVec2, edge: &Edge) -> Option<Touch> {
        let ends = [edge.from, edge.to].map(|end| end.as_dvec2() - point);
        let side = ends[1] - ends[0];
        let normal = -side.normalize_or_zero().perp();
        let height = -ends[0].dot(normal);
        if height > 0.0 {
            return Touch::of_a_side(ends, normal, self.by);
        }
        // Rounding may have left a point that is on the edge just behind it.
        let is_near = -height < f64::from(rounding(point.as_vec2()) * 2.0);
        let is_on_it = is_near && ends[0].dot(side) <= 0.0 && ends[1].dot(side) >= 0.0;
        let distance = 0.0;
        (is_on_it && self.by.dot(normal) < 0.0).then_some(Touch { distance, normal })
    }

    fn shape_meets(&mut self, piece: &Piece) -> Option<Touch> {
        let shape = piece.shape();
        let difference = Difference::of(&shape, self.mover)?;
        let nearest = difference.nearest();
        if nearest.distance < -f64::from(FLUSH) {
            if piece.is_one_way() {
                return None;
            }
            let at = self.mover.contact_with(&shape, nearest.normal.as_vec2());
            self.began_in.get_or_insert((piece.wall, at));
        }
        if self.length == 0.0 || self.only_grazes(&difference) {
            return None;
        }
        if let Form::Edge(edge) = piece.form
            && self.by.dot(edge.normal().as_dvec2()) >= 0.0
        {
            return None;
        }
        let touch = if nearest.distance > Touch::TINY {
            difference.cast(self.by)?
        } else if self.by.dot(nearest.normal) < 0.0 {
            Touch {
                distance: 0.0,
                ..nearest
            }
        } else {
            return None;
        };
        let passes = piece.is_one_way() && touch.normal.y > -LEAST_UPWARD;
        (!passes).then_some(touch)
    }

    /// So that what slides along a wall does not catch on the next one's corner. The thinner the
    /// mover, the less may pass for a graze, or it would slip between the two.
    fn only_grazes(&self, difference: &Difference) -> bool {
        let way = self.by / self.length;
        let mut extent = [f64::MAX, f64::MIN];
        for corner in self.mover.corners() {
            let aside = way.perp_dot(corner.as_dvec2());
            extent = [extent[0].min(aside), extent[1].max(aside)];
        }
        let width = extent[1] - extent[0] + f64::from(self.mover.radius()) * 2.0;
        width > 0.0 && difference.depth_across(way) < f64::from(SKIN).min(width / 4.0)
    }
}
