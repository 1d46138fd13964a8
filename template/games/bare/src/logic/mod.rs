//! The rules.

mod actions;
mod save;
mod world;

pub use actions::Action;
pub use save::Save;
pub use world::{Start, World};
