//! All that the base knows of your game. [`Rules`] explains each line; those after `step` are
//! optional.

use crate::contract::Rules;
use crate::prelude::rules::*;
use crate::shell::{Menu, theme::Theme};
use crate::stage::{Ctx, Route};
use crate::{logic, scenes};

pub use crate::logic::{self as payloads, Action, state};

/// Your game.
pub struct Game;

impl Rules for Game {
    type World = logic::World;
    type Start = logic::Start;
    type Save = logic::Save;
    type Settings = logic::Settings;

    const ROUTES: &[Route] = scenes::ROUTES;
    const THEME: Theme = scenes::THEME;

    fn new_world(start: &Self::Start) -> Self::World {
        Self::World::new(start)
    }

    fn step(world: &mut Self::World, input: StepInput, events: &mut Vec<GameEvent>) {
        world.step(input, events);
    }

    fn is_over(world: &Self::World) -> bool {
        world.has_finished
    }

    fn score(world: &Self::World) -> u32 {
        world.gems_taken
    }

    fn bot(world: &Self::World) -> Held {
        world.bot()
    }

    fn hitboxes(world: &Self::World) -> impl Iterator<Item = Rect> {
        world.hitboxes()
    }

    fn summary(save: &Self::Save, _: Lang) -> Option<Text<'static>> {
        Some(save.summary())
    }

    fn settings_rows(menu: &mut Menu, cx: &mut Ctx) {
        scenes::settings_rows(menu, cx);
    }
}
