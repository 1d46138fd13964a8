//! All that the base knows of your game. `Rules`, in `cargo doc`, explains each line and lists the others.

use crate::logic::{self, Save, Start, World};
use crate::scenes;

crate::contract::wire! {
    World = World;
    Start = Start;
    Save = Save;
    Action = logic::Action;
    ROUTES = scenes::ROUTES;
    THEME = scenes::THEME;

    new_world = World::new;
    step = World::step;
    rebuild = World::rebuild;
    is_over = World::is_over;
    score = |world| world.defeated;
    bot = World::bot;
    bot_command = World::bot_command;
    overlay = World::overlay;
    summary = |save, _| save.summary();
}
