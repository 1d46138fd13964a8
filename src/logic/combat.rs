//! Shots, stomps and harm. Defeats in quick succession multiply their points.

use super::{BossLine, Enemy, Kind, Pickup, Prize, World, arena};
use crate::prelude::rules::*;

const COMBO_STEPS: u32 = 130;
const BEST_COMBO: u32 = 5;
const STOMP_DAMAGE: u32 = 2;
const REELING_STEPS: u32 = 5;
const SHOT_RANGE: Rect = Rect::new(-12.0, -12.0, arena::WIDTH + 24.0, arena::GROUND + 12.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub body: Moving,
    pub hostile: bool,
}

impl Shot {
    /// The hero's are generous and the boss's are not.
    pub fn hitbox(&self) -> Rect {
        let reach = if self.hostile { 2.0 } else { 4.0 };
        Rect::new(
            self.body.position.x - reach,
            self.body.position.y - reach,
            reach * 2.0,
            reach * 2.0,
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Defeat {
    pub kind: Kind,
    pub at: Vec2,
    pub points: u32,
}

impl World {
    pub(super) fn step_combat(&mut self, events: &mut Vec<GameEvent>) {
        self.combo_left = self.combo_left.saturating_sub(1);
        if self.combo_left == 0 {
            self.combo = 0;
        }
        self.fly_shots(events);
        self.stomp(events);
        self.reward_defeats(events);
        self.harm_hero(events);
    }

    fn fly_shots(&mut self, events: &mut Vec<GameEvent>) {
        self.shots.retain_mut(|shot| {
            shot.body.step();
            let in_range = SHOT_RANGE.contains(shot.body.position);
            if shot.hostile {
                return in_range;
            }
            let hitbox = shot.hitbox();
            let Some(enemy) = self.enemies.iter_mut().find(|enemy| touches(enemy, hitbox)) else {
                return in_range;
            };
            if enemy.kind != Kind::Boss {
                enemy.body.velocity.x = shot.body.velocity.x * 0.12;
            }
            damage(enemy, 1, shot.body.position, events);
            false
        });
    }

    fn stomp(&mut self, events: &mut Vec<GameEvent>) {
        let hero = &mut self.hero;
        let is_falling = hero.body.velocity.y > 0.0;
        if !is_falling {
            return;
        }
        let under = |enemy: &&mut Enemy| {
            touches(enemy, hero.hitbox()) && hero.body.previous.y < enemy.hitbox().y + 6.0
        };
        if let Some(enemy) = self.enemies.iter_mut().find(under) {
            damage(enemy, STOMP_DAMAGE, hero.body.position, events);
            // Clear of it at once, or the same touch would also hurt.
            hero.body.position.y = enemy.hitbox().y - 1.0;
            hero.bounce();
        }
    }

    fn reward_defeats(&mut self, events: &mut Vec<GameEvent>) {
        for enemy in self.enemies.extract_if(.., |enemy| enemy.health == 0) {
            self.combo = (self.combo + 1).min(BEST_COMBO);
            self.combo_left = COMBO_STEPS;
            let defeat = Defeat {
                kind: enemy.kind,
                at: enemy.hitbox().center(),
                points: enemy.kind.stats().points() * self.combo,
            };
            self.score = self.score.saturating_add(defeat.points);
            events.push(GameEvent::EnemyDefeated(defeat));
            let prize = match enemy.kind {
                Kind::Boss => Prize::Heart,
                _ => Prize::random(&self.hero, &mut self.rng),
            };
            let coins = std::iter::repeat_n(Prize::Coin, enemy.kind.stats().extra_coins() as usize);
            for prize in coins.chain([prize]) {
                let pickup = Pickup::tossed(prize, defeat.at, &mut self.rng);
                self.pickups.push(pickup);
            }
        }
    }

    /// The enemy, or else the hostile shot, that overlaps `hitbox`.
    fn danger_at(&self, hitbox: Rect) -> Option<Moving> {
        if let Some(enemy) = self.enemies.iter().find(|enemy| touches(enemy, hitbox)) {
            return Some(enemy.body);
        }
        let hits = |shot: &&Shot| shot.hostile && shot.hitbox().overlaps(&hitbox);
        self.shots.iter().find(hits).map(|shot| shot.body)
    }

    fn harm_hero(&mut self, events: &mut Vec<GameEvent>) {
        if self.hero.safe > 0 {
            return;
        }
        let hitbox = self.hero.hitbox();
        let Some(cause) = self.danger_at(hitbox) else {
            return;
        };
        self.hero.hurt(cause.position.x);
        self.combo = 0;
        events.push(GameEvent::HeroHurt(hitbox.center()));
        match self.hero.health {
            0 => events.push(GameEvent::GameOver),
            1 if self.boss().is_some() => events.push(GameEvent::BossSpoke(BossLine::Boast)),
            _ => {}
        }
    }
}

fn touches(enemy: &Enemy, hitbox: Rect) -> bool {
    enemy.warning == 0 && enemy.health > 0 && enemy.hitbox().overlaps(&hitbox)
}

fn damage(enemy: &mut Enemy, amount: u32, at: Vec2, events: &mut Vec<GameEvent>) {
    let half = enemy.full_health / 2;
    let was_calm = enemy.health > half;
    enemy.health = enemy.health.saturating_sub(amount);
    enemy.reeling = REELING_STEPS;
    events.push(GameEvent::EnemyHit(at));
    if enemy.kind == Kind::Boss && was_calm && enemy.health <= half {
        events.push(GameEvent::BossSpoke(BossLine::Threat));
    }
}
