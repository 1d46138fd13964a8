//! Plays for `--bot` and the tests: it shoots what is nearest, and backs away.

use super::world::nearest;
use super::{ARENA, World};
use crate::prelude::rules::*;

/// How many steps ahead it looks.
const FORESIGHT: f32 = 8.0;

impl World {
    /// What to hold during the next step.
    pub fn bot(&self) -> Held {
        let ship = self.ships[0].body.position;
        let soon = |body: Moving| body.position + body.velocity * FORESIGHT;
        let enemies = self
            .enemies
            .iter()
            .map(|enemy| (soon(enemy.body), enemy.kind.radius()));
        let orbs = self.orbs.iter().map(|orb| (soon(orb.body), 2.0));

        let mut way = (ARENA.center() - ship) / 200.0;
        for (threat, radius) in enemies.clone().chain(orbs) {
            let away = (ship - threat).normalize_or_zero();
            let gap = (ship.distance(threat) - radius).max(1.0);
            // Partly sideways, or it would back into a wall.
            way += (away + away.perp() * 0.6) * 700.0 / (gap * gap);
        }
        let target = nearest(ship, enemies.map(|(place, _)| place)).unwrap_or(ship);
        Held::default()
            .tilt(Stick::Move, way)
            .tilt(Stick::Aim, target - ship)
    }
}
