//! The hero, and the bag. An item that is not used up does its good just by being carried.

use crate::prelude::rules::*;

/// A row of `assets/tables/items.csv`.
pub type Item = tables::Items;

#[derive(Serialize, Deserialize)]
pub struct Hero {
    pub body: Moving,
    pub facing: Vec2,
    pub hearts: u32,
    pub coins: u32,
    pub bag: Vec<Item>,
    /// Until the next swing.
    pub swing_left: u32,
    pub safe_left: u32,
}

impl Hero {
    pub const RADIUS: f32 = 4.5;

    pub fn new(at: Vec2) -> Self {
        Self {
            body: Moving::new(at, Vec2::ZERO),
            facing: Vec2::Y,
            hearts: tuning::hero_hearts() as u32,
            coins: 0,
            bag: Vec::new(),
            swing_left: 0,
            safe_left: 0,
        }
    }

    pub fn walk(&mut self, tilt: Vec2, walls: &impl Walls) {
        let speed = tuning::hero_speed() + self.carried(Item::speed);
        self.body.velocity = self.body.velocity.lerp(tilt * speed, 0.25);
        self.body
            .slide(Shape::circle(Vec2::ZERO, Self::RADIUS), walls);
        self.swing_left = self.swing_left.saturating_sub(1);
        self.safe_left = self.safe_left.saturating_sub(1);
        if self.swing_left == 0 {
            self.facing = tilt.normalize_or(self.facing);
        }
    }

    pub fn hurt(&mut self, from: Vec2, events: &mut Vec<GameEvent>) {
        if self.safe_left > 0 {
            return;
        }
        self.hearts = self.hearts.saturating_sub(1);
        self.safe_left = tuning::hero_safe_steps() as u32;
        let away = (self.body.position - from).normalize_or(-self.facing);
        self.body.velocity = away * tuning::hero_knockback();
        events.push(GameEvent::Hurt);
    }

    pub fn take(&mut self, item: Item) {
        self.bag.push(item);
        self.hearts += item.hearts();
    }

    /// False if it has none.
    pub fn give_up(&mut self, item: Item) -> bool {
        let place = self.bag.iter().position(|&own| own == item);
        place.map(|place| self.bag.remove(place)).is_some()
    }

    pub fn can_buy(&self, item: Item) -> bool {
        let is_of_use = item.is_used_up() || !self.bag.contains(&item);
        is_of_use && item.price().is_some_and(|price| price <= self.coins)
    }

    pub fn can_use(&self, item: Item) -> bool {
        let is_wasted = item.heals() > 0 && self.hearts >= self.most_hearts();
        item.is_used_up() && self.bag.contains(&item) && !is_wasted
    }

    pub fn most_hearts(&self) -> u32 {
        tuning::hero_hearts() as u32 + self.carried(Item::hearts)
    }

    pub fn damage(&self) -> u32 {
        1 + self.carried(Item::damage)
    }

    pub fn light(&self) -> f32 {
        tuning::hero_light() + self.carried(Item::light)
    }

    fn carried<T: std::iter::Sum>(&self, column: fn(Item) -> T) -> T {
        self.bag.iter().copied().map(column).sum()
    }
}
