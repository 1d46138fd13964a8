//! The rules of a game whose types are not known. Each `dyn Any` is the type that its name says.

use super::{Held, StepInput};
use crate::kernel::plain::{Fitted, Leniency};
use crate::kernel::{Format, Migration, StateSlot};
use crate::pack::{LangId, Words};
use crate::typed::{AnyEvent, typed_mut};
use macroquad::math::Rect;
use serde_json::Value;
use std::any::Any;

// SAFETY: `base/pipeline/src/layer/link.rs` defines it in the game's crate, with this type.
unsafe extern "Rust" {
    safe static BASE_RULES: &'static dyn AnyRules;
}

/// The rules of the game that this program is.
#[inline]
pub fn rules() -> &'static dyn AnyRules {
    BASE_RULES
}

/// A game's `Rules`, with what the base does to its types through serde.
#[allow(missing_docs, reason = "`Rules` explains those of the same names")]
pub trait AnyRules: Sync {
    fn steps_per_second(&self) -> u32;
    fn world_migrations(&self) -> &'static [Migration];
    fn new_world(&self, start: &dyn Any) -> Box<dyn Any>;
    fn step(&self, world: &mut dyn Any, input: &StepInput, events: &mut dyn Any);
    fn rebuild(&self, world: &mut dyn Any);
    fn first_start(&self, seed: u64) -> Box<dyn Any>;
    fn is_over(&self, world: &dyn Any) -> bool;
    fn score(&self, world: &dyn Any) -> u32;
    fn bot(&self, world: &dyn Any) -> Held;
    fn bot_command(&self, world: &dyn Any) -> Option<Value>;
    fn hitboxes(&self, world: &dyn Any, each: &mut dyn FnMut(Rect));
    #[cfg(debug_assertions)]
    fn overlay(&self, world: &dyn Any, overlay: &mut crate::overlay::Overlay);
    fn summary(&self, save: &dyn Any, lang: LangId) -> Option<Words<'static>>;
    fn forget_run(&self, save: &mut dyn Any);
    #[cfg(feature = "online")]
    fn score_server(&self) -> &'static str;
    /// `None` past the last.
    #[cfg(feature = "online")]
    fn board(&self, place: usize) -> Option<&'static dyn super::AnyBoard>;

    fn default_start(&self) -> Box<dyn Any>;
    fn write_start(&self, start: &dyn Any) -> Value;
    fn read_start(&self, json: &Value, fresh: Option<&Value>, leniency: Leniency) -> Read;
    /// With its fields and entries in the order that serde gives them.
    fn write_world(&self, world: &dyn Any) -> String;
    /// For the status line.
    fn print_world(&self, world: &dyn Any) -> Value;
    fn read_world(&self, json: &Value, fresh: Option<&Value>, leniency: Leniency) -> Read;
    fn hash(&self, world: &dyn Any) -> u64;
    /// The hash that replays of versions 1 and 2 have.
    fn json_hash(&self, world: &dyn Any) -> u64;
    fn save_format(&self) -> &'static Format;
    fn settings_format(&self) -> &'static Format;
    fn state_slots(&self) -> &'static [StateSlot];
    /// An empty list with room for a step's events.
    fn new_events(&self) -> Box<dyn AnyEvents>;
}

/// A start or a world that has been read from JSON.
pub(crate) type Read = Result<Fitted<Box<dyn Any>>, String>;

/// A `Vec` of the game's events.
pub trait AnyEvents: Any {
    /// How many it has.
    fn count(&self) -> usize;
    /// `None` past the last.
    fn event(&self, index: usize) -> Option<&dyn AnyEvent>;
    /// Moves all of another list's to the end of this one.
    fn take_from(&mut self, other: &mut dyn AnyEvents);
    /// Drops them all, and keeps its memory.
    fn clear(&mut self);
}

impl<E: AnyEvent> AnyEvents for Vec<E> {
    fn count(&self) -> usize {
        self.len()
    }

    fn event(&self, index: usize) -> Option<&dyn AnyEvent> {
        Some(self.get(index)?)
    }

    fn take_from(&mut self, other: &mut dyn AnyEvents) {
        self.append(typed_mut(other));
    }

    fn clear(&mut self) {
        self.clear();
    }
}
