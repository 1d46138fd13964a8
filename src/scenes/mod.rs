//! The game's screens: they turn actions into calls on the rules, and the rules into
//! pictures and sound.

mod collection;
mod colors;
mod game_over;
mod play;
mod settings;
mod sounds;
mod title;
mod view;

pub use collection::{Bestiary, Collection, Scores, Skins};
pub use colors::THEME;
pub use game_over::GameOver;
pub use play::Play;
pub use settings::settings_rows;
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
        open: |scenes| scenes.overlay(GameOver::default()),
    },
    Route {
        name: "collection",
        over: Some("title"),
        open: |scenes| scenes.overlay(Collection::default()),
    },
    Route {
        name: "skins",
        over: Some("title"),
        open: |scenes| scenes.overlay(Skins::default()),
    },
    Route {
        name: "bestiary",
        over: Some("title"),
        open: |scenes| scenes.overlay(Bestiary::default()),
    },
    Route {
        name: "scores",
        over: Some("title"),
        open: |scenes| scenes.overlay(Scores::default()),
    },
];
