//! The online boards. They show once `src/wiring.rs` has a `SCORE_SERVER`: see `docs/scores.md`.

use super::Start;
use crate::prelude::rules::*;

pub const BOARDS: &[Board] = &[
    Board::daily("daily", Text::ScoresDaily, |day| {
        Start::new(day.days_since_1970())
    }),
    // Any seed will do, but not a later wave or more health.
    Board::new("all", Text::ScoresAll, |start| {
        *start == Start::new(start.seed)
    }),
];
