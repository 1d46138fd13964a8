//! The grid: what fits where, and which lines are full.

use super::{Hue, Piece};
use crate::prelude::rules::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    #[default]
    Empty,
    Block(Hue),
    Star,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grid([[Cell; Grid::SIDE as usize]; Grid::SIDE as usize]);

/// What was in a cell of a full line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cleared {
    pub at: IVec2,
    pub cell: Cell,
}

impl Grid {
    pub const SIDE: i32 = 8;

    pub fn with_stars(stars: usize, rng: &mut Rng) -> Self {
        let mut board = Self::default();
        while board.count(Cell::Star) < stars.min(Self::places().count()) {
            let [x, y] = [(); 2].map(|()| rng.below(Self::SIDE as u32) as i32);
            board.set(ivec2(x, y), Cell::Star);
        }
        board
    }

    pub fn places() -> impl Iterator<Item = IVec2> {
        (0..Self::SIDE * Self::SIDE).map(|index| ivec2(index % Self::SIDE, index / Self::SIDE))
    }

    /// `None` off the board.
    pub fn get(&self, at: IVec2) -> Option<Cell> {
        self.0.get(at.y as usize)?.get(at.x as usize).copied()
    }

    pub fn count(&self, kind: Cell) -> usize {
        self.0
            .as_flattened()
            .iter()
            .filter(|&&cell| cell == kind)
            .count()
    }

    pub fn fits(&self, piece: Piece, corner: IVec2) -> bool {
        piece
            .cells(corner)
            .all(|at| self.get(at) == Some(Cell::Empty))
    }

    /// Every way to put a piece down: the quarters to turn it by, and where its corner goes.
    pub fn moves(&self, piece: Piece) -> impl Iterator<Item = (u32, IVec2)> {
        let all = (0..4).flat_map(|turns| Self::places().map(move |corner| (turns, corner)));
        all.filter(move |&(turns, corner)| self.fits(piece.turned(turns), corner))
    }

    /// The board with a piece that fits, and its full lines still there.
    pub fn with(mut self, piece: Piece, corner: IVec2) -> Self {
        for at in piece.cells(corner) {
            self.set(at, Cell::Block(piece.hue()));
        }
        self
    }

    /// How many cells are empty in the row that `at` is in, and in its column.
    pub fn gaps(&self, at: IVec2) -> [usize; 2] {
        let row = self.0[at.y as usize];
        let column = self.0.map(|row| row[at.x as usize]);
        [row, column].map(|line| line.iter().filter(|&&cell| cell == Cell::Empty).count())
    }

    pub fn is_in_a_full_line(&self, at: IVec2) -> bool {
        self.gaps(at).contains(&0)
    }

    pub fn full_lines(&self) -> u32 {
        // Every row and every column crosses the diagonal once.
        let gaps = (0..Self::SIDE).flat_map(|index| self.gaps(IVec2::splat(index)));
        gaps.filter(|&gaps| gaps == 0).count() as u32
    }

    pub fn clear_full_lines(&mut self, events: &mut Vec<GameEvent>) {
        let before = *self;
        for at in Self::places().filter(|&at| before.is_in_a_full_line(at)) {
            let cell = self.set(at, Cell::Empty);
            events.push(GameEvent::Cleared(Cleared { at, cell }));
        }
    }

    /// Gives what was there.
    fn set(&mut self, at: IVec2, cell: Cell) -> Cell {
        std::mem::replace(&mut self.0[at.y as usize][at.x as usize], cell)
    }
}
