//! What moving solids do to a body, before it makes its own move.

use super::probe::{Solids, TOUCHING, Walker};
use super::{TileBody, X, Y};
use crate::collision::solid::MovingSolid;
use crate::collision::walls::Part;
use crate::geometry::{Bounds, SKIN};
use macroquad::math::Vec2;

/// A body that is deeper than this in a solid is crushed. Any less deep, the solid still holds it.
const CRUSHING: f32 = TOUCHING * 0.75;

impl TileBody {
    pub(super) fn ride(&mut self, walker: &mut Walker) {
        let start = walker.bounds();
        let mut carrier = None;
        if self.is_on_ground {
            walker.solids = Solids::AsTheyWere;
            carrier = walker.footing().and_then(|footing| footing.solid);
            walker.solids = Solids::All;
        }
        walker.passes_one_way = self.is_dropping;
        if let Some(carrier) = carrier {
            walker.be_carried(carrier);
            if self.is_dropping && carrier.is_one_way {
                // Or a lift that is going down would catch it again.
                self.motion.velocity.y += carrier.travel.y.max(0.0);
            }
        }

        self.is_crushed = false;
        let carried = walker.centre - self.motion.position;
        let area = start.swept(carried).grown(TOUCHING);
        let walls = walker.walls;
        walls.parts(area, &mut |part, _| {
            if let Part::Solid(&solid) = part {
                let moved = walker.centre - self.motion.position;
                let has_room = walker.give_way(solid, start, moved, self.is_on_ground);
                self.is_crushed |= !has_room && !solid.is_one_way;
            }
        });
        walls.parts(walker.bounds(), &mut |part, _| {
            if let Part::Solid(solid) = part {
                let depth = walker.bounds().depth_in(&solid.bounds()).min_element();
                self.is_crushed |= depth > CRUSHING && !solid.is_one_way;
            }
        });
    }
}

impl Walker<'_> {
    fn be_carried(&mut self, carrier: MovingSolid) {
        // Other solids may be going along with it. Any that are not push it back afterwards.
        self.solids = Solids::None;
        self.walk(self.centre.x + carrier.travel.x, &mut None);
        if carrier.travel.y != 0.0 {
            self.move_along(Y, carrier.bounds().min.y - self.half.y);
        }
        self.solids = Solids::All;
    }

    /// Moves out of the solid's way, having `moved` from `start` already. It gives false if
    /// there is no room to.
    fn give_way(&mut self, solid: MovingSolid, start: Bounds, moved: Vec2, stands: bool) -> bool {
        let Some((axis, way)) = push_of(&solid, start, moved) else {
            return true;
        };
        let lifts = axis == Y && way < 0.0;
        if solid.is_one_way && (!lifts || self.passes_one_way) {
            return true;
        }
        let reach = solid.size[axis].abs() / 2.0 + self.half[axis];
        let goal = solid.motion.position[axis] + reach * way;

        self.solids = Solids::AllBut(solid);
        if axis == X {
            let mut footing = if stands { self.footing() } else { None };
            self.walk(goal, &mut footing);
        } else {
            self.fall(goal, false);
        }
        self.solids = Solids::All;
        (goal - self.centre[axis]) * way <= CRUSHING
    }
}

/// The axis and the way along it that the solid pushes a body, if the two met in this step.
fn push_of(solid: &MovingSolid, body: Bounds, moved: Vec2) -> Option<(usize, f32)> {
    let before = solid.before().bounds();
    let closing = solid.travel - moved;
    let depth_at = |share: f32| {
        let shift = closing * share;
        body.depth_in(&Bounds {
            min: before.min + shift,
            max: before.max + shift,
        })
    };
    for axis in [Y, X] {
        let (way, gap) = if closing[axis] > 0.0 {
            (1.0, body.min[axis] - before.max[axis])
        } else {
            (-1.0, before.min[axis] - body.max[axis])
        };
        let speed = closing[axis].abs();
        if speed > 0.0 && (-CRUSHING..speed).contains(&gap) {
            let as_they_meet = depth_at(gap.max(0.0) / speed)[1 - axis];
            let in_the_end = depth_at(1.0)[1 - axis];
            if as_they_meet > SKIN || (as_they_meet > -TOUCHING && in_the_end > SKIN) {
                return Some((axis, way));
            }
        }
    }
    None
}
