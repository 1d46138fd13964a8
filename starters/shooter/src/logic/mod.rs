//! The rules: pure, seeded and counted in steps and pixels. They report what happens as events.

mod actions;
mod boards;
mod bot;
mod enemy;
mod save;
mod ship;
mod upgrades;
mod waves;
mod world;

pub use actions::Action;
pub use boards::BOARDS;
pub use enemy::{Enemy, Kind};
pub use save::Save;
pub use ship::{Ship, Shot};
pub use upgrades::{Gear, Upgrade};
pub use waves::Waves;
pub use world::{ARENA, Start, World};
