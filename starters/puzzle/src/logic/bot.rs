//! Plays for `--bot` and the tests, by tapping and dragging as a player does.

use super::{Cell, Grid, Piece, World, layout};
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
            let is_in_hand = dragged.is_none_or(|grip| grip.slot == slot);
            let Some(piece) = piece.filter(|_| is_in_hand) else {
                continue;
            };
            for (turns, corner) in board.moves(piece) {
                if dragged.is_some() && turns > 0 {
                    break;
                }
                let worth = worth(&board, piece.turned(turns), corner);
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

/// A snug fit is good, and so is filling a line, above all one that holds a star.
fn worth(board: &Grid, piece: Piece, corner: IVec2) -> i32 {
    let after = board.with(piece, corner);
    let mut worth = 0;
    for at in piece.cells(corner) {
        for way in [IVec2::X, IVec2::Y] {
            for beside in [at + way, at - way] {
                worth += 12 * i32::from(board.get(beside) != Some(Cell::Empty));
            }
            let (mut gaps, mut stars) = (0, 0);
            for along in 0..Grid::SIDE {
                match after.get(at * (1 - way) + way * along) {
                    Some(Cell::Empty) => gaps += 1,
                    Some(Cell::Star) => stars += 1,
                    _ => {}
                }
            }
            worth += (1 + 3 * stars) * (Grid::SIDE - gaps);
            worth += 100 * i32::from(gaps == 0);
        }
    }
    worth
}
