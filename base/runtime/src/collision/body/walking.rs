//! Slopes, steps and seams. All of it is made of moves straight across and straight down, each of
//! which stops at the first wall, so none of it can put a body inside one.

use super::probe::{SEAM, Stop, TOUCHING, Walker};
use super::{X, Y};
use crate::geometry::SKIN;
use macroquad::math::Vec2;

/// The most edges that it gets over, or down, in half a cell.
const MOST_EDGES: usize = 24;

impl Walker<'_> {
    /// What it stands on.
    pub fn footing(&self) -> Option<Stop> {
        let stop = self.stop_before(Y, self.centre.y + TOUCHING)?;
        if !self.is_steep(&stop) {
            return Some(stop);
        }
        // Wedged between two cliffs, it must be able to jump out.
        let is_wedged = self.room_beside(&stop, TOUCHING * 2.0) < TOUCHING * 2.0;
        let normal = Vec2::NEG_Y;
        is_wedged.then_some(Stop { normal, ..stop })
    }

    /// Moves across to `goal`, over slopes and steps. If it has a `footing`, it keeps to the
    /// ground and brings that up to date. It gives false if a wall stopped it.
    pub fn walk(&mut self, goal: f32, footing: &mut Option<Stop>) -> bool {
        let start = self.centre.x;
        let arrives = self.go_over(goal, footing.as_ref());
        if let Some(left) = *footing {
            *footing = self.keep_to_the_ground(&left, (self.centre.x - start).abs());
        }
        arrives
    }

    /// Moves down or up to `goal`, sliding off what is steep. It gives what stopped it.
    pub fn fall(&mut self, goal: f32, is_in_the_air: bool) -> Option<Stop> {
        for _ in 0..MOST_EDGES {
            let stop = self.move_along(Y, goal)?;
            let gets_by = if self.is_steep(&stop) {
                self.slide_off(&stop, goal)
            } else {
                is_in_the_air && self.slip_past_a_seam(&stop)
            };
            if !gets_by {
                return Some(stop);
            }
        }
        None
    }

    fn go_over(&mut self, goal: f32, footing: Option<&Stop>) -> bool {
        let floor = self.centre.y;
        let mut before_stepping = None;
        let mut stepped = 0.0;
        let mut stop = self.move_along(X, goal);
        for _ in 0..MOST_EDGES {
            let Some(wall) = stop else {
                break;
            };
            let mut rise = self.feet() - wall.top;
            if self.can_stand_on(&wall) {
                rise = rise.min((goal - self.centre.x).abs() * slope(&wall));
            } else {
                let highest = match footing {
                    Some(footing) => self.highest_step(footing, &wall),
                    None if self.centre.y < floor => SEAM,
                    None => 0.0,
                };
                stepped += rise;
                if highest == 0.0 || stepped > highest + SKIN {
                    break;
                }
                before_stepping.get_or_insert(self.centre);
            }
            // A little further, for rounding. It comes down again below.
            let height = self.centre.y;
            self.move_along(Y, height - rise - SKIN);
            if self.centre.y >= height {
                break;
            }
            stop = self.move_along(X, goal);
        }

        let landing = self.move_along(Y, floor);
        if let Some(before) = before_stepping
            && landing.is_some_and(|landing| self.is_steep(&landing))
        {
            // Or it would get up a cliff a little at a time.
            self.centre = before;
            self.move_along(Y, floor);
            return false;
        }
        stop.is_none()
    }

    /// Comes down with the ground after going `distance` across from `left`, unless that was a ledge.
    fn keep_to_the_ground(&mut self, left: &Stop, distance: f32) -> Option<Stop> {
        // From a little higher, as its feet may be just under a one-way wall's seam.
        let mut raised = *self;
        raised.move_along(Y, self.centre.y - SEAM);
        let deepest = distance * self.max_slope + self.usual_step() + TOUCHING;
        let ground = raised.stop_before(Y, self.centre.y + deepest)?;

        let drop = ground.place - self.centre.y;
        let step = self.highest_step(left, &ground);
        if step == 0.0 {
            return (drop <= TOUCHING).then_some(ground);
        }
        let descent = distance * slope(left).max(slope(&ground));
        if self.is_steep(&ground) || drop > descent + step + TOUCHING {
            return None;
        }
        self.centre.y = ground.place;
        Some(ground)
    }

    /// Moves aside far enough to go on to `goal`. It gives false if it is wedged.
    fn slide_off(&mut self, cliff: &Stop, goal: f32) -> bool {
        let wanted = (goal - self.centre.y).abs() / slope(cliff) + SKIN;
        // It takes only half of the room, so that it comes to rest in the middle of a cleft.
        let room = self.room_beside(cliff, wanted.max(TOUCHING) * 2.0);
        if room < TOUCHING * 2.0 {
            return false;
        }
        self.centre.x += wanted.min(room / 2.0).copysign(cliff.normal.x);
        true
    }

    /// Two tiles of a wall may be out of line by a hair, which must not become a ledge.
    fn slip_past_a_seam(&mut self, lip: &Stop) -> bool {
        let bounds = self.bounds();
        let to_the_left = lip.span[0] - bounds.max.x;
        let to_the_right = lip.span[1] - bounds.min.x;
        let shift = if -to_the_left < to_the_right {
            to_the_left
        } else {
            to_the_right
        };
        if shift.abs() > SEAM {
            return false;
        }
        let Some(wall) = self.stop_before(X, self.centre.x - SEAM.copysign(shift)) else {
            return false;
        };
        let mut moved = *self;
        let onwards = self.centre.y - (SEAM * 4.0).copysign(lip.normal.y);
        let is_free = moved.move_along(X, self.centre.x + shift).is_none()
            && moved.stop_before(Y, onwards).is_none();
        let slips = is_free && !(wall.is_a_cell && lip.is_a_cell);
        if slips {
            self.centre = moved.centre;
        }
        slips
    }

    /// How far it can move away from a cliff, up to `most`.
    fn room_beside(&self, cliff: &Stop, most: f32) -> f32 {
        match self.stop_before(X, self.centre.x + most.copysign(cliff.normal.x)) {
            Some(stop) => (stop.place - self.centre.x).abs(),
            None => most,
        }
    }

    fn highest_step(&self, from: &Stop, to: &Stop) -> f32 {
        if from.is_a_cell && to.is_a_cell && self.step_height.is_none() {
            0.0
        } else {
            self.usual_step()
        }
    }

    fn usual_step(&self) -> f32 {
        self.step_height.unwrap_or(self.half.y / 2.0).max(SEAM)
    }

    fn can_stand_on(&self, stop: &Stop) -> bool {
        stop.normal.y < 0.0 && !self.is_steep(stop)
    }

    fn is_steep(&self, stop: &Stop) -> bool {
        // The margin is for a slope of exactly `max_slope`.
        slope(stop) > self.max_slope.max(0.0) + 0.001
    }
}

/// Its rise over its run.
fn slope(stop: &Stop) -> f32 {
    stop.normal.x.abs() / stop.normal.y.abs()
}
