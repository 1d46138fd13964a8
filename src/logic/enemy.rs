//! The four enemies, and how each one moves.

use super::{Shot, arena};
use crate::prelude::rules::*;

/// A sign marks the spot for this long before an enemy arrives.
const WARNING_STEPS: u32 = 50;
/// The boss hovers, perches, then sweeps the roof, and starts over.
const BOSS_CYCLE: u32 = 620;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Slime,
    Bat,
    Beetle,
    Boss,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Slime, Self::Bat, Self::Beetle, Self::Boss];

    /// Its row in `assets/tables/enemies.csv`.
    pub fn stats(self) -> tables::Enemies {
        match self {
            Self::Slime => tables::Enemies::Slime,
            Self::Bat => tables::Enemies::Bat,
            Self::Beetle => tables::Enemies::Beetle,
            Self::Boss => tables::Enemies::Boss,
        }
    }

    fn health(self, wave: u32) -> u32 {
        self.stats().health() + self.stats().health_a_wave() * wave
    }

    fn size(self) -> Vec2 {
        vec2(self.stats().width(), self.stats().height())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BossLine {
    Greeting,
    Threat,
    Boast,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    pub body: Moving,
    pub facing: f32,
    pub health: u32,
    pub full_health: u32,
    /// Steps until it arrives. Until then it is harmless.
    pub warning: u32,
    pub age: u32,
    /// Steps left of reeling from a hit.
    pub reeling: u32,
    pub standing: bool,
    /// 1 on the first wave, and more on later ones.
    pace: f32,
    /// Steps until a slime hops again.
    rest: u32,
}

impl Enemy {
    pub fn new(kind: Kind, wave: u32, rng: &mut Rng) -> Self {
        let side = rng.pick(&[-1.0, 1.0]);
        let middle = arena::WIDTH / 2.0;
        let at = match kind {
            Kind::Slime => vec2(rng.between(16.0, arena::WIDTH - 16.0), 0.0),
            Kind::Bat => vec2(middle + side * 168.0, rng.between(60.0, 130.0)),
            Kind::Beetle => vec2(middle + side * rng.between(80.0, 144.0), 0.0),
            Kind::Boss => vec2(middle, -10.0),
        };
        let health = kind.health(wave);
        Self {
            kind,
            body: Moving::new(at, Vec2::ZERO),
            facing: -side,
            health,
            full_health: health,
            warning: WARNING_STEPS,
            age: 0,
            reeling: 0,
            standing: false,
            pace: 0.96 + wave.min(30) as f32 * 0.04,
            rest: 30,
        }
    }

    pub fn hitbox(&self) -> Rect {
        arena::standing_box(self.body.position, self.kind.size())
    }

    pub fn step(
        &mut self,
        hero: Vec2,
        rng: &mut Rng,
        shots: &mut Vec<Shot>,
        events: &mut Vec<GameEvent>,
    ) {
        if self.warning > 0 {
            self.warning -= 1;
            return;
        }
        self.age += 1;
        self.reeling = self.reeling.saturating_sub(1);
        let to_hero = hero - self.body.position;
        match self.kind {
            Kind::Slime => self.hop(to_hero, rng),
            Kind::Bat => self.flutter(to_hero),
            Kind::Beetle => self.patrol(to_hero),
            Kind::Boss => self.storm(to_hero, shots, events),
        }
    }

    /// Rests, then hops at the hero: high enough for a ledge if the hero is above.
    fn hop(&mut self, to_hero: Vec2, rng: &mut Rng) {
        if self.standing {
            self.body.velocity.x = approach(self.body.velocity.x, 0.0, 0.2);
            self.rest -= 1;
            if self.rest == 0 {
                self.rest = 25 + rng.below(35);
                // Over the hero's head it keeps going, and so hops off its ledge.
                if to_hero.y < 20.0 {
                    self.facing = to_hero.x.signum();
                }
                let leap = if to_hero.y < -60.0 { 6.7 } else { 5.0 };
                let spring = if to_hero.y < -30.0 && rng.chance(0.5) {
                    leap
                } else {
                    3.0
                };
                self.body.velocity = vec2(self.facing * self.pace, -spring);
            }
        }
        self.standing = arena::fall(&mut self.body, 0.0);
    }

    /// Drifts down to the hero's height, overshoots and comes round again.
    fn flutter(&mut self, to_hero: Vec2) {
        if to_hero.x.abs() > 50.0 {
            self.facing = to_hero.x.signum();
        }
        let bob = libm::sinf(self.age as f32 * 0.09) * 0.7;
        self.body.velocity.x = approach(self.body.velocity.x, self.facing * self.pace * 0.85, 0.04);
        self.body.velocity.y = ((to_hero.y - 3.0) * 0.02).clamp(-0.5, 0.5) + bob;
        self.body.step();
    }

    /// Walks from wall to wall, and charges at a hero it can see.
    fn patrol(&mut self, to_hero: Vec2) {
        if arena::at_wall(self.body.position.x) {
            self.facing = (arena::WIDTH / 2.0 - self.body.position.x).signum();
        }
        let sees_hero = to_hero.y.abs() < 10.0 && (0.0..130.0).contains(&(to_hero.x * self.facing));
        let speed = if sees_hero { 1.6 } else { 0.5 };
        self.body.velocity.x =
            approach(self.body.velocity.x, self.facing * speed * self.pace, 0.06);
        self.standing = arena::fall(&mut self.body, 0.0);
    }

    /// The boss's cycle. It fires four times in each, and in threes while it hovers hurt.
    fn storm(&mut self, to_hero: Vec2, shots: &mut Vec<Shot>, events: &mut Vec<GameEvent>) {
        let beat = self.age % BOSS_CYCLE;
        let side = if (self.age / BOSS_CYCLE).is_multiple_of(2) {
            1.0
        } else {
            -1.0
        };
        let (target, speed) = match beat {
            0..260 => (vec2(libm::sinf(beat as f32 * 0.024) * 100.0, 84.0), 1.6),
            260..470 => (vec2(side * 134.0, arena::GROUND - 2.0), 2.5),
            _ => (vec2(-side * 134.0, arena::GROUND - 2.0), 2.0 * self.pace),
        };
        let way = target + vec2(arena::WIDTH / 2.0, 0.0) - self.body.position;
        let wanted = (way * 0.08).clamp_length_max(speed);
        self.body.velocity = self.body.velocity.lerp(wanted, 0.12);
        self.body.step();
        self.facing = to_hero.x.signum();

        if self.age == 1 {
            events.push(GameEvent::BossSpoke(BossLine::Greeting));
        }
        if matches!(beat, 100 | 170 | 240 | 400) {
            let aim = (to_hero + vec2(0.0, 9.0)).normalize_or_zero() * 1.3 * self.pace;
            let angry = self.health * 2 <= self.full_health && beat < 260;
            let spreads: &[f32] = if angry { &[-0.5, 0.0, 0.5] } else { &[0.0] };
            for &spread in spreads {
                let body = Moving::new(self.hitbox().center(), aim + aim.perp() * spread);
                shots.push(Shot {
                    body,
                    hostile: true,
                });
            }
            events.push(GameEvent::BossFired);
        }
    }
}
