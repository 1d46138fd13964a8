//! One run: waves of enemies, with an upgrade after each. The same `Start`, inputs and choices
//! always give the same `World`.

use super::{Enemy, Gear, Ship, Shot, Upgrade, Waves, upgrades};
use crate::prelude::rules::*;

pub const ARENA: Rect = Rect::new(4.0, 20.0, 376.0, 192.0);

/// Everything that a run depends on besides its inputs. Replays store it.
#[derive(Default, Serialize, Deserialize)]
pub struct Start {
    pub seed: u64,
}

/// What serde writes here is what Continue stores, what replays hash and what the status line shows.
#[derive(Serialize, Deserialize)]
pub struct World {
    /// One for each player who is in.
    pub ships: Vec<Ship>,
    pub gear: Gear,
    pub bolts: Vec<Shot>,
    pub enemies: Vec<Enemy>,
    pub orbs: Vec<Shot>,
    pub waves: Waves,
    /// Between waves, what may be chosen.
    pub offer: Vec<Upgrade>,
    pub score: u32,
    pub combo: u32,
    pub is_won: bool,
    combo_left: u32,
    rng: Rng,
}

impl World {
    pub fn new(start: &Start) -> Self {
        let mut waves = Waves::default();
        waves.begin_next();
        let gear = Gear::default();
        let mut world = Self {
            ships: vec![Ship::new(0, &gear)],
            gear,
            bolts: Vec::new(),
            enemies: Vec::new(),
            orbs: Vec::new(),
            waves,
            offer: Vec::new(),
            score: 0,
            combo: 0,
            is_won: false,
            combo_left: 0,
            rng: Rng::new(start.seed),
        };
        world.rebuild();
        world
    }

    /// Makes room for the busiest screen, so that stepping never allocates.
    pub fn rebuild(&mut self) {
        self.ships.reserve(PLAYERS);
        self.bolts.reserve(1024);
        self.enemies.reserve(128);
        self.orbs.reserve(256);
        self.offer.reserve(Upgrade::ALL.len());
        self.gear.upgrades.reserve(Waves::COUNT as usize);
        self.waves.make_room();
    }

    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        self.come_and_go(input.player(1));
        self.fly_ships(&input, events);
        self.move_enemies();
        self.bolts.retain_mut(Shot::step);
        self.orbs.retain_mut(Shot::step);
        self.hit_enemies(events);
        self.count_kills(events);
        self.hit_ships(events);
        if self.waves.is_spent() && self.enemies.is_empty() && self.offer.is_empty() {
            self.end_wave(events);
        }
        if self.is_over() {
            events.push(GameEvent::GameOver);
        }
    }

    /// The rules check the choice, since a replay or `--drive` can send any.
    pub fn choose(&mut self, upgrade: Upgrade, events: &mut Vec<GameEvent>) {
        if !self.offer.contains(&upgrade) {
            return;
        }
        self.offer.clear();
        self.gear.add(upgrade);
        for ship in &mut self.ships {
            let least = if upgrade.hearts() > 0 {
                self.gear.hearts
            } else {
                1
            };
            ship.hearts = ship.hearts.max(least);
        }
        self.waves.begin_next();
        events.push(GameEvent::Upgraded);
    }

    pub fn is_over(&self) -> bool {
        self.is_won || self.flying().next().is_none()
    }

    pub fn flying(&self) -> impl Iterator<Item = &Ship> {
        self.ships.iter().filter(|ship| ship.hearts > 0)
    }

    /// For the F1 overlay. Touch buttons also fade over these.
    pub fn hitboxes(&self) -> impl Iterator<Item = Rect> {
        let ships = self.flying().map(|ship| (ship.body.position, Ship::RADIUS));
        let enemies = self
            .enemies
            .iter()
            .map(|enemy| (enemy.body.position, enemy.kind.radius()));
        let square =
            |(at, half): (Vec2, f32)| Rect::new(at.x - half, at.y - half, half * 2.0, half * 2.0);
        ships.chain(enemies).map(square)
    }

    fn come_and_go(&mut self, second: PlayerInput) {
        if second.just_joined() {
            self.ships.push(Ship::new(1, &self.gear));
        } else if second.just_left() {
            self.ships.pop();
        } else if second.just_returned() {
            // With all its hearts, leaving would be a free repair.
            let mut ship = Ship::new(1, &self.gear);
            ship.hearts = self.ships[0].hearts;
            self.ships.push(ship);
        }
    }

    fn fly_ships(&mut self, input: &StepInput, events: &mut Vec<GameEvent>) {
        for player in input.players() {
            let ship = &mut self.ships[player.index()];
            if ship.hearts == 0 {
                continue;
            }
            ship.fly(player, &self.gear);
            if ship.shoot(player, &self.gear, &mut self.bolts) {
                events.push(GameEvent::Fired(ship.body.position));
            }
        }
    }

    fn move_enemies(&mut self) {
        self.enemies.extend(self.waves.step(&mut self.rng));
        for enemy in &mut self.enemies {
            let flying = self.ships.iter().filter(|ship| ship.hearts > 0);
            if let Some(target) =
                nearest(enemy.body.position, flying.map(|ship| ship.body.position))
            {
                enemy.step(target, &mut self.orbs);
            }
        }
    }

    fn hit_enemies(&mut self, events: &mut Vec<GameEvent>) {
        for bolt in &mut self.bolts {
            for enemy in &mut self.enemies {
                if bolt.can_hit() && enemy.health > 0 && enemy.touches(bolt.body.position, 2.0) {
                    bolt.go_through(enemy.kind.radius() * 2.0 + 4.0);
                    enemy.health -= 1;
                    enemy.flash_left = 2;
                    events.push(GameEvent::EnemyHit(bolt.body.position));
                }
            }
        }
    }

    fn count_kills(&mut self, events: &mut Vec<GameEvent>) {
        self.combo_left = self.combo_left.saturating_sub(1);
        if self.combo_left == 0 {
            self.combo = 0;
        }
        while let Some(index) = self.enemies.iter().position(|enemy| enemy.health == 0) {
            let enemy = self.enemies.remove(index);
            self.enemies.extend(enemy.brood());
            self.combo = (self.combo + 1).min(tuning::combo_best() as u32);
            self.combo_left = tuning::combo_steps() as u32;
            self.score += 10 * enemy.kind.health() * self.combo;
            events.push(GameEvent::EnemyDestroyed(enemy));
        }
    }

    fn hit_ships(&mut self, events: &mut Vec<GameEvent>) {
        for (player, ship) in self.ships.iter_mut().enumerate() {
            let at = ship.body.position;
            let is_rammed = self
                .enemies
                .iter()
                .any(|enemy| enemy.touches(at, Ship::RADIUS));
            let is_shot = self
                .orbs
                .iter()
                .any(|orb| orb.body.position.distance(at) < Ship::RADIUS + 2.0);
            if ship.hearts > 0 && ship.shield_left == 0 && (is_rammed || is_shot) {
                ship.hurt();
                self.combo = 0;
                for enemy in &mut self.enemies {
                    enemy.blow_away_from(at);
                }
                events.push(GameEvent::ShipHurt(player));
            }
        }
    }

    fn end_wave(&mut self, events: &mut Vec<GameEvent>) {
        self.orbs.clear();
        events.push(GameEvent::WaveCleared);
        if self.waves.number >= Waves::COUNT {
            self.is_won = true;
        } else {
            upgrades::deal(&mut self.offer, &mut self.rng);
        }
    }
}

pub fn nearest(to: Vec2, places: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    places.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}
