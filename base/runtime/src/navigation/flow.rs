//! The way to the nearest goal from every cell at once.

use super::PathFinder;
use super::costs::{Costs, Terrain};
use super::search::{NO_WAY, STEPS, STRAIGHT};
use crate::kernel::unprinted;
use crate::tilemap::GridLayout;
use macroquad::math::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// Marks the step out of a cell that cannot be entered.
const CLOSED: u8 = 16;

/// Leads any number of chasers to the nearest goal, for the price of one search.
///
/// ```
/// use game::prelude::rules::*;
///
/// let board = GridLayout::new(Rect::new(0.0, 0.0, 10.0, 10.0), ivec2(3, 2));
/// let costs = Costs::new(board, |cell| (cell != ivec2(1, 0)).then_some(1));
/// let mut field = FlowField::default();
/// field.aim(&costs, &[vec2(25.0, 5.0)]);
/// assert_eq!(field.steer(vec2(5.0, 5.0), 2.5), vec2(0.0, 2.5));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FlowField {
    layout: GridLayout,
    goals: Vec<Vec2>,
    /// For each cell in reading order, as the search left them.
    #[serde(with = "unprinted")]
    totals: Vec<u32>,
    #[serde(with = "unprinted")]
    steps: Vec<u8>,
    #[serde(skip)]
    finder: PathFinder,
}

impl FlowField {
    /// Works out the way from every cell. A goal is passed over if its cell cannot be entered,
    /// if it is outside the grid, or if it is NaN.
    pub fn aim(&mut self, costs: &Costs<impl Fn(IVec2) -> Option<u8>>, goals: &[Vec2]) {
        self.aim_on(&costs.terrain(), goals);
    }

    /// The velocity that takes a chaser at `place` on its way at `speed`: towards the middle of the
    /// next cell, or in a goal's own cell as far as the goal. Where there is no way it is zero.
    #[inline]
    pub fn steer(&self, place: Vec2, speed: f32) -> Vec2 {
        let rest = self
            .next_point(place)
            .map_or(Vec2::ZERO, |point| point - place);
        let distance = rest.length();
        if distance > 0.0 && speed > 0.0 {
            rest * (speed / distance).min(1.0)
        } else {
            Vec2::ZERO
        }
    }

    /// What the way from a place's cell to the nearest goal costs. `None` if there is none. A cell
    /// that cannot be entered has a cost if a neighbour has one.
    pub fn cost(&self, place: Vec2) -> Option<f32> {
        let total = *self.totals.get(self.layout.index_at(place)?)?;
        (total != NO_WAY).then_some(total as f32 / STRAIGHT as f32)
    }

    pub(crate) fn layout(&self) -> GridLayout {
        self.layout
    }

    pub(crate) fn can_enter(&self, cell: IVec2) -> bool {
        let step = self
            .layout
            .index_of(cell)
            .and_then(|index| self.steps.get(index));
        step.is_some_and(|step| step & CLOSED == 0)
    }

    #[inline]
    fn next_point(&self, place: Vec2) -> Option<Vec2> {
        let cell = self.layout.cell_at(place);
        let index = self.layout.index_of(cell)?;
        if *self.totals.get(index)? == NO_WAY {
            return None;
        }
        match STEPS.get(usize::from(*self.steps.get(index)? & !CLOSED)) {
            Some(&step) => Some(self.layout.area(cell + step).center()),
            None => {
                let mut goals = self.goals.iter().copied();
                goals.find(|&goal| self.layout.index_at(goal) == Some(index))
            }
        }
    }

    fn aim_on(&mut self, terrain: &Terrain, goals: &[Vec2]) {
        self.layout = terrain.layout;
        self.goals.clear();
        self.goals.extend_from_slice(goals);

        let search = &mut self.finder.search;
        search.begin(terrain);
        for index in goals.iter().filter_map(|&goal| self.layout.index_at(goal)) {
            search.add_goal(terrain, index);
        }
        search.spread(terrain, None);

        let cells = search.cells().iter();
        self.totals.clear();
        self.totals.extend(cells.clone().map(|cell| cell.total));
        self.steps.clear();
        self.steps.extend(cells.map(|cell| match cell.cost {
            0 => cell.step | CLOSED,
            _ => cell.step,
        }));
    }
}
