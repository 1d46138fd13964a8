//! The rules: pure, seeded and counted in steps and pixels. They report what happens as events.

mod actions;
mod bot;
mod combat;
mod enemy;
mod hero;
mod orders;
pub mod room;
mod save;
mod world;

pub use actions::Action;
pub use enemy::{Enemy, Mood, Shot};
pub use hero::{Hero, Item};
pub use orders::Order;
pub use room::Room;
pub use save::Save;
pub use world::{Start, World};
