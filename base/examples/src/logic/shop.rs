//! A conversation, three cards and a bag. All that the player does here is a command.

use crate::prelude::rules::*;

const PRICE_OF_GEAR: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Apple,
    Potion,
    Sword,
    Shield,
    Charm,
}

#[derive(Serialize, Deserialize)]
pub enum Order {
    Talk,
    Reply(Reply),
    /// A place among the cards.
    Take(usize),
    /// A place in the bag.
    Use(usize),
}

#[derive(Serialize, Deserialize)]
pub struct Shop {
    pub talk: Talk,
    pub gold: u32,
    /// Those that are waiting to be picked from.
    pub cards: Vec<Item>,
    pub bag: Vec<Item>,
}

impl Item {
    pub fn is_food(self) -> bool {
        matches!(self, Self::Apple | Self::Potion)
    }

    pub fn can_be_used(self) -> bool {
        self != Self::Charm
    }
}

impl Default for Shop {
    fn default() -> Self {
        let mut bag = [Item::Apple, Item::Apple, Item::Potion].repeat(11);
        bag.extend([Item::Charm, Item::Shield]);
        Self {
            talk: Talk::default(),
            gold: 7,
            cards: Vec::new(),
            bag,
        }
    }
}

impl Shop {
    pub fn on_command(&mut self, order: Order, events: &mut Vec<GameEvent>) {
        match order {
            Order::Talk => self.converse(Conversation::Keeper, events),
            Order::Reply(reply) => self.reply(reply, events),
            Order::Take(place) if place < self.cards.len() => {
                self.bag.push(self.cards[place]);
                self.cards.clear();
            }
            Order::Use(place) if self.bag.get(place).is_some_and(|item| item.can_be_used()) => {
                if !self.bag.remove(place).is_food() {
                    self.gold += PRICE_OF_GEAR;
                }
            }
            Order::Take(_) | Order::Use(_) => {}
        }
    }
}

/// `assets/conversations/shop.yarn` asks for each of these.
impl Story for Shop {
    fn talk(&mut self) -> &mut Talk {
        &mut self.talk
    }

    fn gold(&self) -> i64 {
        self.gold.into()
    }

    fn pay(&mut self, price: i64, _: &mut Vec<GameEvent>) {
        self.gold = self.gold.saturating_sub(price as u32);
    }

    fn deal(&mut self, _: &mut Vec<GameEvent>) {
        self.cards = vec![Item::Sword, Item::Shield, Item::Potion];
    }

    fn give(&mut self, gift: story::Give, _: &mut Vec<GameEvent>) {
        self.bag.push(match gift {
            story::Give::Apple => Item::Apple,
        });
    }
}
