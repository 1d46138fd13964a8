//! The arena's screens.

mod play;
mod shop;
mod title;

pub use play::Play;

use crate::stage::Route;

pub const ROUTES: &[Route] = &[
    Route {
        name: "title",
        over: None,
        open: |scenes| scenes.push(title::Title::default()),
    },
    Route {
        name: "play",
        over: None,
        open: |scenes| scenes.push(Play),
    },
    Route {
        name: "upgraded",
        over: None,
        open: |scenes| {
            scenes.push(Play);
            scenes.set_up(|arena| arena.ships[0].upgrades = 3);
        },
    },
    // Not named after its type, on purpose.
    Route {
        name: "market",
        over: Some("play"),
        open: |scenes| {
            scenes.set_up(|arena| arena.shopping = true);
            scenes.overlay(shop::Shop::default());
        },
    },
];
