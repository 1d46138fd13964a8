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
    BOARDS = logic::BOARDS;

    new_world = World::new;
    step = World::step;
    rebuild = World::rebuild;
    is_over = World::is_over;
    score = |world| world.score;
    bot = World::bot;
    bot_command = |world| world.offer.first().copied();
    hitboxes = World::hitboxes;
    summary = |save, _| Some(save.summary());
}
