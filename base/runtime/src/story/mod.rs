//! Conversations as the rules hold them. `docs/dialogue.md` has the files' format.

mod finding;
mod running;
mod talk;
mod value;

pub use running::Host;
pub(crate) use talk::Said;
pub use talk::{Reply, Talk};
pub use value::Value;
