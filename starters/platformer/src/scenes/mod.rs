//! The game's screens: they turn actions into calls on the rules, and the rules into pictures
//! and sound.

mod colors;
mod ending;
mod finish;
mod level_select;
mod play;
mod title;
mod view;

pub use colors::THEME;
pub use ending::Ending;
pub use finish::Finish;
pub use level_select::LevelSelect;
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
        name: "level_select",
        over: Some("title"),
        open: |scenes| scenes.overlay(LevelSelect::default()),
    },
    Route {
        name: "play",
        over: None,
        open: |scenes| scenes.push(Play::default()),
    },
    Route {
        name: "finish",
        over: Some("play"),
        open: |scenes| scenes.overlay(Finish::new(false)),
    },
    Route {
        name: "ending",
        over: None,
        open: |scenes| scenes.push(Ending::default()),
    },
];
