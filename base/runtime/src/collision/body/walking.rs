//! Going across: up and down slopes and steps, and over seams.

use super::walker::{Stop, Walker};
use super::{MOST_EDGES, X, Y};
use crate::geometry::tolerances::{FLUSH, SEAM, SKIN};

const MOST_STRIDES: u32 = 16;

impl Walker<'_> {
    /// Moves across to `goal`. If it has a `footing`, it keeps to the ground and brings that up to
    /// date. It gives false if a wall stopped it.
    pub fn walk(&mut self, goal: f32, footing: &mut Option<Stop>) -> bool {
        let distance = goal - self.centre.x;
        let strides = self.strides_to(goal, footing.as_ref());
        for strides_left in (0..strides).rev() {
            let from = self.centre.x;
            let to = goal - distance * strides_left as f32 / strides as f32;
            let arrives = self.stride(to, footing.as_ref());
            if let Some(left) = *footing {
                *footing = self.keep_to_the_ground(&left, (self.centre.x - from).abs());
            }
            if !arrives {
                return false;
            }
        }
        true
    }

    /// A stride takes one step up or down, so it must be shorter than a stair's tread.
    fn strides_to(&self, goal: f32, footing: Option<&Stop>) -> u32 {
        let Some(footing) = footing else {
            return 1;
        };
        let ahead = self.stop_before(X, goal);
        match self.highest_step(footing, ahead.as_ref().unwrap_or(footing)) {
            Some(height) => {
                let strides = (goal - self.centre.x).abs() / (height / 2.0).max(SEAM);
                (strides.ceil() as u32).clamp(1, MOST_STRIDES)
            }
            None => 1,
        }
    }

    fn stride(&mut self, goal: f32, footing: Option<&Stop>) -> bool {
        let start_height = self.centre.y;
        let mut before_stepping = None;
        let mut stop = self.move_along(X, goal);
        for _ in 0..MOST_EDGES {
            let Some(wall) = stop else {
                break;
            };
            let gets_by = if wall.is_steeper_than(self.max_slope) {
                let before = *before_stepping.get_or_insert(self.centre);
                self.step_up(&wall, before.y - self.centre.y, footing)
            } else {
                self.follow_slope(&wall, (goal - self.centre.x).abs())
            };
            if !gets_by {
                break;
            }
            stop = self.move_along(X, goal);
        }
        if self.centre.y >= start_height {
            return stop.is_none();
        }

        // From a little higher, as its feet may be just under a one-way wall's seam.
        self.shift_height(-SEAM);
        let landing = self.move_along(Y, start_height);
        if let Some(before) = before_stepping
            && landing.is_some_and(|landing| !self.can_stand_on(&landing))
        {
            // Undo a step that ends on a cliff, or step after step would climb it.
            self.centre = before;
            self.move_along(Y, start_height);
            return false;
        }
        stop.is_none()
    }

    /// Rises above a slope, or ducks under a sloping roof, by enough to go `distance` further.
    fn follow_slope(&mut self, slope: &Stop, distance: f32) -> bool {
        let height = distance * slope.slope();
        if slope.normal.y < 0.0 {
            self.shift_height(-height.min(self.feet() - slope.top) - SKIN)
        } else {
            self.shift_height(height.min(slope.span[1] - self.bounds().min.y) + SKIN)
        }
    }

    /// Rises above a wall that is low enough, counting what it has `risen` since the first step.
    fn step_up(&mut self, wall: &Stop, risen: f32, footing: Option<&Stop>) -> bool {
        let height = self.feet() - wall.top;
        let highest = match footing {
            Some(footing) => self.highest_step(footing, wall),
            None if self.is_climbing => Some(self.step_height),
            None if height <= SEAM && self.is_at_a_seam(wall) => Some(SEAM),
            None => None,
        };
        let is_low = highest.is_some_and(|highest| risen + height <= highest + SKIN);
        if !is_low || !self.shift_height(-height - SKIN) {
            return false;
        }
        // A seam's lip in a wall is no step.
        let is_a_wall = |beyond: Stop| {
            beyond.is_steeper_than(self.max_slope) && self.feet() - beyond.top > self.step_height
        };
        !self
            .look(X, -SEAM.copysign(wall.normal.x))
            .is_some_and(is_a_wall)
    }

    /// For a body that skims the ground as it jumps or lands. Two whole cells are always in line.
    fn is_at_a_seam(&self, lip: &Stop) -> bool {
        !lip.is_a_cell || self.look(Y, SEAM).is_some_and(|ground| !ground.is_a_cell)
    }

    /// Comes down with the ground after going `distance` across from `left`, unless that was a ledge.
    fn keep_to_the_ground(&mut self, left: &Stop, distance: f32) -> Option<Stop> {
        let mut raised = *self;
        raised.shift_height(-SEAM);
        let deepest = distance * self.max_slope + self.step_height + FLUSH;
        let ground = raised.stop_before(Y, self.centre.y + deepest)?;

        let drop = ground.place - self.centre.y;
        let Some(step) = self.highest_step(left, &ground) else {
            return (drop <= FLUSH).then_some(ground);
        };
        let descent = distance * left.slope().max(ground.slope());
        raised.centre.y = ground.place;
        if drop > descent + step + FLUSH || !raised.can_stand_on(&ground) {
            return None;
        }
        self.centre = raised.centre;
        Some(ground)
    }

    /// `None` if it does not step from the one to the other at all.
    fn highest_step(&self, from: &Stop, to: &Stop) -> Option<f32> {
        let is_allowed = self.steps_between_cells || !from.is_a_cell || !to.is_a_cell;
        is_allowed.then_some(self.step_height)
    }

    /// It gives whether it moved at all.
    fn shift_height(&mut self, by: f32) -> bool {
        let height = self.centre.y;
        self.move_along(Y, height + by);
        (self.centre.y - height) * by > 0.0
    }
}
