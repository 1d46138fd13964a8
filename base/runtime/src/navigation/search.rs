//! The search behind both paths and flow fields. It spreads backwards from the goals, so each cell
//! that it reaches learns its next step. All its sums are in whole numbers.

use super::costs::Terrain;
use macroquad::math::IVec2;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The straight steps, and then the diagonals. The diagonal at `4 + n` lies between the straight
/// steps `n` and `n + 1`.
pub const STEPS: [IVec2; 8] = [
    IVec2::new(1, 0),
    IVec2::new(0, 1),
    IVec2::new(-1, 0),
    IVec2::new(0, -1),
    IVec2::new(1, 1),
    IVec2::new(-1, 1),
    IVec2::new(-1, -1),
    IVec2::new(1, -1),
];
/// In place of a step, for a goal.
pub const ARRIVED: u8 = 8;
/// The total of a cell from which there is no way.
pub const NO_WAY: u32 = u32::MAX;
/// Totals are in tenths of a straight step that costs 1.
pub const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;

/// Memory that is used again. No answer depends on what it held before.
#[derive(Default)]
pub struct Search {
    cells: Vec<Cell>,
    /// Those that the last search looked at, which are all that the next must clear.
    seen: Vec<u32>,
    /// Each key is unique, so the order does not depend on how the heap works.
    frontier: BinaryHeap<Reverse<u64>>,
}

#[derive(Clone, Copy)]
pub struct Cell {
    /// Of the cheapest way from here to a goal.
    pub total: u32,
    /// The first step of that way, as a place in `STEPS`.
    pub step: u8,
    /// 0 if it cannot be entered.
    pub cost: u8,
    is_seen: bool,
    is_settled: bool,
}

const UNSEEN: Cell = Cell {
    total: NO_WAY,
    step: ARRIVED,
    cost: 0,
    is_seen: false,
    is_settled: false,
};

impl Search {
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn begin(&mut self, terrain: &Terrain) {
        for index in self.seen.drain(..) {
            self.cells[index as usize] = UNSEEN;
        }
        let count = terrain.layout.count();
        self.cells.resize(count, UNSEEN);
        self.seen.reserve(count);
        self.frontier.clear();
        self.frontier.reserve(count);
    }

    /// One that cannot be entered is passed over.
    pub fn add_goal(&mut self, terrain: &Terrain, index: usize) {
        if self.cost(terrain, index, terrain.layout.cell(index)) > 0 {
            self.cells[index].total = 0;
            self.frontier.push(key(0, 0, index));
        }
    }

    /// With a `start` it is A*, and stops there. Without one it is Dijkstra's, and goes everywhere.
    pub fn spread(&mut self, terrain: &Terrain, start: Option<usize>) {
        let start_cell = start.map(|index| terrain.layout.cell(index));
        while let Some(Reverse(key)) = self.frontier.pop() {
            let index = (key & INDEX_MASK) as usize;
            if Some(index) == start {
                return;
            }
            if !self.cells[index].is_settled {
                self.cells[index].is_settled = true;
                self.reach_neighbours(terrain, index, start_cell);
            }
        }
    }

    fn reach_neighbours(&mut self, terrain: &Terrain, index: usize, start: Option<IVec2>) {
        let here = self.cells[index];
        let cell = terrain.layout.cell(index);
        let steps = if terrain.has_diagonals { 8 } else { 4 };
        let mut is_open = [false; 8];
        for (step, &offset) in STEPS[..steps].iter().enumerate() {
            let is_diagonal = step >= 4;
            if is_diagonal && !(is_open[step - 4] && is_open[(step + 1) % 4]) {
                continue;
            }
            let neighbour = cell - offset;
            let Some(other) = terrain.layout.index_of(neighbour) else {
                continue;
            };
            is_open[step] = self.cost(terrain, other, neighbour) > 0;
            let length = if is_diagonal { DIAGONAL } else { STRAIGHT };
            let total = here.total.saturating_add(length * u32::from(here.cost));
            if total >= self.cells[other].total {
                continue;
            }
            // A cell that cannot be entered can still be left, but no way leads on through it.
            self.cells[other].total = total;
            self.cells[other].step = step as u8;
            if is_open[step] {
                let rest = start.map_or(0, |start| least_total(terrain, start - neighbour));
                self.frontier.push(key(total, rest, other));
            } else if start == Some(neighbour) {
                self.frontier.push(key(total, 0, other));
            }
        }
    }

    /// The game's function is asked once for each cell.
    #[inline]
    fn cost(&mut self, terrain: &Terrain, index: usize, cell: IVec2) -> u8 {
        let known = &mut self.cells[index];
        if !known.is_seen {
            known.is_seen = true;
            known.cost = (terrain.cost_at)(cell).map_or(0, |cost| cost.max(1));
            self.seen.push(index as u32);
        }
        known.cost
    }
}

/// What a way across this many cells costs if nothing is in it.
fn least_total(terrain: &Terrain, across: IVec2) -> u32 {
    let across = across.abs().as_uvec2();
    if terrain.has_diagonals {
        across.max_element() * STRAIGHT + across.min_element() * (DIAGONAL - STRAIGHT)
    } else {
        (across.x + across.y) * STRAIGHT
    }
}

/// Enough for 2,048×2,048 cells.
const INDEX_BITS: u32 = 22;
const INDEX_MASK: u64 = (1 << INDEX_BITS) - 1;

/// Of ways that look equally good, the one with the least still to go is tried first.
#[inline]
fn key(total: u32, rest: u32, index: usize) -> Reverse<u64> {
    let estimate = u64::from(total.saturating_add(rest));
    let steps_to_go = u64::from(rest / STRAIGHT).min((1 << (32 - INDEX_BITS)) - 1);
    Reverse(estimate << 32 | steps_to_go << INDEX_BITS | index as u64)
}
