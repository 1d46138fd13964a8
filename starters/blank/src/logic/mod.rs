//! The rules: pure, seeded and counted in steps and pixels. They report what happens as events.

mod actions;
mod migrations;
mod save;
mod settings;
pub mod state;
mod world;

pub use actions::Action;
pub use save::Save;
pub use settings::Settings;
pub use world::*;
