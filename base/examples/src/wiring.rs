//! All that the base knows of this game.

use crate::logic::{self, World};
use crate::scenes;

crate::contract::wire! {
    World = World;
    Start = logic::Start;
    Save = logic::Save;
    Action = logic::Action;
    state = logic::state;
    ROUTES = scenes::ROUTES;

    new_world = World::new;
    step = World::step;
    overlay = World::overlay;
}
