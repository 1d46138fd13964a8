//! The least that a game can tell the base: no score, bot, hitboxes, summary or settings.

use crate::contract::Rules;
use crate::prelude::rules::*;
use crate::services::preferences::NoSettings;
use crate::stage::Route;
use crate::{logic, scenes};

pub use crate::logic::{self as payloads, Action, state};

pub struct Game;

impl Rules for Game {
    type World = logic::World;
    type Start = logic::Start;
    type Save = logic::Save;
    type Settings = NoSettings;

    const ROUTES: &[Route] = scenes::ROUTES;

    fn new_world(start: &Self::Start) -> Self::World {
        Self::World::new(start)
    }

    fn step(world: &mut Self::World, input: StepInput, _: &mut Vec<GameEvent>) {
        world.step(input);
    }
}
