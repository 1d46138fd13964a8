//! All that the base knows of the arena.

use crate::contract::Rules;
use crate::logic::{Arena, Order, Save};
use crate::prelude::rules::*;
use crate::scenes;
use crate::services::preferences::NoSettings;
use crate::stage::Route;

pub use crate::logic::{self as payloads, Action, state};

pub struct Game;

impl Rules for Game {
    type World = Arena;
    type Start = ();
    type Save = Save;
    type Settings = NoSettings;

    const ROUTES: &[Route] = scenes::ROUTES;

    fn new_world(_: &()) -> Arena {
        Arena::new()
    }

    fn step(arena: &mut Arena, input: StepInput, events: &mut Vec<GameEvent>) {
        arena.step(input, events);
    }

    fn score(arena: &Arena) -> u32 {
        arena.hits
    }

    fn bot(arena: &Arena) -> Held {
        arena.bot()
    }

    fn bot_command(arena: &Arena) -> Option<Order> {
        arena.bot_order()
    }
}
