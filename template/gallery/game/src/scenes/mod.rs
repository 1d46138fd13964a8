//! The game's screens: they turn actions into calls on the rules, and the rules into
//! pictures and sound.

mod colors;
pub mod exhibits;
mod game_over;
mod play;
mod title;

pub use colors::THEME;
pub use game_over::GameOver;
pub use play::Play;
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
        open: |scenes| scenes.push(Play),
    },
    Route {
        name: "game_over",
        over: Some("play"),
        open: |scenes| scenes.overlay(GameOver::default()),
    },
    Route {
        name: "poses",
        over: None,
        open: |scenes| scenes.push(exhibits::Poses),
    },
    Route {
        name: "shapes",
        over: None,
        open: |scenes| scenes.push(exhibits::Shapes),
    },
    Route {
        name: "depths",
        over: None,
        open: |scenes| scenes.push(exhibits::Depths),
    },
    Route {
        name: "crowd",
        over: None,
        open: |scenes| scenes.push(exhibits::Crowd),
    },
    Route {
        name: "shaders",
        over: None,
        open: |scenes| scenes.push(exhibits::Shaders),
    },
    Route {
        name: "night",
        over: None,
        open: |scenes| scenes.push(exhibits::Night),
    },
    Route {
        name: "television",
        over: None,
        open: |scenes| scenes.push(exhibits::Television::default()),
    },
    Route {
        name: "recovery",
        over: None,
        open: |scenes| scenes.push(exhibits::Recovery),
    },
    Route {
        name: "letters",
        over: None,
        open: |scenes| scenes.push(exhibits::Letters),
    },
    Route {
        name: "edges",
        over: None,
        open: |scenes| scenes.push(exhibits::Edges),
    },
    Route {
        name: "scrolling",
        over: None,
        open: |scenes| scenes.push(exhibits::Scrolling::default()),
    },
    Route {
        name: "fading",
        over: None,
        open: |scenes| scenes.push(exhibits::Fading),
    },
    Route {
        name: "form",
        over: None,
        open: |scenes| scenes.push(exhibits::Form::default()),
    },
    Route {
        name: "meadow",
        over: None,
        open: |scenes| scenes.push(exhibits::Meadow::default()),
    },
    Route {
        name: "tower",
        over: None,
        open: |scenes| scenes.push(exhibits::Tower::default()),
    },
    Route {
        name: "orchard",
        over: None,
        open: |scenes| scenes.push(exhibits::Orchard::default()),
    },
    Route {
        name: "changes",
        over: None,
        open: |scenes| scenes.push(exhibits::Changes::default()),
    },
];
