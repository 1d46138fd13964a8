//! All that the base knows of this game.

use crate::logic::{self, Save, Start, World};
use crate::scenes;

crate::contract::wire! {
    World = World;
    Start = Start;
    Save = Save;
    Action = logic::Action;
    ROUTES = scenes::ROUTES;

    new_world = World::new;
    step = |world, input, _| world.step(input);
}
