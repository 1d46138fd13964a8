//! The game's screens: they turn input into calls on the rules, and the rules into pictures
//! and sound.

mod colors;
mod effects;
mod game_over;
mod play;
mod scores;
mod title;
mod upgrades;
mod view;

pub use colors::THEME;
pub use game_over::GameOver;
pub use play::Play;
pub use scores::Scores;
pub use title::Title;
pub use upgrades::Upgrades;

use crate::logic::Upgrade;
use crate::prelude::scenes::*;

const CALM: MusicCue = MusicCue::new(Music::Calm).fade(1.2);
const BATTLE: MusicCue = MusicCue::new(Music::Battle).fade(1.2);

/// The scenes that can be opened by name. The first is where the game starts.
pub const ROUTES: &[Route] = &[
    Route {
        name: "title",
        over: None,
        open: |scenes| scenes.push(Title::default()),
    },
    Route {
        name: "scores",
        over: Some("title"),
        open: |scenes| scenes.overlay(Scores::default()),
    },
    Route {
        name: "play",
        over: None,
        open: |scenes| scenes.push(Play::default()),
    },
    Route {
        name: "upgrades",
        over: Some("play"),
        open: |scenes| {
            scenes.set_up(|world| world.offer = Upgrade::ALL[..3].to_vec());
            scenes.overlay(Upgrades::default());
        },
    },
    Route {
        name: "game_over",
        over: Some("play"),
        open: |scenes| scenes.overlay(GameOver::new(None, false)),
    },
    Route {
        name: "victory",
        over: Some("play"),
        open: |scenes| {
            scenes.set_up(|world| world.is_won = true);
            scenes.overlay(GameOver::new(None, true));
        },
    },
];
