//! The game's rules as the base sees them, and the input that it gives them.

mod actions;
#[cfg(feature = "online")]
mod any_board;
mod any_rules;
mod declaring;
mod held;
mod pointer;
mod scheme;
mod step_input;
mod track;

pub(crate) use actions::own_actions;
pub use actions::{ActionId, ActionSpec, MenuAction};
#[cfg(feature = "online")]
pub use any_board::AnyBoard;
#[cfg(feature = "online")]
pub(crate) use any_board::{board_for, boards};
pub(crate) use any_rules::Read;
pub use any_rules::{AnyEvents, AnyRules, rules};
pub use held::Held;
pub(crate) use held::{PlayerHeld, Tilt};
pub use pointer::Pointer;
pub(crate) use pointer::{Contact, Point, View};
pub use scheme::{Commands, Declared, KeyboardSpec, NoCommand, RumbleId, RumbleSpec};
pub(crate) use scheme::{FINGERS, MOST_PLAYERS, MOST_STICKS};
pub use scheme::{Prompted, Scheme, StickId, StickSpec, scheme};
pub use step_input::{PlayerInput, StepInput};
pub(crate) use track::Track;
