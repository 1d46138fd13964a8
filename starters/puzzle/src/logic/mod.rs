//! The rules: pure, seeded and counted in steps and pixels. They report what happens as events.

mod actions;
mod board;
mod bot;
pub mod layout;
mod piece;
mod position;
mod save;
mod world;

pub use actions::Action;
pub use board::{Board, Cell, Cleared};
pub use piece::{Hue, Piece};
pub use position::Position;
pub use save::Save;
pub use world::{Grip, Start, World};
