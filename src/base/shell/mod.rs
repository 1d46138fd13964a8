//! The front end that every game needs: menus, the stock screens and what is drawn over all scenes.

mod controls;
mod dialogs;
mod menu;
mod notices;
mod palette;
mod pause;
mod settings;
pub mod theme;
mod touch;

pub use controls::Controls;
pub use dialogs::{Confirm, Credits, Error};
pub use menu::Menu;
pub use notices::draw_notices;
pub use pause::Pause;
pub use settings::Settings;
pub use touch::draw_touch_buttons;

use crate::contract::{Game, HOME, Rules};
use crate::stage::Route;

pub const ROUTES: &[Route] = &[
    Route {
        name: "pause",
        over: Some(Game::PLAY),
        open: |scenes| scenes.overlay(Pause::default()),
    },
    Route {
        name: "settings",
        over: Some(HOME),
        open: |scenes| scenes.overlay(Settings::default()),
    },
    Route {
        name: "controls",
        over: Some(HOME),
        open: |scenes| scenes.overlay(Controls::default()),
    },
    Route {
        name: "credits",
        over: Some(HOME),
        open: |scenes| scenes.overlay(Credits::default()),
    },
    Route {
        name: "error",
        over: Some(HOME),
        open: Error::open,
    },
];
