//! The save service, which also keeps the preferences and the game's settings.
//! `docs/saves.md` lists every fault and what becomes of it.

mod earlier;
mod following;
mod keeper;
mod making_room;
mod merge;
mod other_copies;
mod page_store;
mod record;
mod replacing;
mod set_aside;
mod stored;
mod stored_run;
pub(crate) mod transfer;
mod trouble;
mod vault;
mod writing;

pub(crate) use following::Followed;
pub use keeper::Keeper;
pub(crate) use record::Record;
pub(crate) use set_aside::SetAside;
pub use stored::{GameSave, GameSettings, NoSave, Own, Part, Stored};
pub(crate) use stored_run::{Pages, StoredRun};
pub(crate) use trouble::Cause;
pub use trouble::Notice;
pub use vault::Vault;
