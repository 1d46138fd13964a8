//! All that the base knows of your game. `Rules`, in `cargo doc`, explains each line and lists the others.

use crate::logic::{self, Save, Start, World};
use crate::{platform, scenes};

crate::contract::wire! {
    World = World;
    Start = Start;
    Save = Save;
    Settings = logic::Settings;
    Action = logic::Action;
    state = logic::state;
    ROUTES = scenes::ROUTES;
    THEME = scenes::THEME;
    BOARDS = logic::BOARDS;

    new_world = World::new;
    step = World::step;
    rebuild = World::rebuild;
    first_start = Start::new;
    is_over = World::is_over;
    score = World::score;
    bot = World::bot;
    hitboxes = World::hitboxes;
    summary = |save, lang| Some(save.summary(lang, platform::local_time(save.timestamp)));
    forget_run = Save::forget_run;
    settings_rows = scenes::settings_rows;
}
