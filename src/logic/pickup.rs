//! What defeated enemies leave behind.

use super::{Hero, MAX_HEALTH, World, arena};
use crate::prelude::rules::*;

const LIFE_STEPS: u32 = 480;
const REACH: f32 = 11.0;
const MAGNET_REACH: f32 = 28.0;
const RAPID_STEPS: u32 = 600;
const COIN_POINTS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Coin,
    Heart,
    Rapid,
}

impl Prize {
    pub fn random(hero: &Hero, rng: &mut Rng) -> Self {
        match rng.below(100) {
            0..10 if hero.health < MAX_HEALTH => Self::Heart,
            10..15 => Self::Rapid,
            _ => Self::Coin,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pickup {
    pub prize: Prize,
    pub body: Moving,
    pub steps_left: u32,
}

impl Pickup {
    pub fn tossed(prize: Prize, from: Vec2, rng: &mut Rng) -> Self {
        let velocity = vec2(rng.between(-1.2, 1.2), rng.between(-3.8, -2.2));
        Self {
            prize,
            body: Moving::new(from, velocity),
            steps_left: LIFE_STEPS,
        }
    }

    fn step(&mut self, hero: Vec2, wind: f32) {
        self.steps_left -= 1;
        let falling_speed = self.body.velocity.y;
        if self.body.position.distance(hero) < MAGNET_REACH && self.steps_left < LIFE_STEPS - 20 {
            self.body.velocity = (hero - self.body.position).normalize_or_zero() * 2.5;
            self.body.step();
            return;
        }
        let landed = arena::fall(&mut self.body, wind);
        if landed {
            self.body.velocity = vec2(self.body.velocity.x * 0.7, -falling_speed * 0.45);
        }
    }
}

impl World {
    pub(super) fn step_pickups(&mut self, events: &mut Vec<GameEvent>) {
        let wind = self.sky.wind();
        let hero = &mut self.hero;
        self.pickups.retain_mut(|pickup| {
            pickup.step(hero.hitbox().center(), wind * 0.5);
            let at = pickup.body.position;
            if at.distance(hero.hitbox().center()) > REACH {
                return pickup.steps_left > 0;
            }
            match pickup.prize {
                Prize::Coin => {
                    self.score = self.score.saturating_add(COIN_POINTS);
                    self.coins += 1;
                    events.push(GameEvent::CoinCollected(at));
                }
                Prize::Heart => {
                    hero.health = (hero.health + 1).min(MAX_HEALTH);
                    events.push(GameEvent::Healed(at));
                }
                Prize::Rapid => {
                    hero.rapid = RAPID_STEPS;
                    events.push(GameEvent::PoweredUp(at));
                }
            }
            false
        });
    }
}
