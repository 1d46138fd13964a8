//! Hands a game's [`Rules`] to the parts of the base that do not know its types.

use super::Rules;
use crate::kernel::plain::{Leniency, Style, fit, to_printed, to_text};
use crate::kernel::{Format, Migration, Plain, StateSlot, hashing};
use crate::pack::{LangId, Words};
use crate::rules::{AnyEvents, AnyRules, Held, Read, StepInput};
use crate::shell::Front;
use crate::typed::{typed, typed_mut};
use macroquad::math::Rect;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::any::Any;
use std::marker::PhantomData;

const PLAIN_WORLD: &str = "the world must be plain data";

/// The game `G`, as the linker hands it to the base.
pub struct Erased<G> {
    state_slots: &'static [StateSlot],
    game: PhantomData<fn() -> G>,
}

impl<G: Rules> Erased<G> {
    /// What its screens are.
    pub const FRONT: Front = Front {
        routes: G::ROUTES,
        play: G::PLAY,
        theme: G::THEME,
        configure: G::configure,
        settings_rows: G::settings_rows,
        draw_last: G::draw_last,
    };

    /// `state_slots` are those that `shared_state!` has declared.
    pub const fn new(state_slots: &'static [StateSlot]) -> Self {
        #[cfg(not(feature = "online"))]
        assert!(
            G::SCORE_SERVER.is_empty(),
            "a SCORE_SERVER needs \"online\" among the default features in Cargo.toml"
        );
        Self {
            state_slots,
            game: PhantomData,
        }
    }
}

impl<G: Rules> AnyRules for Erased<G> {
    fn steps_per_second(&self) -> u32 {
        G::STEPS_PER_SECOND
    }

    fn world_migrations(&self) -> &'static [Migration] {
        G::WORLD_MIGRATIONS
    }

    fn new_world(&self, start: &dyn Any) -> Box<dyn Any> {
        Box::new(G::new_world(typed(start)))
    }

    fn step(&self, world: &mut dyn Any, input: &StepInput, events: &mut dyn Any) {
        G::step(typed_mut(world), *input, typed_mut(events));
    }

    fn rebuild(&self, world: &mut dyn Any) {
        G::rebuild(typed_mut(world));
    }

    fn first_start(&self, seed: u64) -> Box<dyn Any> {
        Box::new(G::first_start(seed))
    }

    fn is_over(&self, world: &dyn Any) -> bool {
        G::is_over(typed(world))
    }

    fn score(&self, world: &dyn Any) -> u32 {
        G::score(typed(world))
    }

    fn bot(&self, world: &dyn Any) -> Held {
        G::bot(typed(world))
    }

    fn bot_command(&self, world: &dyn Any) -> Option<Value> {
        let command = G::bot_command(typed(world))?;
        Some(serde_json::to_value(Plain(&command)).expect("the bot's command must be plain data"))
    }

    fn hitboxes(&self, world: &dyn Any, each: &mut dyn FnMut(Rect)) {
        G::hitboxes(typed(world)).for_each(each);
    }

    #[cfg(debug_assertions)]
    fn overlay(&self, world: &dyn Any, overlay: &mut crate::overlay::Overlay) {
        G::overlay(typed(world), overlay);
    }

    fn summary(&self, save: &dyn Any, lang: LangId) -> Option<Words<'static>> {
        G::summary(typed(save), G::LANGS[lang.index()]).map(Into::into)
    }

    fn forget_run(&self, save: &mut dyn Any) {
        G::forget_run(typed_mut(save));
    }

    #[cfg(feature = "online")]
    fn score_server(&self) -> &'static str {
        G::SCORE_SERVER
    }

    #[cfg(feature = "online")]
    fn board(&self, place: usize) -> Option<&'static dyn crate::rules::AnyBoard> {
        Some(G::BOARDS.get(place)?)
    }

    fn default_start(&self) -> Box<dyn Any> {
        Box::new(G::Start::default())
    }

    fn write_start(&self, start: &dyn Any) -> Value {
        let start: &G::Start = typed(start);
        serde_json::to_value(Plain(start)).expect("the Start must be plain data")
    }

    fn read_start(&self, json: &Value, fresh: Option<&Value>, leniency: Leniency) -> Read {
        read::<G::Start>(json, fresh, leniency)
    }

    fn write_world(&self, world: &dyn Any) -> String {
        to_text(typed::<G::World>(world), Style::Stored).expect(PLAIN_WORLD)
    }

    fn print_world(&self, world: &dyn Any) -> Value {
        to_printed(typed::<G::World>(world)).expect(PLAIN_WORLD)
    }

    fn read_world(&self, json: &Value, fresh: Option<&Value>, leniency: Leniency) -> Read {
        read::<G::World>(json, fresh, leniency)
    }

    fn hash(&self, world: &dyn Any) -> u64 {
        hashing::hash(typed::<G::World>(world)).expect(PLAIN_WORLD)
    }

    fn json_hash(&self, world: &dyn Any) -> u64 {
        hashing::json_hash(typed::<G::World>(world)).expect(PLAIN_WORLD)
    }

    fn save_format(&self) -> &'static Format {
        Format::of::<G::Save>()
    }

    fn settings_format(&self) -> &'static Format {
        Format::of::<G::Settings>()
    }

    fn state_slots(&self) -> &'static [StateSlot] {
        self.state_slots
    }

    fn new_events(&self) -> Box<dyn AnyEvents> {
        Box::new(Vec::<G::Event>::with_capacity(256))
    }
}

fn read<T: DeserializeOwned + 'static>(
    json: &Value,
    fresh: Option<&Value>,
    leniency: Leniency,
) -> Read {
    let fitted = fit::<T>(json, fresh, leniency)?;
    Ok(fitted.map(|data| Box::new(data) as Box<dyn Any>))
}
