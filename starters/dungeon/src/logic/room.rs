//! One level of `assets/levels/keep.ldtk`, and what is left in it.

use super::enemy::Kind;
use super::{Enemy, Item, Shot};
use crate::prelude::rules::*;

#[derive(Serialize, Deserialize)]
pub struct Room {
    pub level: Level,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub coins: Vec<Moving>,
    pub pots: Vec<Vec2>,
    /// Its chests, and its doors.
    pub are_chests_open: bool,
    pub is_unlocked: bool,
}

impl Room {
    pub fn new(level: Level, rng: &mut Rng) -> Self {
        let mut enemies = Vec::new();
        for pack in entities::Pack::all_in(level) {
            let area = pack.place.area;
            for _ in 0..pack.count {
                let share = vec2(rng.between(0.25, 0.75), rng.between(0.25, 0.75));
                enemies.push(Enemy::new(
                    kind_of(pack.kind),
                    area.point() + area.size() * share,
                    rng,
                ));
            }
        }
        let pots = entities::Pot::all_in(level).iter();
        Self {
            level,
            enemies,
            shots: Vec::new(),
            coins: Vec::new(),
            pots: pots.map(|pot| pot.place.at).collect(),
            are_chests_open: false,
            is_unlocked: false,
        }
    }

    /// For the busiest moment, so that stepping never allocates.
    pub fn make_room(&mut self) {
        self.enemies.reserve(32);
        self.shots.reserve(64);
        self.coins.reserve(96);
    }

    pub fn grid(&self) -> &'static LevelGrid {
        self.level.grid(Layer::Walls)
    }

    /// What stops light, sight and shots. They pass over a pit.
    pub fn walls(&self) -> impl Walls + use<> {
        self.walls_and(Block::Open)
    }

    /// What stops feet.
    pub fn obstacles(&self) -> impl Walls + use<> {
        let chests = entities::Chest::all_in(self.level);
        let keepers = entities::Keeper::all_in(self.level);
        (
            self.walls_and(Block::Solid),
            walls_of(chests, |chest| Shape::circle(chest.place.at, 6.0)),
            walls_of(keepers, |keeper| Shape::circle(keeper.place.at, 6.0)),
        )
    }

    pub fn locked_doors(&self) -> &'static [entities::Door] {
        if self.is_unlocked {
            &[]
        } else {
            entities::Door::all_in(self.level)
        }
    }

    fn walls_and(&self, pit: Block) -> impl Walls + use<> {
        let tiles = self.grid().walls(move |tile| match tile {
            Tile::Wall => Block::Solid,
            Tile::Pit => pit,
            _ => Block::Open,
        });
        (tiles, walls_of(self.locked_doors(), |door| door.place.area))
    }
}

pub fn cost(tile: Tile) -> Option<u8> {
    (tile != Tile::Wall && tile != Tile::Pit).then_some(1)
}

/// From LDtk's enums to the tables' rows.
fn kind_of(foe: choices::Foe) -> Kind {
    match foe {
        choices::Foe::Rat => Kind::Rat,
        choices::Foe::Archer => Kind::Archer,
        choices::Foe::Warden => Kind::Warden,
    }
}

pub fn item_in(chest: &entities::Chest) -> Item {
    match chest.loot {
        choices::Loot::Key => Item::Key,
        choices::Loot::Amulet => Item::Amulet,
        choices::Loot::Potion => Item::Potion,
        choices::Loot::Bomb => Item::Bomb,
    }
}
