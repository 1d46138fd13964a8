//! What it costs to walk through each cell of a grid.

use crate::tilemap::{GridLayout, LevelGrid};
use crate::typed::{Has, Keys, Program};
use macroquad::math::IVec2;

/// A grid, with a function that gives the cost of stepping into each cell, or `None` for a cell
/// that cannot be entered. A cost of 0 counts as 1. No way leads outside the grid.
///
/// A diagonal step costs 1.4 times as much, and is taken only if both cells beside it can be entered.
#[derive(Clone, Copy)]
pub struct Costs<F> {
    layout: GridLayout,
    cost_at: F,
    has_diagonals: bool,
}

impl LevelGrid {
    /// Its [`Costs`], by the kind of tile.
    pub fn costs<G: Keys>(
        &self,
        cost: impl Fn(G::Tile) -> Option<u8>,
    ) -> Costs<impl Fn(IVec2) -> Option<u8>>
    where
        Program: Has<G>,
    {
        Costs::new(self.layout(), move |cell| cost(self.tile(cell)))
    }
}

impl<F: Fn(IVec2) -> Option<u8>> Costs<F> {
    /// By any function of the cell. It is asked only about the layout's own.
    pub fn new(layout: GridLayout, cost_at: F) -> Self {
        Self {
            layout,
            cost_at,
            has_diagonals: true,
        }
    }

    /// With steps only up, down, left and right.
    #[must_use]
    pub fn without_diagonals(mut self) -> Self {
        self.has_diagonals = false;
        self
    }

    pub(super) fn terrain(&self) -> Terrain<'_> {
        Terrain {
            layout: self.layout,
            cost_at: &self.cost_at,
            has_diagonals: self.has_diagonals,
        }
    }
}

/// `Costs` for code that is compiled once.
pub struct Terrain<'a> {
    pub layout: GridLayout,
    pub cost_at: &'a dyn Fn(IVec2) -> Option<u8>,
    pub has_diagonals: bool,
}
