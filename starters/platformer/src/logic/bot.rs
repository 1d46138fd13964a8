//! Plays for `--bot` and the tests: it runs right, and jumps at whatever is in the way. It climbs
//! each ladder, waits for each lift, and comes down on each key.

use super::hero::block;
use super::{World, levels};
use crate::prelude::rules::*;

impl World {
    /// What to hold during the next step.
    pub fn bot(&self) -> Held {
        let body = self.hero.body;
        let place = body.motion.position;
        let mut held = Held::default();
        if body.is_climbing() || levels::tile_at(self.level, place) == Tile::Ladder {
            return held.hold(Action::Up);
        }
        if self.is_by_a_lift() {
            return if self.is_clear(vec2(7.0, 2.0)) {
                held
            } else {
                held.hold(Action::Right)
            };
        }
        if body.is_on_ground() && self.is_blocked() || body.motion.velocity.y < 0.0 {
            held = held.hold(Action::Jump);
        }
        let mut keys = self.fittings.keys.iter();
        if let Some(key) = keys.find(|key| key.x < place.x + body.motion.velocity.x * 4.0) {
            return if key.x < place.x - 6.0 {
                held.hold(Action::Left)
            } else {
                held
            };
        }
        let is_falling = body.motion.velocity.y > 0.0;
        let would_overshoot = self.has_floor_at(0.0) && !self.has_floor_at(14.0);
        if !(is_falling && would_overshoot) {
            held = held.hold(Action::Right);
        }
        held
    }

    fn is_blocked(&self) -> bool {
        let feet = self.hero.feet();
        let tile = |offset| levels::tile_at(self.level, feet + offset);
        let is_at_an_edge = block(tile(vec2(2.0, 1.0))) == Block::Open;
        let is_at_an_edge = is_at_an_edge && tile(vec2(2.0, 12.0)) != Tile::Slope;
        let is_uphill = tile(vec2(8.0, -2.0)) == Tile::Slope;
        let sees_a_wall = !self.is_clear(vec2(16.0, -8.0)) && !is_uphill;
        let sees_spikes = tile(vec2(8.0, -8.0)) == Tile::Spikes;
        let sees_a_beetle = self.beetles.iter().any(|beetle| {
            let offset = beetle.feet.position - feet;
            (0.0..26.0).contains(&offset.x) && offset.y.abs() < 8.0
        });
        is_at_an_edge || sees_a_wall || sees_spikes || sees_a_beetle
    }

    /// `offset` is from the hero's feet.
    fn is_clear(&self, offset: Vec2) -> bool {
        let place = self.hero.feet() + offset;
        let walls = self.fittings.with_tiles(self.level);
        // From above, as a lift is a wall only to what comes down on it.
        walls.ray(place - vec2(0.0, 4.0), place).is_none()
    }

    fn is_by_a_lift(&self) -> bool {
        let mut ways = self.fittings.lifts.iter().map(|lift| lift.ends);
        ways.any(|[from, to]| Shape::segment(from, to).distance_to(self.hero.feet()) < 26.0)
    }

    /// Whether a fall from `ahead` of the hero would end safely.
    fn has_floor_at(&self, ahead: f32) -> bool {
        let below = (0..16).map(|row| self.hero.feet() + vec2(ahead, row as f32 * 16.0));
        let mut tiles = below.map(|place| levels::tile_at(self.level, place));
        let first = tiles.find(|&tile| tile != Tile::Empty);
        first.is_some_and(|tile| tile != Tile::Spikes)
    }
}
