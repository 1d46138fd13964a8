//! Plain types that everything else builds on: no window, no I/O, nothing of the game's.

mod actions;
mod any_document;
mod clock;
mod controls;
mod date;
pub(crate) mod document;
mod feed;
pub mod hashing;
mod motion;
pub(crate) mod plain;
pub(crate) mod raw_json;
mod rng;
mod settings;
pub mod shapes;
mod shared_state;
mod ticker;
pub mod unhashed;
pub mod unprinted;
mod viewport;

pub use actions::{Actions, Spot};
pub(crate) use any_document::{AnyDocument, Format};
pub use clock::{Background, Clock};
pub(crate) use controls::with_keys;
pub use controls::{Button, Control, Device, Key};
pub use date::Date;
pub use document::{Document, LocalTime, Migration, Refusal, decode, encode, migrate};
pub use feed::{Feed, Side};
pub use motion::{Moving, approach, ease, rotated};
pub use plain::{Plain, from_plain};
pub use rng::Rng;
#[doc(hidden)]
pub use shared_state::{Carrier, Uncarried};
pub use shared_state::{Carry, StateKey, StateSlot, stock_state};
pub use ticker::{ManualTicker, TickSource};
pub use viewport::{Insets, Viewport};
