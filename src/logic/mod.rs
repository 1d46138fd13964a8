//! The rules: pure, seeded and counted in steps and pixels. They report what happens as events.

mod actions;
mod arena;
mod boards;
mod bot;
mod combat;
mod enemy;
mod hero;
mod migrations;
mod pickup;
mod save;
mod settings;
mod sky;
pub mod state;
mod waves;
mod world;

pub use actions::Action;
pub use arena::{GROUND, LEDGES};
pub use boards::BOARDS;
pub use combat::{Defeat, Shot};
pub use enemy::{BossLine, Enemy, Kind};
pub use hero::{Hero, MAX_HEALTH};
pub use pickup::{Pickup, Prize};
pub use save::{HighScore, Player, Save, Skin};
pub use settings::Settings;
pub use sky::{Sky, Weather};
pub use waves::Waves;
pub use world::{Start, World};
