//! All that the base knows of your game. `Rules`, in `cargo doc`, explains each line and lists the others.

use crate::logic::{self, Save, Start, World};
use crate::scenes;

crate::contract::wire! {
    World = World;
    Start = Start;
    Save = Save;
    Action = logic::Action;
    state = logic::state;
    ROUTES = scenes::ROUTES;
    THEME = scenes::THEME;

    new_world = World::new;
    step = World::step;
    is_over = |world| world.has_finished;
    score = |world| world.gems_taken;
    bot = World::bot;
    hitboxes = World::hitboxes;
    overlay = World::overlay;
    summary = |save, _| Some(save.summary());
}
