//! Taking hold of a ladder, climbing it, and letting go.

use super::walker::Walker;
use super::{FASTEST, TileBody, Y};
use crate::collision::walls::Part;
use crate::geometry::tolerances::FLUSH;
use macroquad::math::{IVec2, Rect, Vec2, vec2};

impl TileBody {
    /// Call it before each step with the speed at which the player would climb: negative for up,
    /// and 0 for neither. It does nothing away from a `Block::Ladder`.
    ///
    /// On a ladder this speed takes the place of gravity. An upward velocity is a jump, which
    /// lets go, and a body does not take hold while it is rising.
    pub fn climb(&mut self, speed: f32) {
        self.climb_speed = if speed.is_finite() { speed } else { 0.0 };
    }

    /// Whether it is holding on to a ladder.
    pub fn is_climbing(&self) -> bool {
        self.is_climbing
    }

    /// Makes it fall from its ladder, as when it is hurt.
    pub fn let_go(&mut self) {
        self.is_climbing = false;
    }

    /// Takes hold or lets go, and gives the velocity for this step.
    pub(super) fn hold_on(&mut self, walker: &mut Walker) -> Vec2 {
        let speed = std::mem::take(&mut self.climb_speed);
        let mut velocity = self.motion.velocity;
        let wants_to = (self.is_climbing || speed != 0.0) && velocity.y >= 0.0;
        let ladder = if !wants_to {
            None
        } else if speed > 0.0 && !self.is_climbing {
            walker.ladder_underfoot(0.0)
        } else {
            walker.ladder_in_reach(-speed.min(0.0))
        };
        self.is_climbing = ladder.is_some();
        let Some(ladder) = ladder else {
            return velocity;
        };

        velocity.y = speed.max(ladder.y - walker.feet());
        if velocity.x == 0.0 {
            // So that it fits through the hole that the ladder does.
            let off_centre = ladder.center().x - walker.centre.x;
            velocity.x = off_centre.clamp(-speed.abs(), speed.abs());
        }
        // It stops on a plank that the ladder stands on, and passes one that is beside it.
        walker.passes_one_way |= walker.ladder_underfoot(speed.max(0.0)).is_some();
        walker.is_climbing = true;
        self.is_on_ground = false;
        self.motion.velocity.y = 0.0;
        velocity
    }

    /// Lets go if it has left its ladder, at the top or anywhere else, and gives whether it has.
    pub(super) fn step_off_a_ladder(&mut self, walker: &mut Walker) -> bool {
        let has_left = self.is_climbing && walker.ladder_in_reach(0.0).is_none();
        if has_left {
            self.is_climbing = false;
            walker.passes_one_way = false;
            walker.move_along(Y, walker.centre.y + FLUSH);
        }
        has_left
    }
}

impl Walker<'_> {
    /// The highest that is behind its middle, looking `further` above its head if there is one.
    fn ladder_in_reach(&self, further: f32) -> Option<Rect> {
        let head = self.centre.y - self.half.y;
        let feet = self.feet() - FLUSH / 4.0;
        self.ladder_between(head, feet)?;
        self.ladder_between(head - further, feet)
    }

    /// The one that would be under its feet, were it `further` down.
    fn ladder_underfoot(&self, further: f32) -> Option<Rect> {
        let place = self.feet() + further + FLUSH;
        self.ladder_between(place, place)
    }

    fn ladder_between(&self, top: f32, bottom: f32) -> Option<Rect> {
        let mut found = None;
        self.walls.parts(self.bounds(), &mut |part, _| {
            if let Part::Tiles(tiles) = part {
                let first = tiles.layout.cell_at(vec2(self.centre.x, top));
                let last = tiles.layout.cell_at(vec2(self.centre.x, bottom));
                let rows = (first.y..=last.y).take(FASTEST as usize);
                let mut cells = rows.map(|row| IVec2::new(first.x, row));
                let ladder = cells.find(|&cell| tiles.is_a_ladder(cell));
                found = found.or(ladder.map(|cell| tiles.layout.area(cell)));
            }
        });
        found
    }
}
