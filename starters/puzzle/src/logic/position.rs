//! All that a move changes. Undo goes back to an earlier copy of it.

use super::{Board, Cell, Piece};
use crate::prelude::rules::*;

/// On each board.
const STARS: [usize; 3] = [3, 6, 9];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// From 1.
    pub board_number: u32,
    pub board: Board,
    pub tray: [Option<Piece>; 3],
    pub score: u32,
    /// It is undone too, so that an undo cannot deal other pieces.
    rng: Rng,
}

impl Position {
    pub const BOARDS: u32 = STARS.len() as u32;

    pub fn first(seed: u64) -> Self {
        let mut position = Self {
            board_number: 0,
            board: Board::default(),
            tray: [None; 3],
            score: 0,
            rng: Rng::new(seed),
        };
        position.begin_next_board();
        position
    }

    pub fn begin_next_board(&mut self) {
        self.board = Board::with_stars(STARS[self.board_number as usize], &mut self.rng);
        self.board_number += 1;
        self.deal();
    }

    /// The piece must fit.
    pub fn play(&mut self, slot: usize, corner: IVec2, events: &mut Vec<GameEvent>) {
        let Some(piece) = self.tray[slot].take() else {
            return;
        };
        self.board = self.board.with(piece, corner);
        let lines = self.board.full_lines();
        let stars_before = self.stars_left();
        self.board.clear_full_lines(events);
        events.push(GameEvent::Placed(lines));

        // Lines that go together, and stars that do, are worth far more.
        let stars = stars_before - self.stars_left();
        self.score += 10 * lines * lines + 50 * stars * stars;
        if self.tray == [None; 3] {
            self.deal();
        }
    }

    pub fn stars_left(&self) -> u32 {
        self.board.count(Cell::Star) as u32
    }

    pub fn is_stuck(&self) -> bool {
        let mut pieces = self.tray.iter().flatten();
        pieces.all(|&piece| self.board.moves(piece).next().is_none())
    }

    fn deal(&mut self) {
        for slot in &mut self.tray {
            *slot = Some(Piece::deal(self.board_number, &mut self.rng));
        }
    }
}
