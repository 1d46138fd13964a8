//! The enemies, and how each kind hunts.

use super::{ARENA, Shot};
use crate::prelude::rules::*;
use std::f32::consts::TAU;

/// For this long it is only a warning.
const ARRIVAL_STEPS: u32 = 50;
const ORB_SPEED: f32 = 1.3;
const BLAST_SPEED: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// Chases.
    Drone,
    /// Takes aim, then charges.
    Dart,
    /// Slow and tough, with three drones inside.
    Pod,
    /// Keeps its distance, and shoots.
    Gunner,
    /// Shoots rings.
    Queen,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    pub body: Moving,
    pub facing: Vec2,
    pub health: u32,
    pub arrives_in: u32,
    /// It shows white for a moment after a hit.
    pub flash_left: u32,
    age: u32,
}

impl Kind {
    pub fn radius(self) -> f32 {
        match self {
            Self::Drone | Self::Dart | Self::Gunner => 6.0,
            Self::Pod => 10.0,
            Self::Queen => 19.0,
        }
    }

    pub fn health(self) -> u32 {
        match self {
            Self::Drone => 1,
            Self::Dart => 2,
            Self::Gunner => 4,
            Self::Pod => 7,
            Self::Queen => 160,
        }
    }
}

impl Enemy {
    pub fn new(kind: Kind, at: Vec2) -> Self {
        Self {
            kind,
            body: Moving::new(at, Vec2::ZERO),
            facing: Vec2::X,
            health: kind.health(),
            arrives_in: ARRIVAL_STEPS,
            flash_left: 0,
            age: 0,
        }
    }

    /// The drones that come out of it.
    pub fn brood(&self) -> impl Iterator<Item = Self> + use<> {
        let count = if self.kind == Kind::Pod { 3 } else { 0 };
        let at = self.body.position;
        (0..count).map(move |index| Self {
            body: Moving::new(at, rotated(vec2(2.5, 0.0), index as f32 * TAU / 3.0)),
            arrives_in: 0,
            ..Self::new(Kind::Drone, at)
        })
    }

    pub fn step(&mut self, target: Vec2, orbs: &mut Vec<Shot>) {
        if self.arrives_in > 0 {
            self.arrives_in -= 1;
            return;
        }
        self.age += 1;
        self.flash_left = self.flash_left.saturating_sub(1);
        let is_charging = self.kind == Kind::Dart && self.age % 130 >= 70;
        if !is_charging {
            self.facing = (target - self.body.position).normalize_or(self.facing);
        }
        let wanted = match self.kind {
            Kind::Drone => self.facing * 0.8,
            Kind::Dart if is_charging => self.facing * 3.2,
            Kind::Dart => self.facing * -0.2,
            Kind::Pod | Kind::Queen => self.facing * 0.35,
            Kind::Gunner => self.facing.perp() * 0.5,
        };
        self.body.velocity = self.body.velocity.lerp(wanted, 0.05);
        self.body.step();
        self.body.keep_inside(ARENA, self.kind.radius());
        match self.kind {
            Kind::Gunner if self.age.is_multiple_of(110) => self.fire(1, orbs),
            Kind::Queen if self.age.is_multiple_of(70) => self.fire(14, orbs),
            _ => {}
        }
    }

    pub fn blow_away_from(&mut self, blast: Vec2) {
        let away = (self.body.position - blast).normalize_or(-self.facing);
        self.body.velocity = away * BLAST_SPEED;
    }

    pub fn touches(&self, place: Vec2, radius: f32) -> bool {
        self.arrives_in == 0 && self.body.position.distance(place) < self.kind.radius() + radius
    }

    fn fire(&self, count: u32, orbs: &mut Vec<Shot>) {
        for index in 0..count {
            let way = rotated(self.facing, index as f32 * TAU / count as f32);
            let at = self.body.position + way * self.kind.radius();
            orbs.push(Shot::new(at, way * ORB_SPEED));
        }
    }
}
