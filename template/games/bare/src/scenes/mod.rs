//! The screens.

mod play;
mod title;

use crate::prelude::scenes::*;

pub const ROUTES: &[Route] = &[
    Route {
        name: "title",
        over: None,
        open: |scenes| scenes.push(title::Title),
    },
    Route {
        name: "play",
        over: None,
        open: |scenes| scenes.push(play::Play),
    },
];
