//! The rules: pure, seeded and counted in steps and pixels. They report what happens as events.

mod actions;
mod save;
mod world;

pub use actions::Action;
pub use save::Save;
pub use world::*;
