//! The `update` gate, on real games. `xtask/tests/owner` has the cases that a tiny one can show.

mod edits;
mod pause;
mod player;
mod released_games;
#[cfg(test)]
mod revision;
mod todays_game;

pub use pause::pause_if_asked;

use crate::project::Project;
use anyhow::Result;

pub fn check(project: &Project) -> Result<()> {
    todays_game::check(project)?;
    released_games::check(project)
}
