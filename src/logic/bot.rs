//! A fair player, for `--bot` and the title's demo. It sees only the world, so it replays like a person.

use super::{Action, Enemy, World, arena};
use crate::kernel::Actions;
use macroquad::math::Vec2;

impl World {
    /// The actions to hold during the next step.
    pub fn bot(&self) -> Actions {
        let hero = &self.hero;
        let way_to = |position: Vec2| position - hero.body.position;
        // Height counts double: shots fly level.
        let nearer = |a: &Vec2, b: &Vec2| {
            (a.x.abs() + a.y.abs() * 2.0).total_cmp(&(b.x.abs() + b.y.abs() * 2.0))
        };
        let arrived = |enemy: &&Enemy| enemy.warning == 0;
        let enemy = self
            .enemies
            .iter()
            .filter(arrived)
            .map(|enemy| way_to(enemy.body.position))
            .min_by(nearer);
        let prize = self
            .pickups
            .iter()
            .map(|pickup| way_to(pickup.body.position))
            .min_by(nearer);
        let in_sights = enemy.filter(|way| way.y.abs() < 30.0 && way.x.abs() < 150.0);

        let goal = match (in_sights, prize, enemy) {
            (Some(way), ..) if way.x * hero.facing < 0.0 || way.x.abs() > 100.0 => way,
            (Some(_), ..) => Vec2::ZERO,
            // What is below is reached by walking off the ledge.
            (_, Some(way), _) | (_, _, Some(way)) if way.y > 20.0 => way.with_x(hero.facing * 10.0),
            (_, Some(way), _) => way,
            (_, _, Some(way)) if way.x.abs() > 60.0 => way,
            _ => Vec2::X * (arena::WIDTH / 2.0 - hero.body.position.x),
        };
        let orb_near = self
            .shots
            .iter()
            .any(|shot| shot.hostile && way_to(shot.body.position).length() < 34.0);
        let cornered = in_sights.is_some_and(|way| way.x.abs() < 30.0 && way.y > -8.0);
        let climbing = goal.y < -25.0 && goal.x.abs() < 70.0;
        // Letting go now and then makes the next jump a new press.
        let jump = if hero.standing {
            (orb_near || cornered || climbing) && !self.steps.is_multiple_of(4)
        } else {
            hero.body.velocity.y < 0.0
        };

        (Actions::NONE
            .with(Action::Left, goal.x < -3.0)
            .with(Action::Right, goal.x > 3.0))
        .with(Action::Jump, jump)
        .with(Action::Fire, enemy.is_some_and(|way| way.y.abs() < 45.0))
    }
}
