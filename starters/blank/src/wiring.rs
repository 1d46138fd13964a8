//! All that the base knows of your game. [`Rules`] explains each line; those
//! after `step` are optional.

use crate::contract::Rules;
use crate::prelude::rules::*;
use crate::shell::{Menu, theme::Theme};
use crate::stage::{Ctx, Route};
use crate::{logic, platform, scenes};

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

    fn first_start(seed: u64) -> Self::Start {
        Self::Start::new(seed)
    }

    fn is_over(world: &Self::World) -> bool {
        world.is_over()
    }

    fn score(world: &Self::World) -> u32 {
        world.score()
    }

    fn bot(world: &Self::World) -> Held {
        world.bot()
    }

    fn hitboxes(world: &Self::World) -> impl Iterator<Item = Rect> {
        world.hitboxes()
    }

    fn summary(save: &Self::Save, lang: Lang) -> Option<Text<'static>> {
        Some(save.summary(lang, platform::local_time(save.timestamp)))
    }

    fn settings_rows(menu: &mut Menu, cx: &mut Ctx) {
        scenes::settings_rows(menu, cx);
    }
}
