//! The online boards. They show once `src/wiring.rs` has a `SCORE_SERVER`: see `docs/scores.md`.

use super::Start;
use crate::prelude::rules::*;

pub const BOARDS: &[Board] = &[
    Board::daily("daily", Text::ScoresDaily, |day| Start {
        seed: day.days_since_1970(),
    }),
    // A start has only its seed, so none gives an edge.
    Board::new("all", Text::ScoresAll, |_| true),
];
