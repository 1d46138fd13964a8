//! The game's screens: they hand the input to the rules, and turn the rules into pictures
//! and sound.

mod colors;
mod game_over;
mod hud;
mod play;
mod stuck;
mod title;
mod view;

pub use colors::THEME;
pub use game_over::GameOver;
pub use play::Play;
pub use stuck::Stuck;
pub use title::Title;

use crate::prelude::scenes::*;

/// The scenes that can be opened by name. The first is where the game starts.
pub const ROUTES: &[Route] = &[
    Route {
        name: "title",
        over: None,
        open: |scenes| scenes.push(Title::default()),
    },
    Route {
        name: "play",
        over: None,
        open: |scenes| scenes.push(Play::default()),
    },
    Route {
        name: "game_over",
        over: Some("play"),
        open: |scenes| scenes.overlay(GameOver::new(false, None)),
    },
    Route {
        name: "stuck",
        over: Some("play"),
        open: |scenes| {
            scenes.set_up(|world| world.is_stuck = true);
            scenes.overlay(Stuck::default());
        },
    },
];
