//! A grid as the sweeps see it: what is in each cell, and which cells lie along a move.

use super::Block;
use super::contour::{Contour, Edge};
use super::walls::{Part, Parts, Wall};
use crate::geometry::Bounds;
use crate::geometry::tolerances::FLUSH;
use crate::tilemap::{GridLayout, LevelGrid, floor};
use macroquad::math::{DVec2, IVec2, Vec2};
use std::ops::RangeInclusive;

pub struct Tiles<'a> {
    pub(super) layout: GridLayout,
    /// Without one, no tile has shapes.
    pub(super) grid: Option<&'a LevelGrid>,
    /// It answers for any cell.
    pub(super) block_at: &'a dyn Fn(IVec2) -> Block,
}

impl Parts for Tiles<'_> {
    fn parts(&self, _: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        each(Part::Tiles(self), Wall::default());
    }
}

/// What of a cell is wall.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fill {
    Nothing,
    Whole,
    TopEdge,
    Drawn { is_one_way: bool },
}

impl Tiles<'_> {
    pub(super) fn fill(&self, cell: IVec2) -> Fill {
        match (self.block_at)(cell) {
            Block::Open => Fill::Nothing,
            Block::Solid => Fill::Whole,
            Block::OneWay => Fill::TopEdge,
            Block::Ladder if self.is_a_ladder(cell.saturating_sub(IVec2::Y)) => Fill::Nothing,
            Block::Ladder => Fill::TopEdge,
            Block::AsDrawn => self.as_drawn(cell, Fill::Whole),
            Block::OneWayAsDrawn => self.as_drawn(cell, Fill::TopEdge),
        }
    }

    pub(super) fn is_a_ladder(&self, cell: IVec2) -> bool {
        (self.block_at)(cell) == Block::Ladder
    }

    /// How far a shape may stick out of its cell. `None` if there are no shapes.
    fn overhang(&self) -> Option<f32> {
        self.grid?.data.overhang
    }

    /// Those that are in the area. A side that lies against a whole cell is left out.
    pub(super) fn edges(&self, cell: IVec2, area: Bounds, mut each: impl FnMut(Edge)) {
        match self.fill(cell) {
            Fill::Nothing => {}
            Fill::Drawn { is_one_way } => self.drawn_edges(cell, is_one_way, area, each),
            Fill::TopEdge => each(Edge {
                is_one_way: true,
                ..self.sides(cell)[0]
            }),
            Fill::Whole => {
                let ways = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];
                for (side, way) in self.sides(cell).into_iter().zip(ways) {
                    if side.bounds().meets(&area) && self.fill(cell + way) != Fill::Whole {
                        each(side);
                    }
                }
            }
        }
    }

    /// Only those of shapes that were drawn, each with its cell.
    pub(super) fn drawn_edges_in(&self, area: Bounds, mut each: impl FnMut(Edge, IVec2)) {
        let Some(reach) = self.overhang() else {
            return;
        };
        for cell in self.layout.cells_in(area.min - reach, area.max + reach) {
            if let Fill::Drawn { is_one_way } = self.fill(cell) {
                self.drawn_edges(cell, is_one_way, area, |edge| each(edge, cell));
            }
        }
    }

    /// The cell whose wall the point is in. One-way walls have no inside.
    pub(super) fn cell_holding(&self, point: Vec2) -> Option<IVec2> {
        let own = self.layout.cell_at(point);
        if self.fill(own) == Fill::Whole {
            return Some(own);
        }
        let reach = self.overhang()?;
        let mut cells = self.layout.cells_in(point - reach, point + reach);
        cells.find(|&cell| {
            self.fill(cell) == Fill::Drawn { is_one_way: false }
                && self.contours(cell).any(|contour| contour.contains(point))
        })
    }

    /// Gives the cells that a box may touch as it moves `by`, roughly in the order that it does.
    /// `each` answers with the share of the move that still matters.
    pub(super) fn cells_along(&self, area: Bounds, by: DVec2, mut each: impl FnMut(IVec2) -> f64) {
        // From here on, lengths are in cells.
        let area = area.grown(self.overhang().unwrap_or(0.0) + FLUSH);
        let size = self.layout.cell_size.as_dvec2();
        let origin = self.layout.origin.as_dvec2();
        let min = (area.min.as_dvec2() - origin) / size;
        let max = (area.max.as_dvec2() - origin) / size;
        let by = by / size;
        let covered = |axis: usize, [from, to]: [f64; 2]| {
            let shifts = [by[axis] * from, by[axis] * to];
            let low = min[axis] + shifts[0].min(shifts[1]);
            let high = max[axis] + shifts[0].max(shifts[1]);
            self.cells_between(axis, low, high)
        };

        // It takes a line of cells at a time, across the way that it mostly goes.
        let along = usize::from(by.y.abs() > by.x.abs());
        let mut lines = covered(along, [0.0, 1.0]);
        let mut next_line = || {
            if by[along] < 0.0 {
                lines.next_back()
            } else {
                lines.next()
            }
        };
        let mut limit = 1.0;
        while let Some(line) = next_line() {
            let mut shares = [0.0, 1.0];
            if by[along] != 0.0 {
                let one = (f64::from(line) - max[along]) / by[along];
                let other = (f64::from(line) + 1.0 - min[along]) / by[along];
                shares = [one.min(other).max(0.0), one.max(other).min(1.0)];
            }
            if shares[0] > limit {
                return;
            }
            for beside in covered(1 - along, shares) {
                let mut cell = IVec2::splat(beside);
                cell[along] = line;
                limit = each(cell);
            }
        }
    }

    /// Only the grid's own and the ring round it can have an edge, so a long ray costs no more.
    fn cells_between(&self, axis: usize, low: f64, high: f64) -> RangeInclusive<i32> {
        let first = floor(low).max(self.layout.first[axis] - 1);
        let last = floor(high).min(self.layout.last()[axis] + 1);
        first..=last
    }

    fn drawn_edges(&self, cell: IVec2, is_one_way: bool, area: Bounds, mut each: impl FnMut(Edge)) {
        for contour in self.contours(cell) {
            contour.edges(area, |edge| {
                if let Some(edge) = edge.one_way_if(is_one_way) {
                    each(edge);
                }
            });
        }
    }

    fn sides(&self, cell: IVec2) -> [Edge; 4] {
        // Both corners are worked out alike, so that neighbours share them exactly.
        Edge::round(Bounds {
            min: self.layout.corner(cell),
            max: self.layout.corner(cell + 1),
        })
    }

    fn contours(&self, cell: IVec2) -> impl Iterator<Item = Contour> {
        let shapes = self
            .grid
            .into_iter()
            .flat_map(move |grid| grid.shapes(cell));
        shapes.map(Contour::of_a_tile)
    }

    /// `plain` is for a tile with no shapes.
    fn as_drawn(&self, cell: IVec2, plain: Fill) -> Fill {
        let Some(grid) = self.grid else {
            return plain;
        };
        if grid.is_empty_at(cell) {
            Fill::Nothing
        } else if grid.shapes(cell).any(|shape| shape.is_a_wall()) {
            let is_one_way = plain == Fill::TopEdge;
            Fill::Drawn { is_one_way }
        } else {
            plain
        }
    }
}
