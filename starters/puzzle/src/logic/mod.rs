//! The rules: pure, seeded and counted in steps and pixels. They report what happens as events.

mod actions;
mod bot;
mod grid;
pub mod layout;
mod piece;
mod pointing;
mod position;
mod save;
mod steering;
mod world;

pub use actions::Action;
pub use grid::{Cell, Cleared, Grid};
pub use piece::{Hue, Piece};
pub use pointing::Grip;
pub use position::{Haul, Position};
pub use save::Save;
pub use steering::Cursor;
pub use world::{Start, WayOut, World};

use crate::prelude::rules::*;

/// The online board. It shows once `src/wiring.rs` has a `SCORE_SERVER`: see `docs/scores.md`.
pub const BOARDS: &[Board] = &[Board::daily("daily", Text::TitleDaily, Start::of)];
