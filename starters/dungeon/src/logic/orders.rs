//! What the player does in a menu: talking, buying, and using what is in the bag.

use super::{Item, World};
use crate::prelude::rules::*;

/// The game's command. A menu sends one to the rules, and replays store it.
#[derive(Serialize, Deserialize)]
pub enum Order {
    Reply(Reply),
    Buy(Item),
    LeaveShop,
    Use(Item),
}

impl World {
    /// The rules check each order, since a replay or `--drive` can send any.
    pub fn obey(&mut self, order: Order, events: &mut Vec<GameEvent>) {
        match order {
            Order::Reply(reply) => self.reply(reply, events),
            Order::Buy(item) if self.is_shopping && self.hero.can_buy(item) => {
                self.hero.coins -= item.price().unwrap_or(0);
                self.hero.take(item);
                events.push(GameEvent::Bought);
            }
            Order::LeaveShop => self.is_shopping = false,
            Order::Use(item) if self.hero.can_use(item) => self.use_up(item, events),
            Order::Buy(_) | Order::Use(_) => {}
        }
    }

    fn use_up(&mut self, item: Item, events: &mut Vec<GameEvent>) {
        self.hero.give_up(item);
        if item.heals() > 0 {
            self.hero.hearts = self.hero.most_hearts().min(self.hero.hearts + item.heals());
            events.push(GameEvent::Healed);
        }
        if item.blast() > 0.0 {
            self.blast(item.blast(), events);
        }
    }
}

/// `assets/conversations/wick.yarn` asks for each of these.
impl Story for World {
    fn talk(&mut self) -> &mut Talk {
        &mut self.talk
    }

    fn coins(&self) -> i64 {
        self.hero.coins.into()
    }

    fn has_key(&self) -> bool {
        self.hero.bag.contains(&Item::Key)
    }

    fn open_shop(&mut self, _: &mut Vec<GameEvent>) {
        self.is_shopping = true;
    }

    fn give(&mut self, gift: story::Give, events: &mut Vec<GameEvent>) {
        let item = match gift {
            story::Give::Potion => Item::Potion,
        };
        self.hero.take(item);
        events.push(GameEvent::Found(item));
    }
}
