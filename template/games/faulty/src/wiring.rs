//! Fault: dark text on a dark panel.

use crate::logic::{self, Save, Start, World};
use crate::scenes;
use crate::shell::theme::Theme;

crate::contract::wire! {
    World = World;
    Start = Start;
    Save = Save;
    Action = logic::Action;
    ROUTES = scenes::ROUTES;
    THEME = Theme::STOCK.quiet(0x303050);

    new_world = World::new;
    step = |world, input, _| world.step(input);
}
