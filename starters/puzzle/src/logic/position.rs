//! All that a move changes. Undo goes back to an earlier copy of it.

use super::{Cell, Grid, Piece};
use crate::prelude::rules::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// From 1.
    pub board_number: u32,
    pub board: Grid,
    pub tray: [Option<Piece>; 3],
    pub score: u32,
    /// It is undone too, so that an undo cannot deal other pieces.
    rng: Rng,
}

/// What one move has cleared. Lines that go together, and stars that do, are worth far more.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Haul {
    pub lines: u32,
    pub stars: u32,
}

impl Haul {
    pub fn line_points(self) -> u32 {
        tuning::points_line() as u32 * self.lines * self.lines
    }

    pub fn star_points(self) -> u32 {
        tuning::points_star() as u32 * self.stars * self.stars
    }
}

impl Position {
    pub const BOARDS: u32 = tables::Boards::ALL.len() as u32;

    pub fn first(seed: u64) -> Self {
        let mut position = Self {
            board_number: 0,
            board: Grid::default(),
            tray: [None; 3],
            score: 0,
            rng: Rng::new(seed),
        };
        position.begin_next_board();
        position
    }

    pub fn begin_next_board(&mut self) {
        self.board_number += 1;
        self.board = Grid::with_stars(self.row().stars() as usize, &mut self.rng);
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
        let haul = Haul {
            lines,
            stars: stars_before - self.stars_left(),
        };
        self.score += haul.line_points() + haul.star_points();
        events.push(GameEvent::Placed(haul));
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

    pub fn row(&self) -> tables::Boards {
        tables::Boards::ALL[self.board_number.clamp(1, Self::BOARDS) as usize - 1]
    }

    fn deal(&mut self) {
        let kinds = self.row().kinds_of_piece();
        for slot in &mut self.tray {
            *slot = Some(Piece::deal(kinds, &mut self.rng));
        }
    }
}
