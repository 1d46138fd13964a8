//! Going up and down: what a body stands on, and what it slides or slips past.

use super::walker::{Stop, Walker};
use super::{MOST_EDGES, X, Y};
use crate::geometry::tolerances::{FLUSH, PAST_A_SEAM, SEAM, SKIN};
use macroquad::math::Vec2;

/// What a body goes round as it moves up or down. It always goes round a seam's lip.
#[derive(Clone, Copy)]
pub struct Dodge {
    /// It slides along anything steeper.
    pub slope: f32,
    /// It slips past a corner that it catches by no more than this.
    pub corner: f32,
}

impl Walker<'_> {
    /// What it stands on.
    pub fn footing(&self) -> Option<Stop> {
        let stop = self.look(Y, FLUSH)?;
        if self.can_stand_on(&stop) {
            return Some(stop);
        }
        // Wedged between two cliffs, it must be able to jump out.
        let is_wedged = stop.is_steeper_than(self.max_slope) && self.is_wedged(&stop);
        let normal = Vec2::NEG_Y;
        is_wedged.then_some(Stop { normal, ..stop })
    }

    /// For a stop that it is on.
    pub fn can_stand_on(&self, stop: &Stop) -> bool {
        !stop.is_steeper_than(self.max_slope) && self.way_past(stop, 0.0).is_none()
    }

    /// For a move of its own.
    pub fn dodge(&self, corner: f32) -> Dodge {
        let slope = self.max_slope;
        Dodge { slope, corner }
    }

    /// Moves down or up to `goal`, and gives what stopped it.
    pub fn move_vertically(&mut self, goal: f32, dodge: Dodge) -> Option<Stop> {
        for _ in 0..MOST_EDGES {
            let stop = self.move_along(Y, goal)?;
            if stop.is_steeper_than(dodge.slope) && !self.is_wedged(&stop) {
                self.slide_off(&stop, (goal - self.centre.y).abs());
            } else if let Some(place) = self.way_past(&stop, dodge.corner) {
                self.centre.x = place;
            } else {
                return Some(stop);
            }
        }
        None
    }

    fn is_wedged(&self, cliff: &Stop) -> bool {
        self.look(X, (FLUSH * 2.0).copysign(cliff.normal.x))
            .is_some()
    }

    /// Moves aside by enough to go `distance` further.
    fn slide_off(&mut self, cliff: &Stop, distance: f32) {
        let wanted = (distance / cliff.slope() + SKIN).copysign(cliff.normal.x);
        // It takes only half of the room, so that it comes to rest in the middle of a cleft.
        self.centre.x += self.room(wanted * 2.0).copysign(wanted) / 2.0;
    }

    /// Where it can move across to, so as to get past a seam's lip or a small `corner`.
    fn way_past(&self, lip: &Stop, corner: f32) -> Option<f32> {
        let bounds = self.bounds();
        let shifts = |stop: &Stop| [stop.span[0] - bounds.max.x, stop.span[1] - bounds.min.x];
        let [left, right] = shifts(lip);
        let side = usize::from(right <= -left);
        let mut shift = shifts(lip)[side];
        let mut most = corner;
        if shift.abs() <= SEAM && self.is_against_a_rough_wall(lip, shift) {
            most = most.max(SEAM);
        }

        // One lip may be several edges.
        for _ in 0..MOST_EDGES {
            let mut moved = *self;
            if shift.abs() > most || moved.move_along(X, self.centre.x + shift).is_some() {
                return None;
            }
            match moved.look(Y, -PAST_A_SEAM.copysign(lip.normal.y)) {
                Some(next) if shifts(&next)[side].abs() > shift.abs() => {
                    shift = shifts(&next)[side]
                }
                Some(_) => return None,
                None => return Some(moved.centre.x),
            }
        }
        None
    }

    /// Two whole cells are always in line, so a ledge between those is a real one.
    fn is_against_a_rough_wall(&self, lip: &Stop, away: f32) -> bool {
        let wall = self.look(X, -SEAM.copysign(away));
        wall.is_some_and(|wall| !wall.is_a_cell || !lip.is_a_cell)
    }
}
