//! Plays for `--bot` and the tests. It clears each room on its tour, and shops once on the way.

use super::{Item, Mood, Order, World};
use crate::prelude::rules::*;

const CELL: f32 = 16.0;

impl World {
    /// What to hold during the next step.
    pub fn bot(&self) -> Held {
        let place = self.hero.body.position;
        let mut held = Held::default();
        let mut way = self.way_to(self.goal());
        for enemy in &self.room.enemies {
            let gap = enemy.shape().distance_to(place);
            let away = (place - enemy.body.position).normalize_or_zero();
            if gap < tuning::sword_reach() {
                held = held.hold(Action::Strike);
            }
            if gap < tuning::sword_reach() * 0.6 {
                way += away * 2.0;
            }
            let is_charging = enemy.mood == Mood::Aiming && enemy.will_charge();
            if (is_charging || enemy.mood == Mood::Charging) && enemy.facing.dot(away) > 0.5 {
                way = enemy.facing.perp() * enemy.facing.perp_dot(away).signum();
            }
        }
        let mut shots = self.room.shots.iter();
        let is_shot_at = shots.any(|shot| shot.body.position.distance(place) < 20.0);
        // Talking takes a fresh press.
        let talks = self.can_talk() && self.wants_to_talk() && self.steps.is_multiple_of(2);
        if is_shot_at || talks {
            held = held.hold(Action::Strike);
        }
        held.tilt(Stick::Move, way)
    }

    pub fn bot_command(&self) -> Option<Order> {
        if let Some(reply) = self.talk.replies().next() {
            return Some(Order::Reply(reply));
        }
        if self.is_shopping {
            return Some(self.wish().map_or(Order::LeaveShop, Order::Buy));
        }
        let is_low = self.hero.hearts <= 2 && self.hero.can_use(Item::Potion);
        is_low.then_some(Order::Use(Item::Potion))
    }

    fn wish(&self) -> Option<Item> {
        let wishes = [Item::Blade, Item::Potion];
        wishes.into_iter().find(|&item| self.hero.can_buy(item))
    }

    fn wants_to_talk(&self) -> bool {
        self.hero.bag.is_empty() || self.wish().is_some()
    }

    fn goal(&self) -> Vec2 {
        let level = self.room.level;
        let enemies = self.room.enemies.iter().map(|enemy| enemy.body.position);
        let coins = self.room.coins.iter().map(|coin| coin.position);
        let chest = entities::Chest::all_in(level).first();
        let chest = chest.filter(|_| !self.room.are_chests_open);
        let keeper = entities::Keeper::all_in(level).first();
        let keeper = keeper.filter(|_| self.wants_to_talk());
        let sun = entities::Sun::all_in(level).first();
        self.nearest(enemies)
            .or(self.nearest(coins))
            .or(chest.map(|it| it.place.at))
            .or(keeper.map(|it| it.place.at))
            .or(sun.map(|it| it.place.at))
            .unwrap_or_else(|| self.exit_to(self.next_room()))
    }

    fn next_room(&self) -> Level {
        let has = |item| self.hero.bag.contains(&item);
        match self.room.level {
            Level::KeepHall if !has(Item::Key) => Level::KeepNest,
            Level::KeepHall if self.wish() == Some(Item::Blade) => Level::KeepCamp,
            Level::KeepHall | Level::KeepVault => Level::KeepGallery,
            Level::KeepGallery if !has(Item::Amulet) => Level::KeepVault,
            Level::KeepGallery => Level::KeepThrone,
            _ => Level::KeepHall,
        }
    }

    /// The nearest open cell beside that room, or once it is reached, the place beyond it.
    fn exit_to(&self, next: Level) -> Vec2 {
        let (level, grid) = (self.room.level, self.room.grid());
        let beyond = |place: Vec2| {
            let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| place + way * CELL);
            let is_next = |side: &Vec2| level.neighbour_at(*side).is_some_and(|it| it.0 == next);
            sides.into_iter().find(is_next)
        };
        let size = grid.size();
        let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y)));
        let middles = cells.map(|cell| grid.area(cell).center());
        let exit = self.nearest(middles.filter(|&place| beyond(place).is_some()));
        beyond(self.hero.body.position)
            .or(exit)
            .unwrap_or(level.bounds().center())
    }

    /// By the way there, so never one that there is no way to.
    fn nearest(&self, places: impl Iterator<Item = Vec2>) -> Option<Vec2> {
        let layout = self.room.grid();
        let open =
            places.filter(|&place| super::room::cost(layout.tile(layout.cell_at(place))).is_some());
        let costs = open.filter_map(|place| Some((self.field.cost(place)?, place)));
        costs
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, place)| place)
    }

    /// The enemies' field leads to the hero, so this follows it from the goal and turns round.
    fn way_to(&self, goal: Vec2) -> Vec2 {
        let hero = self.hero.body.position;
        let mut place = goal;
        for _ in 0..400 {
            if self.field.cost(place).is_none_or(|cost| cost < 1.5) {
                break;
            }
            place += self.field.steer(place, 6.0);
        }
        (place - hero).normalize_or_zero()
    }
}
