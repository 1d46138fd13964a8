//! Plays for `--bot` and the tests: it runs right, and jumps at whatever is in the way.

use super::hero::block;
use super::{World, levels};
use crate::prelude::rules::*;

impl World {
    /// What to hold during the next step.
    pub fn bot(&self) -> Held {
        let body = self.hero.body;
        let mut held = Held::default();
        if body.is_on_ground() && self.is_blocked() || body.motion.velocity.y < 0.0 {
            held = held.hold(Action::Jump);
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
        let sees_a_wall = tile(vec2(16.0, -8.0)) == Tile::Ground;
        let sees_spikes = tile(vec2(8.0, -8.0)) == Tile::Spikes;
        let sees_a_beetle = self.beetles.iter().any(|beetle| {
            let offset = beetle.feet.position - feet;
            (0.0..26.0).contains(&offset.x) && offset.y.abs() < 8.0
        });
        is_at_an_edge || sees_a_wall || sees_spikes || sees_a_beetle
    }

    /// Whether a fall from `ahead` of the hero would end safely.
    fn has_floor_at(&self, ahead: f32) -> bool {
        let below = (0..16).map(|row| self.hero.feet() + vec2(ahead, row as f32 * 16.0));
        let mut tiles = below.map(|place| levels::tile_at(self.level, place));
        let first = tiles.find(|&tile| tile != Tile::Empty);
        first.is_some_and(|tile| tile != Tile::Spikes)
    }
}
