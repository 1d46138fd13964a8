//! What moving solids do to a body, before it makes its own move.

use super::falling::Dodge;
use super::walker::{Solids, Stop, Walker};
use super::{TileBody, X, Y};
use crate::collision::solid::MovingSolid;
use crate::collision::walls::Part;
use crate::geometry::Bounds;
use crate::geometry::tolerances::{CRUSHING, FLUSH, SKIN};
use macroquad::math::Vec2;

/// A body that is caught by no more than this share of its size is squeezed out, and not crushed.
const SQUEEZE: f32 = 0.25;
/// It is also squeezed out along a slope that is steeper than this.
const SLIPPERY: f32 = 0.6;

impl TileBody {
    pub(super) fn ride(&mut self, walker: &mut Walker) {
        let start = walker.bounds();
        let mut footing = None;
        if self.is_on_ground {
            walker.solids = Solids::AsTheyWere;
            footing = walker.footing();
        }
        walker.passes_one_way = self.is_dropping;
        if let Some(footing) = footing {
            self.go_with_the_ground(&footing, walker);
        }

        self.is_crushed = false;
        let area = start.swept(walker.centre - self.motion.position);
        let walls = walker.walls;
        walls.parts(area.grown(FLUSH), &mut |part, _| {
            if let Part::Solid(&solid) = part {
                let push = push_of(&solid, start, walker.centre - self.motion.position);
                walker.solids = Solids::AllBut(solid);
                self.is_crushed |= !walker.give_way(&solid, push, self.is_on_ground);
            }
        });
        walker.solids = Solids::All;
    }

    fn go_with_the_ground(&mut self, footing: &Stop, walker: &mut Walker) {
        if let Some(carrier) = footing.solid {
            // Other solids may be going along with it. Any that are not push it back afterwards.
            walker.solids = Solids::None;
            walker.walk(walker.centre.x + carrier.travel.x, &mut None);
            if carrier.travel.y != 0.0 {
                let on_top = carrier.bounds().min.y - walker.half.y;
                walker.move_vertically(on_top, walker.dodge(0.0));
            }
        }
        if self.is_dropping && footing.is_one_way {
            // It leaves as fast as the ground sinks, or a lift or a stair would catch it again.
            let downhill = self.motion.velocity.x * footing.normal.x / -footing.normal.y;
            let downhill = downhill.max(0.0);
            walker.move_along(Y, walker.centre.y + downhill);
            self.motion.velocity.y += downhill + footing.ground().velocity.y.max(0.0);
        }
    }
}

impl Walker<'_> {
    /// Moves out of the solid's way. It gives false if it is crushed.
    fn give_way(&mut self, solid: &MovingSolid, push: Option<(usize, f32)>, stands: bool) -> bool {
        if solid.is_one_way {
            if push == Some((Y, -1.0)) && !self.passes_one_way {
                self.move_vertically(self.beside(solid.bounds(), Y, -1.0), self.dodge(0.0));
            }
            return true;
        }
        let mut taken = solid.bounds();
        if let Some((axis, way)) = push {
            let goal = self.beside(taken, axis, way);
            self.be_pushed(axis, goal, stands);
            if (goal - self.centre[axis]) * way > CRUSHING {
                // A fast one may have gone right over it.
                taken = taken.swept(-solid.travel);
            }
        }
        self.bounds().depth_in(&taken).min_element() <= CRUSHING || self.squeeze_out_of(taken)
    }

    fn be_pushed(&mut self, axis: usize, goal: f32, stands: bool) {
        if axis == X {
            let mut footing = if stands { self.footing() } else { None };
            self.walk(goal, &mut footing);
        } else {
            let dodge = Dodge {
                slope: SLIPPERY.min(self.max_slope),
                corner: self.half.x * 2.0 * SQUEEZE,
            };
            self.move_vertically(goal, dodge);
        }
    }

    fn squeeze_out_of(&mut self, area: Bounds) -> bool {
        for (axis, way) in [(Y, -1.0), (X, -1.0), (X, 1.0), (Y, 1.0)] {
            let goal = self.beside(area, axis, way);
            let is_near = (goal - self.centre[axis]).abs() <= self.half[axis] * 2.0 * SQUEEZE;
            if is_near && self.stop_before(axis, goal).is_none() {
                self.centre[axis] = goal;
                return true;
            }
        }
        false
    }

    /// Where its centre is when it lies against one side of an area.
    fn beside(&self, area: Bounds, axis: usize, way: f32) -> f32 {
        if way > 0.0 {
            area.max[axis] + self.half[axis]
        } else {
            area.min[axis] - self.half[axis]
        }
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
            if as_they_meet > SKIN || (as_they_meet > -FLUSH && in_the_end > SKIN) {
                return Some((axis, way));
            }
        }
    }
    None
}
