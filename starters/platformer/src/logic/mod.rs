//! The rules: pure, and counted in steps and pixels. They report what happens as events.

mod actions;
mod bot;
mod fittings;
mod hero;
pub mod levels;
mod save;
pub mod state;
mod world;

pub use actions::Action;
pub use fittings::Fittings;
pub use hero::Hero;
pub use save::Save;
pub use world::{Start, World};
