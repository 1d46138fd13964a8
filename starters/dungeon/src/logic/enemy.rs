//! How enemies make up their minds. Each kind is a row of `assets/tables/enemies.csv`.

use crate::prelude::rules::*;
use std::f32::consts::TAU;

pub type Kind = tables::Enemies;

/// This near, it goes straight for the hero.
const CLOSE: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    pub body: Moving,
    pub facing: Vec2,
    pub health: u32,
    pub mood: Mood,
    /// Until its mood may change.
    pub steps_left: u32,
    /// A blow carries it along for this long.
    pub reeling_left: u32,
    attacks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mood {
    Asleep,
    Hunting,
    Aiming,
    Charging,
}

#[derive(Serialize, Deserialize)]
pub struct Shot {
    pub body: Moving,
    /// Otherwise it is an arrow.
    pub is_fire: bool,
}

impl Enemy {
    pub fn new(kind: Kind, at: Vec2, rng: &mut Rng) -> Self {
        Self {
            kind,
            body: Moving::new(at, Vec2::ZERO),
            facing: Vec2::Y,
            health: kind.health(),
            mood: Mood::Asleep,
            // So that a pack does not move as one.
            steps_left: tuning::enemy_waking_steps() as u32 + rng.below(90),
            reeling_left: 0,
            attacks: 0,
        }
    }

    pub fn shape(&self) -> Shape {
        Shape::circle(self.body.position, self.kind.radius())
    }

    pub fn is_boss(&self) -> bool {
        self.kind.calls().is_some()
    }

    /// Whether its next attack is a charge, and not a shot.
    pub fn will_charge(&self) -> bool {
        self.is_boss() && self.attacks.is_multiple_of(2)
    }

    /// Sets its velocity. True if it has just shot.
    pub fn think(
        &mut self,
        hero: Vec2,
        field: &FlowField,
        walls: &impl Walls,
        shots: &mut Vec<Shot>,
    ) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        if self.reeling_left > 0 {
            self.reeling_left -= 1;
            // Nothing moves the boss.
            if !self.is_boss() {
                return false;
            }
        }
        let is_due = self.steps_left == 0;
        match self.mood {
            Mood::Asleep | Mood::Charging if is_due => self.hunt_for(self.kind.rest_steps()),
            Mood::Aiming if is_due && self.will_charge() => self.charge(),
            Mood::Aiming if is_due => {
                self.shoot(shots);
                return true;
            }
            Mood::Asleep | Mood::Aiming => self.body.velocity = Vec2::ZERO,
            Mood::Charging => self.body.velocity = self.facing * tuning::boss_charge_speed(),
            Mood::Hunting => self.hunt(hero, field, walls),
        }
        false
    }

    pub fn take_a_blow(&mut self, from: Vec2, damage: u32) {
        self.health = self.health.saturating_sub(damage);
        self.reeling_left = 6;
        let away = (self.body.position - from).normalize_or_zero();
        self.body.velocity = away * tuning::sword_knockback();
    }

    fn hunt(&mut self, hero: Vec2, field: &FlowField, walls: &impl Walls) {
        let place = self.body.position;
        let sight = self
            .kind
            .range()
            .map(|range| Sight::all_round(place, range));
        let has_a_clear_shot = sight.is_some_and(|sight| sight.sees(hero, walls));
        self.facing = (hero - place).normalize_or(self.facing);
        self.body.velocity = if has_a_clear_shot && !self.is_boss() {
            Vec2::ZERO
        } else if place.distance(hero) < CLOSE {
            self.facing * self.kind.speed()
        } else {
            field.steer(place, self.kind.speed())
        };
        if has_a_clear_shot && self.steps_left == 0 {
            self.mood = Mood::Aiming;
            self.steps_left = tuning::enemy_aiming_steps() as u32;
        }
    }

    fn hunt_for(&mut self, steps: u32) {
        self.mood = Mood::Hunting;
        self.steps_left = steps;
    }

    fn charge(&mut self) {
        self.attacks += 1;
        self.mood = Mood::Charging;
        self.steps_left = tuning::boss_charge_steps() as u32;
    }

    fn shoot(&mut self, shots: &mut Vec<Shot>) {
        let is_fire = self.is_boss();
        let count = if is_fire { tuning::boss_ring() } else { 1 };
        for index in 0..count {
            let way = rotated(self.facing, index as f32 * TAU / count as f32);
            let speed = tuning::enemy_shot_speed() * if is_fire { 0.6 } else { 1.0 };
            let body = Moving::new(self.body.position, way * speed);
            shots.push(Shot { body, is_fire });
        }
        self.attacks += 1;
        self.hunt_for(self.kind.rest_steps());
    }
}
