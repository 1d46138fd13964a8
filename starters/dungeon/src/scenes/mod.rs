//! The game's screens: they turn input into calls on the rules, and the rules into pictures
//! and sound.

mod chat;
mod colors;
mod effects;
mod game_over;
mod hud;
mod items;
mod lighting;
mod play;
mod title;
mod view;

pub use chat::Chat;
pub use colors::THEME;
pub use game_over::GameOver;
pub use items::{Bag, Shop};
pub use play::Play;
pub use title::Title;

use crate::logic::Item;
use crate::prelude::scenes::*;

const DEPTHS: MusicCue = MusicCue::new(Music::Depths).fade(1.5);
const BATTLE: MusicCue = MusicCue::new(Music::Battle).fade(0.6);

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
        name: "chat",
        over: Some("play"),
        open: |scenes| {
            scenes.set_up(|world| world.converse(Conversation::Wick, &mut Vec::new()));
            scenes.overlay(Chat::default());
        },
    },
    Route {
        name: "shop",
        over: Some("play"),
        open: |scenes| {
            scenes.set_up(|world| {
                world.is_shopping = true;
                world.hero.coins = 20;
            });
            scenes.overlay(Shop::default());
        },
    },
    Route {
        name: "bag",
        over: Some("play"),
        open: |scenes| {
            scenes.set_up(|world| world.hero.bag = Item::ALL.to_vec());
            scenes.overlay(Bag::default());
        },
    },
    Route {
        name: "game_over",
        over: Some("play"),
        open: |scenes| scenes.overlay(GameOver::lost()),
    },
    Route {
        name: "victory",
        over: Some("play"),
        open: |scenes| {
            scenes.set_up(|world| world.is_won = true);
            scenes.overlay(GameOver::won(true));
        },
    },
];
