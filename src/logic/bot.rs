//! A fair player, for `--bot` and the title's demo.
//! It sees only the world, so it replays like a person.

use super::{World, arena};
use crate::prelude::rules::*;

impl World {
    /// What to hold during the next step.
    pub fn bot(&self) -> Held {
        let arrived = self.enemies.iter().filter(|enemy| enemy.warning == 0);
        let enemy = self.way_to_nearest(arrived.map(|enemy| enemy.body));
        let prize = self.way_to_nearest(self.pickups.iter().map(|pickup| pickup.body));
        let in_sights = enemy.filter(|way| way.y.abs() < 30.0 && way.x.abs() < 150.0);
        let goal = match in_sights {
            Some(way) => self.way_to_aim(way),
            None => self.way_to_roam(prize, enemy),
        };

        let cornered = in_sights.is_some_and(|way| way.x.abs() < 30.0 && way.y > -8.0);
        let climbing = goal.y < -25.0 && goal.x.abs() < 70.0;
        let jump = if self.hero.standing {
            // Letting go now and then makes the next jump a new press.
            (self.is_orb_near() || cornered || climbing) && !self.steps.is_multiple_of(4)
        } else {
            self.hero.body.velocity.y < 0.0
        };

        Actions::NONE
            .with(Action::Left, goal.x < -3.0)
            .with(Action::Right, goal.x > 3.0)
            .with(Action::Jump, jump)
            .with(Action::Fire, enemy.is_some_and(|way| way.y.abs() < 45.0))
            .into()
    }

    /// From the hero to the nearest of `bodies`. Height counts double, as shots fly level.
    fn way_to_nearest(&self, bodies: impl Iterator<Item = Moving>) -> Option<Vec2> {
        let distance = |way: &Vec2| way.x.abs() + way.y.abs() * 2.0;
        bodies
            .map(|body| body.position - self.hero.body.position)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Turns to an enemy that is behind, closes in on a far one, and otherwise stands still.
    fn way_to_aim(&self, enemy: Vec2) -> Vec2 {
        let is_behind = enemy.x * self.hero.facing < 0.0;
        if is_behind || enemy.x.abs() > 100.0 {
            enemy
        } else {
            Vec2::ZERO
        }
    }

    /// With nothing to shoot at: to a prize, a far enemy or the middle of the roof.
    fn way_to_roam(&self, prize: Option<Vec2>, enemy: Option<Vec2>) -> Vec2 {
        // What is below is reached by walking off the ledge.
        if let Some(below) = prize.into_iter().chain(enemy).find(|way| way.y > 20.0) {
            return below.with_x(self.hero.facing * 10.0);
        }
        if let Some(prize) = prize {
            return prize;
        }
        match enemy {
            Some(enemy) if enemy.x.abs() > 60.0 => enemy,
            _ => vec2(arena::WIDTH / 2.0 - self.hero.body.position.x, 0.0),
        }
    }

    fn is_orb_near(&self) -> bool {
        let hero = self.hero.body.position;
        self.shots
            .iter()
            .any(|shot| shot.hostile && shot.body.position.distance(hero) < 34.0)
    }
}
