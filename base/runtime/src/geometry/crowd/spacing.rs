//! Keeps a crowd's members apart, without the shaking that comes of only pushing them.

use super::Crowd;
use macroquad::math::Vec2;
use std::mem::take;

/// The share of an overlap that each of the two undoes in a step. One with six neighbours that
/// undid much more would overshoot.
const PUSH: f32 = 0.1;
/// By the time that two overlap by this share of their radii, neither goes any further in.
const SOFTNESS: f32 = 0.2;

impl Crowd {
    /// Changes the velocities of `members`, the list that it was filled from, so that none walks
    /// into another and those that overlap drift apart. A heap of them comes to rest.
    ///
    /// Call it in each step after you have set their velocities anew, and before they move.
    pub fn keep_apart<T>(&mut self, members: &mut [T], velocity: impl Fn(&mut T) -> &mut Vec2) {
        let mut pushes = take(&mut self.pushes);
        pushes.clear();
        pushes.resize(members.len(), Vec2::ZERO);

        self.find_candidates();
        for pair in self.found_pairs() {
            let Ok([first, second]) = members.get_disjoint_mut([pair.first, pair.second]) else {
                continue;
            };
            let radii =
                self.members[pair.first].disc.radius + self.members[pair.second].disc.radius;
            let firmness = (pair.depth / (radii * SOFTNESS)).min(1.0);
            hold_back(velocity(first), pair.normal, firmness);
            hold_back(velocity(second), -pair.normal, firmness);
            pushes[pair.first] += pair.normal * pair.depth;
            pushes[pair.second] -= pair.normal * pair.depth;
        }
        for (member, &push) in members.iter_mut().zip(&pushes) {
            *velocity(member) += push * PUSH;
        }
        self.pushes = pushes;
    }
}

/// Those behind wait, so no pressure builds up at the front.
#[inline]
fn hold_back(velocity: &mut Vec2, away: Vec2, firmness: f32) {
    *velocity -= away * velocity.dot(away).min(0.0) * firmness;
}
