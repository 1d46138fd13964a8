//! How enemies hunt. Each kind is a row of `assets/tables/enemies.csv`.

use super::{ARENA, Shot};
use crate::prelude::rules::*;
use std::f32::consts::TAU;

pub type Kind = tables::Enemies;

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

impl Enemy {
    pub fn new(kind: Kind, at: Vec2) -> Self {
        Self {
            kind,
            body: Moving::new(at, Vec2::ZERO),
            facing: Vec2::X,
            health: kind.health(),
            arrives_in: tuning::enemy_arrival_steps() as u32,
            flash_left: 0,
            age: 0,
        }
    }

    /// Those that come out of it.
    pub fn brood(&self) -> impl Iterator<Item = Self> + use<> {
        let (kind, at) = (self.kind, self.body.position);
        (0..kind.brood()).filter_map(move |index| {
            let way = rotated(Vec2::X, index as f32 * TAU / kind.brood() as f32);
            Some(Self {
                body: Moving::new(at, way * 2.5),
                arrives_in: 0,
                ..Self::new(kind.hatches()?, at)
            })
        })
    }

    pub fn step(&mut self, target: Vec2, orbs: &mut Vec<Shot>) {
        if self.arrives_in > 0 {
            self.arrives_in -= 1;
            return;
        }
        self.age += 1;
        self.flash_left = self.flash_left.saturating_sub(1);
        let charge = self.kind.charge_speed().filter(|_| self.age % 130 >= 70);
        if charge.is_none() {
            self.facing = (target - self.body.position).normalize_or(self.facing);
        }
        let wanted = match charge {
            Some(speed) => self.facing * speed,
            None if self.kind.circles() => self.facing.perp() * self.kind.speed(),
            None => self.facing * self.kind.speed(),
        };
        self.body.velocity = self.body.velocity.lerp(wanted, 0.05);
        self.body.step();
        self.body.keep_inside(ARENA, self.kind.radius());
        if let Some(steps) = self.kind.reload_steps()
            && self.age.is_multiple_of(steps)
        {
            self.fire(self.kind.orbs(), orbs);
        }
    }

    pub fn blow_away_from(&mut self, blast: Vec2) {
        let away = (self.body.position - blast).normalize_or(-self.facing);
        self.body.velocity = away * tuning::enemy_blast_speed();
    }

    pub fn touches(&self, place: Vec2, radius: f32) -> bool {
        self.arrives_in == 0 && self.body.position.distance(place) < self.kind.radius() + radius
    }

    fn fire(&self, count: u32, orbs: &mut Vec<Shot>) {
        for index in 0..count {
            let way = rotated(self.facing, index as f32 * TAU / count as f32);
            let at = self.body.position + way * self.kind.radius();
            orbs.push(Shot::new(at, way * tuning::enemy_orb_speed()));
        }
    }
}
