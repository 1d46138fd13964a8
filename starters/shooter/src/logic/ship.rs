//! A player's ship, and shots.

use super::{ARENA, Gear};
use crate::prelude::rules::*;

#[derive(Serialize, Deserialize)]
pub struct Ship {
    pub body: Moving,
    pub aim: Vec2,
    /// With none, it is out until the next wave.
    pub hearts: u32,
    pub shield_left: u32,
    reload_left: u32,
}

/// A ship's bolt, or an enemy's orb.
#[derive(Serialize, Deserialize)]
pub struct Shot {
    pub body: Moving,
    /// How many more enemies it can hit.
    hits_left: u32,
    bounces_left: u32,
    /// Pixels until it is out of the enemy that it hit last.
    harmless_for: f32,
}

impl Ship {
    pub const RADIUS: f32 = 3.0;

    pub fn new(player: usize, gear: &Gear) -> Self {
        let at = ARENA.center() + vec2(player as f32 * 24.0, 0.0);
        Self {
            body: Moving::new(at, Vec2::ZERO),
            aim: Vec2::NEG_Y,
            hearts: gear.hearts,
            shield_left: tuning::ship_shield_steps() as u32,
            reload_left: 0,
        }
    }

    pub fn fly(&mut self, input: PlayerInput, gear: &Gear) {
        let wanted = input.stick(Stick::Move) * gear.speed;
        self.body.velocity = self.body.velocity.lerp(wanted, tuning::ship_grip());
        self.body.step();
        self.body.keep_inside(ARENA, 6.0);
        self.shield_left = self.shield_left.saturating_sub(1);
    }

    /// True if it fired.
    pub fn shoot(&mut self, input: PlayerInput, gear: &Gear, bolts: &mut Vec<Shot>) -> bool {
        let tilt = input.aim(Stick::Aim, self.body.position);
        self.aim = tilt.try_normalize().unwrap_or(self.aim);
        // A stick fires while it is tilted. A mouse always points somewhere, so it has a button.
        let is_tilted = tilt != Vec2::ZERO && !input.follows_pointer(Stick::Aim);
        self.reload_left = self.reload_left.saturating_sub(1);
        if self.reload_left > 0 || !(is_tilted || input.down(Action::Fire)) {
            return false;
        }
        self.reload_left = gear.reload_steps;
        for gun in 0..gear.guns {
            let from_the_middle = gun as f32 - (gear.guns - 1) as f32 / 2.0;
            let way = rotated(self.aim, from_the_middle * tuning::ship_fan());
            bolts.push(Shot {
                hits_left: 1 + gear.pierces,
                bounces_left: gear.bounces,
                ..Shot::new(self.body.position, way * tuning::ship_bolt_speed())
            });
        }
        true
    }

    pub fn hurt(&mut self) {
        self.hearts -= 1;
        self.shield_left = tuning::ship_shield_steps() as u32;
    }
}

impl Shot {
    pub fn new(at: Vec2, velocity: Vec2) -> Self {
        Self {
            body: Moving::new(at, velocity),
            hits_left: 1,
            bounces_left: 0,
            harmless_for: 0.0,
        }
    }

    pub fn can_hit(&self) -> bool {
        self.hits_left > 0 && self.harmless_for <= 0.0
    }

    pub fn go_through(&mut self, width: f32) {
        self.hits_left -= 1;
        self.harmless_for = width;
    }

    /// False once it is spent.
    pub fn step(&mut self) -> bool {
        self.body.step();
        self.harmless_for -= self.body.velocity.length();
        let at = self.body.position;
        if ARENA.contains(at) {
            return self.hits_left > 0;
        }
        if self.bounces_left == 0 {
            return false;
        }
        self.bounces_left -= 1;
        self.body.position = self.body.previous;
        if (ARENA.left()..ARENA.right()).contains(&at.x) {
            self.body.velocity.y *= -1.0;
        } else {
            self.body.velocity.x *= -1.0;
        }
        true
    }
}
