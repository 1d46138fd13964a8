//! Plays for `--bot` and the tests, by tapping and dragging as a player does.

use super::{Cell, Grid, World, layout};
use crate::prelude::rules::*;
use std::cmp::Reverse;

/// Pixels a step.
const HAND_SPEED: f32 = 45.0;

#[derive(Clone, Copy)]
struct Move {
    slot: usize,
    turns: u32,
    corner: IVec2,
    worth: i32,
}

impl World {
    /// What to hold during the next step.
    pub fn bot(&self) -> Held {
        let hand = Held::default();
        let Some(best) = self.best_move() else {
            return hand;
        };
        let Some(grip) = self.grip else {
            return hand.point(layout::SLOTS[best.slot].center(), true);
        };
        if best.turns > 0 {
            return hand.point(grip.pointer, false);
        }
        let goal =
            layout::place_of(best.corner) + grip.piece.middle() * layout::CELL - layout::LIFT;
        let has_arrived = grip.is_dragged && grip.pointer.distance(goal) < 1.0;
        hand.point(grip.pointer.move_towards(goal, HAND_SPEED), !has_arrived)
    }

    fn best_move(&self) -> Option<Move> {
        if self.is_solved() {
            return None;
        }
        let board = self.position.board;
        // Once a piece is in the air, only its place is left to weigh.
        let dragged = self.grip.filter(|grip| grip.is_dragged);
        let merit = |option: &Move| (option.worth, option.slot, Reverse(option.turns));
        let mut best = None;
        for (slot, piece) in self.position.tray.into_iter().enumerate() {
            let Some(piece) = piece else { continue };
            for (turns, corner) in board.moves(piece) {
                if dragged.is_some_and(|grip| grip.slot != slot || turns > 0) {
                    continue;
                }
                let worth = worth(&board.with(piece.turned(turns), corner));
                let option = Move {
                    slot,
                    turns,
                    corner,
                    worth,
                };
                best = best.into_iter().chain([option]).max_by_key(merit);
            }
        }
        best
    }
}

/// Full lines are best, then lines that are nearly full and hold a star. Ragged edges are bad.
fn worth(board: &Grid) -> i32 {
    let mut worth = 300 * board.full_lines() as i32;
    for at in Grid::places() {
        let blocks_around = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
            .into_iter()
            .filter(|&side| board.get(at + side) != Some(Cell::Empty));
        match board.get(at) {
            Some(Cell::Star) => {
                let [in_row, in_column] = board.gaps(at);
                worth -= 10 * in_row.min(in_column) as i32;
            }
            Some(Cell::Empty) => worth -= 3 * blocks_around.count().pow(2) as i32,
            _ => {}
        }
    }
    worth
}
