//! The sword, and what enemies do to the hero.

use super::{Enemy, Hero, Mood, Shot, World, room};
use crate::prelude::rules::*;

/// He calls this many after each ring, once he is half beaten.
const CALLED: u32 = 3;
const MOST_CALLED: usize = 12;
const BLAST_DAMAGE: u32 = 6;

impl World {
    pub(super) fn swing(&mut self, events: &mut Vec<GameEvent>) {
        let place = self.hero.body.position;
        // It turns to the nearest that it can reach, as a thumb cannot aim well.
        let reach = tuning::sword_reach();
        let gap = |enemy: &&Enemy| enemy.shape().distance_to(place);
        let near = self.room.enemies.iter().filter(|enemy| gap(enemy) < reach);
        if let Some(enemy) = near.min_by(|a, b| gap(a).total_cmp(&gap(b))) {
            self.hero.facing = (enemy.body.position - place).normalize_or(self.hero.facing);
        }
        self.hero.swing_left = tuning::sword_steps() as u32;
        events.push(GameEvent::Swung);
        let arc = Sight::cone(place, self.hero.facing, tuning::sword_angle(), reach);
        self.strike(arc, self.hero.damage(), events);
    }

    pub(super) fn blast(&mut self, reach: f32, events: &mut Vec<GameEvent>) {
        let place = self.hero.body.position;
        events.push(GameEvent::Blasted(place));
        self.strike(Sight::all_round(place, reach), BLAST_DAMAGE, events);
    }

    pub(super) fn move_enemies(&mut self, events: &mut Vec<GameEvent>) {
        let hero = self.hero.body.position;
        let (walls, obstacles) = (self.room.walls(), self.room.obstacles());
        let mut caller = None;
        for enemy in &mut self.room.enemies {
            if enemy.think(hero, &self.field, &walls, &mut self.room.shots) {
                events.push(GameEvent::Shot(enemy.body.position));
                caller = Some(*enemy).filter(Enemy::is_boss).or(caller);
            }
        }
        self.crowd.fill(self.room.enemies.iter().map(Enemy::shape));
        self.crowd
            .keep_apart(&mut self.room.enemies, |enemy| &mut enemy.body.velocity);
        // They stay in their room.
        let enclosure = self.room.grid().walls(|_| Block::Open).enclosed();
        for enemy in &mut self.room.enemies {
            let shape = Shape::circle(Vec2::ZERO, enemy.kind.radius());
            enemy.body.slide(shape, &(&obstacles, &enclosure));
            let is_awake = enemy.mood != Mood::Asleep && enemy.reeling_left == 0;
            if is_awake && enemy.shape().distance_to(hero) < Hero::RADIUS - 1.0 {
                self.hero.hurt(enemy.body.position, events);
            }
        }
        if let Some(boss) = caller {
            self.call_for_help(boss);
        }
    }

    pub(super) fn move_shots(&mut self, events: &mut Vec<GameEvent>) {
        let (walls, bounds) = (self.room.walls(), self.room.level.bounds());
        self.room.shots.retain_mut(|shot| {
            shot.body.step();
            let place = shot.body.position;
            let has_hit = place.distance(self.hero.body.position) < Hero::RADIUS + 1.0;
            if has_hit {
                self.hero.hurt(place, events);
            }
            !has_hit && bounds.contains(place) && walls.can_see(place - shot.body.velocity, place)
        });
    }

    /// Every enemy heads for the middle of the hero's cell, so the field lasts until they leave it.
    pub(super) fn aim_the_field(&mut self) {
        let grid = self.room.grid();
        let cell = grid.cell_at(self.hero.body.position);
        if self.field_goal != Some((self.room.level, cell)) {
            self.field_goal = Some((self.room.level, cell));
            let middle = grid.layout().area(cell).center();
            self.field.aim(&grid.costs(room::cost), &[middle]);
        }
    }

    fn strike(&mut self, arc: Sight, damage: u32, events: &mut Vec<GameEvent>) {
        let walls = self.room.walls();
        let room = &mut self.room;
        for enemy in &mut room.enemies {
            let place = enemy.body.position;
            let range = arc.range + enemy.kind.radius();
            if (Sight { range, ..arc }).sees(place, &walls) {
                enemy.take_a_blow(arc.eye, damage);
                events.push(GameEvent::Hit(place));
            }
        }
        let is_parried = |shot: &mut Shot| arc.sees(shot.body.position, &walls);
        for shot in room.shots.extract_if(.., is_parried) {
            events.push(GameEvent::Hit(shot.body.position));
        }
        for pot in room.pots.extract_if(.., |pot| arc.sees(*pot, &walls)) {
            scatter(&mut room.coins, pot, 2, &mut self.rng);
            events.push(GameEvent::PotBroke(pot));
        }
        self.clear_the_fallen(events);
    }

    fn clear_the_fallen(&mut self, events: &mut Vec<GameEvent>) {
        let room = &mut self.room;
        // Those whom the boss has called fall with him.
        let has_fallen = |enemy: &Enemy| enemy.is_boss() && enemy.health == 0;
        let boss = room.enemies.iter().copied().find(has_fallen);
        let falls = |enemy: &mut Enemy| enemy.health == 0 || boss.is_some();
        for enemy in room.enemies.extract_if(.., falls) {
            if self.rng.chance(enemy.kind.coin_chance()) {
                let place = enemy.body.position;
                scatter(&mut room.coins, place, enemy.kind.coins(), &mut self.rng);
            }
            self.defeated += 1;
            events.push(GameEvent::Defeated(enemy));
        }
        if boss.is_some() {
            room.shots.clear();
            self.is_sun_free = true;
        }
    }

    fn call_for_help(&mut self, boss: Enemy) {
        let is_half_beaten = boss.health * 2 <= boss.kind.health();
        let has_room = self.room.enemies.len() < MOST_CALLED;
        if let Some(kind) = boss.kind.calls().filter(|_| is_half_beaten && has_room) {
            for _ in 0..CALLED {
                let called = Enemy::new(kind, boss.body.position, &mut self.rng);
                self.room.enemies.push(called);
            }
        }
    }
}

fn scatter(coins: &mut Vec<Moving>, at: Vec2, count: u32, rng: &mut Rng) {
    for _ in 0..count {
        let way = vec2(rng.between(-1.5, 1.5), rng.between(-1.5, 1.5));
        coins.push(Moving::new(at, way));
    }
}
