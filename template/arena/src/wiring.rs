//! All that the base knows of this game.

use crate::logic::{self, Arena};
use crate::scenes;

crate::contract::wire! {
    World = Arena;
    Save = logic::Save;
    Action = logic::Action;
    ROUTES = scenes::ROUTES;

    new_world = |()| Arena::new();
    step = Arena::step;
    score = |arena| arena.hits;
    bot = Arena::bot;
    bot_command = Arena::bot_order;
}
