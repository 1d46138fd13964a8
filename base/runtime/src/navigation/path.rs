//! The cheapest way from one place to another, by A*.

use super::costs::{Costs, Terrain};
use super::search::{ARRIVED, NO_WAY, STEPS, STRAIGHT, Search};
use macroquad::math::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// A walker that gets no nearer in this many steps gives its path up.
const PATIENCE: u32 = 30;

/// The places that are still to be walked to. Keep one for each walker, and fill it with a
/// [`PathFinder`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Path {
    points: Vec<Vec2>,
    /// The place in `points` of the one that it is heading for.
    next: usize,
    /// This near to a point on the way, it heads for the next. Others may be standing on it.
    near_enough: f32,
    /// The nearest that the walker has been to that point.
    nearest: Option<f32>,
    /// The steps since it was last any nearer.
    steps_stuck: u32,
}

impl Path {
    /// The middle of each cell that is still to come, but for the last, which is the goal itself.
    pub fn points(&self) -> &[Vec2] {
        self.points.get(self.next..).unwrap_or_default()
    }

    /// Whether it has been walked to its end, was given up, or never led anywhere.
    pub fn is_done(&self) -> bool {
        self.points().is_empty()
    }

    /// Leaves it with nowhere to go.
    pub fn clear(&mut self) {
        self.points.clear();
        self.head_for(0);
    }

    /// The velocity that takes a walker at `place` along it, at no more than `speed`. Call it once
    /// a step. Once the path is done, or with a NaN, it gives zero.
    ///
    /// It gives the path up if the walker gets no nearer in 30 steps, as when the goal is too close
    /// to a wall, or the walker has been knocked behind one.
    pub fn steer(&mut self, place: Vec2, speed: f32) -> Vec2 {
        let can_move = place.is_finite() && speed > 0.0;
        if !can_move {
            return Vec2::ZERO;
        }
        while let [point, _, ..] = self.points()
            && point.distance(place) <= self.near_enough
        {
            self.head_for(self.next + 1);
        }
        self.give_up_if_stuck(place, speed);

        let mut reached = place;
        let mut left = speed;
        while let Some(&point) = self.points().first() {
            if point.distance(reached) > left {
                return reached - place + (point - reached).clamp_length_max(left);
            }
            left -= point.distance(reached);
            reached = point;
            self.head_for(self.next + 1);
        }
        reached - place
    }

    fn head_for(&mut self, next: usize) {
        self.next = next;
        self.nearest = None;
        self.steps_stuck = 0;
    }

    fn give_up_if_stuck(&mut self, place: Vec2, speed: f32) {
        let Some(distance) = self.points().first().map(|point| point.distance(place)) else {
            return;
        };
        if self
            .nearest
            .is_none_or(|nearest| distance < nearest - speed / 2.0)
        {
            self.nearest = Some(distance);
            self.steps_stuck = 0;
        } else if self.steps_stuck < PATIENCE {
            self.steps_stuck += 1;
        } else {
            self.clear();
        }
    }
}

/// Finds paths. It holds only the memory that a search needs, so one serves a whole world, and
/// storing it stores nothing.
///
/// ```
/// use game::prelude::rules::*;
///
/// let board = GridLayout::new(Rect::new(0.0, 0.0, 10.0, 10.0), ivec2(3, 2));
/// let costs = Costs::new(board, |cell| (cell != ivec2(1, 0)).then_some(1));
/// let mut path = Path::default();
/// let cost = PathFinder::default().find(&costs, vec2(5.0, 5.0), vec2(25.0, 5.0), &mut path);
/// assert_eq!((cost, path.points()[0]), (Some(4.0), vec2(5.0, 15.0)));
/// ```
#[derive(Default, Serialize, Deserialize)]
pub struct PathFinder {
    #[serde(skip)]
    pub(super) search: Search,
}

impl PathFinder {
    /// Makes `path` the cheapest way between two places, and gives its cost. A walker may leave
    /// a cell that cannot be entered.
    ///
    /// If there is no way it gives `None`, and `path` is done. That is so for a goal in a cell
    /// that cannot be entered, for a place outside the grid, and for a NaN.
    pub fn find(
        &mut self,
        costs: &Costs<impl Fn(IVec2) -> Option<u8>>,
        from: Vec2,
        to: Vec2,
        path: &mut Path,
    ) -> Option<f32> {
        self.find_on(&costs.terrain(), from, to, path)
    }

    fn find_on(&mut self, terrain: &Terrain, from: Vec2, to: Vec2, path: &mut Path) -> Option<f32> {
        let layout = terrain.layout;
        path.clear();
        path.near_enough = layout.cell_size.min_element() / 4.0;
        // Room for all but a maze's, so that a longer path seldom allocates.
        path.points
            .reserve((layout.size.x + layout.size.y) as usize * 2);

        let start = layout.index_at(from)?;
        self.search.begin(terrain);
        self.search.add_goal(terrain, layout.index_at(to)?);
        self.search.spread(terrain, Some(start));
        let cells = self.search.cells();
        if cells[start].total == NO_WAY {
            return None;
        }
        let mut cell = layout.cell(start);
        let mut step = cells[start].step;
        while step != ARRIVED {
            cell += STEPS[usize::from(step)];
            step = cells[layout.index_of(cell)?].step;
            if step != ARRIVED {
                path.points.push(layout.area(cell).center());
            }
        }
        path.points.push(to);
        Some(cells[start].total as f32 / STRAIGHT as f32)
    }
}

impl Clone for PathFinder {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for PathFinder {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for PathFinder {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        to.write_str("PathFinder")
    }
}
