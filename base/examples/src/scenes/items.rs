//! How the shop's items are shown.

use crate::logic::shop::Item;
use crate::prelude::scenes::*;

pub fn icon(item: Item) -> Sprite {
    match item {
        Item::Apple => Sprite::ItemsApple,
        Item::Potion => Sprite::ItemsPotion,
        Item::Sword => Sprite::ItemsSword,
        Item::Shield => Sprite::ItemsShield,
        Item::Charm => Sprite::ItemsCharm,
    }
}

pub fn name(item: Item) -> Text<'static> {
    match item {
        Item::Apple => Text::ItemApple,
        Item::Potion => Text::ItemPotion,
        Item::Sword => Text::ItemSword,
        Item::Shield => Text::ItemShield,
        Item::Charm => Text::ItemCharm,
    }
}

pub fn details(item: Item) -> Text<'static> {
    match item {
        Item::Apple => Text::ItemAppleDetails,
        Item::Potion => Text::ItemPotionDetails,
        Item::Sword => Text::ItemSwordDetails,
        Item::Shield => Text::ItemShieldDetails,
        Item::Charm => Text::ItemCharmDetails,
    }
}
