//! All that the base knows of this game.

use crate::logic::{self, World};
use crate::scenes;

crate::contract::wire! {
    World = World;
    Save = logic::Save;
    Action = logic::Action;
    state = logic::state;
    ROUTES = scenes::ROUTES;

    new_world = |()| World::default();
    step = World::step;
    hitboxes = World::hitboxes;
}
