//! The pieces, which are drawn in `assets/tables/pieces.csv` with the smallest first.

use crate::prelude::rules::*;

pub type Hue = tables::Hues;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    shape: usize,
    /// Quarters, clockwise.
    turns: u32,
}

impl Piece {
    /// One of the first so many `kinds`.
    pub fn deal(kinds: u32, rng: &mut Rng) -> Self {
        let shapes = kinds.min(tables::Pieces::ALL.len() as u32);
        Self {
            shape: rng.below(shapes) as usize,
            turns: rng.below(4),
        }
    }

    pub fn hue(self) -> Hue {
        tables::Pieces::ALL[self.shape].hue()
    }

    pub fn turned(self, quarters: u32) -> Self {
        let turns = (self.turns + quarters) % 4;
        Self { turns, ..self }
    }

    /// The cells that it covers, with its top left in `corner`.
    pub fn cells(self, corner: IVec2) -> impl Iterator<Item = IVec2> {
        let last = self.size() - 1;
        let rows = (0..).zip(self.rows());
        let marks =
            rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (x, y, mark)));
        marks
            .filter(|&(.., mark)| mark == 'X')
            .map(move |(x, y, _)| {
                corner
                    + match self.turns {
                        0 => ivec2(x, y),
                        1 => ivec2(last.x - y, x),
                        2 => last - ivec2(x, y),
                        _ => ivec2(y, last.y - x),
                    }
            })
    }

    /// From its top left cell to its middle, in cells.
    pub fn middle(self) -> Vec2 {
        (self.size() - 1).as_vec2() / 2.0
    }

    pub fn size(self) -> IVec2 {
        let width = self.rows().map(str::len).max().unwrap_or(0) as i32;
        let height = self.rows().count() as i32;
        if self.turns.is_multiple_of(2) {
            ivec2(width, height)
        } else {
            ivec2(height, width)
        }
    }

    fn rows(self) -> impl Iterator<Item = &'static str> {
        tables::Pieces::ALL[self.shape].rows().split(' ')
    }
}
