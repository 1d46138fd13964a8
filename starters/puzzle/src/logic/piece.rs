//! The pieces.

use super::Position;
use crate::prelude::rules::*;

/// Smallest first. Later boards deal from further down, and the last from all of them.
const SHAPES: &[(Hue, &[&str])] = &[
    (Hue::Sky, &["##"]),
    (Hue::Mint, &["###"]),
    (Hue::Coral, &["##", "#."]),
    (Hue::Amber, &["##", "##"]),
    (Hue::Violet, &["###", ".#."]),
    (Hue::Coral, &["###", "#.."]),
    (Hue::Sky, &["####"]),
    (Hue::Mint, &["##.", ".##"]),
    (Hue::Violet, &["###", "#..", "#.."]),
    (Hue::Amber, &["###", "###"]),
    (Hue::Mint, &["###", "#.#"]),
    (Hue::Coral, &[".#.", "###", ".#."]),
    (Hue::Sky, &["###", "###", "###"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hue {
    Amber,
    Coral,
    Mint,
    Sky,
    Violet,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    shape: usize,
    /// Quarters, clockwise.
    turns: u32,
}

impl Piece {
    pub fn deal(board_number: u32, rng: &mut Rng) -> Self {
        let shapes = SHAPES.len() as u32 * (board_number + 1) / (Position::BOARDS + 1);
        Self {
            shape: rng.below(shapes) as usize,
            turns: rng.below(4),
        }
    }

    pub fn hue(self) -> Hue {
        SHAPES[self.shape].0
    }

    pub fn turned(self, quarters: u32) -> Self {
        let turns = (self.turns + quarters) % 4;
        Self { turns, ..self }
    }

    /// The cells that it covers, with its top left in `corner`.
    pub fn cells(self, corner: IVec2) -> impl Iterator<Item = IVec2> {
        let last = self.size() - 1;
        let rows = (0..).zip(SHAPES[self.shape].1);
        let marks =
            rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (x, y, mark)));
        marks
            .filter(|&(.., mark)| mark == '#')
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

    fn size(self) -> IVec2 {
        let rows = SHAPES[self.shape].1;
        let (width, height) = (rows[0].len() as i32, rows.len() as i32);
        if self.turns.is_multiple_of(2) {
            ivec2(width, height)
        } else {
            ivec2(height, width)
        }
    }
}
