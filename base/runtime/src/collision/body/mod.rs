//! A box that walks, jumps, climbs and rides.

mod falling;
mod ladders;
mod probe;
mod riding;
mod walker;
mod walking;

use super::cells::Tiles;
use super::solid::MovingSolid;
use super::tiles::Block;
use super::walls::{Part, Parts, Wall, Walls};
use crate::geometry::Bounds;
use crate::geometry::tolerances::SEAM;
use crate::kernel::{Moving, unhashed};
use crate::tilemap::GridLayout;
use macroquad::math::{IVec2, Rect, Vec2};
use serde::{Deserialize, Serialize};
use walker::{Solids, Stop, Walker};

const X: usize = 0;
const Y: usize = 1;
/// Cells in a step. It keeps a runaway velocity from hanging the game.
const FASTEST: f32 = 4096.0;
/// The most edges that it gets over or round in half a cell.
const MOST_EDGES: usize = 24;
/// A size, a slope or a step that is larger counts as this, so that sums with it stay finite.
const LARGEST: f32 = 10_000.0;
/// For walls that have no grid among them.
const USUAL_CELL: Vec2 = Vec2::splat(16.0);
/// A little over two up for one across, which is the steepest ramp that tilesets have.
const USUAL_MAX_SLOPE: f32 = 2.2;

/// A box for a game that is seen from the side. Keep one in the world. Set `motion.velocity`, then
/// call `grid.slide` or [`step_among`](Self::step_among).
///
/// ```
/// use game::prelude::rules::*;
///
/// let mut hero = TileBody::new(vec2(8.0, 0.0), vec2(10.0, 14.0));
/// hero.motion.velocity.y = 500.0;
/// hero.step_among(&Rect::new(0.0, 48.0, 100.0, 16.0));
/// assert!(hero.is_on_ground() && hero.area().bottom() == 48.0);
/// ```
// What only slopes, lifts and ladders use is hashed only once it is used, so that the replays of a
// game without them stay true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TileBody {
    /// Of its centre. A step zeroes the part of the velocity that was stopped.
    pub motion: Moving,
    /// Its width and height.
    pub size: Vec2,
    hit: IVec2,
    is_on_ground: bool,
    is_dropping: bool,
    /// The highest step that it walks up or down. With `None` that is a quarter of its height,
    /// and it never steps from one whole cell to another.
    #[serde(skip_serializing_if = "is_default")]
    pub step_height: Option<f32>,
    /// The steepest slope that it stands on, as its rise over its run. With `None` that is 2.2.
    /// It slides down any that is steeper.
    #[serde(skip_serializing_if = "is_default")]
    pub max_slope: Option<f32>,
    /// As it rises, it slips sideways past a corner that its head catches by no more than this.
    #[serde(skip_serializing_if = "is_default")]
    pub corner_slip: f32,
    #[serde(skip_serializing_if = "is_default")]
    is_crushed: bool,
    #[serde(skip_serializing_if = "is_default")]
    is_climbing: bool,
    #[serde(skip_serializing_if = "is_default")]
    climb_speed: f32,
    #[serde(with = "unhashed")]
    ground: Option<Ground>,
    /// How far the last step took it, for what stands on it.
    #[serde(with = "unhashed")]
    last_move: Vec2,
}

/// What a [`TileBody`] stands on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ground {
    /// Of length 1, and out of the ground. It is (0, -1) on the flat and on a peak.
    pub normal: Vec2,
    /// How far the ground itself moved in the last step.
    pub velocity: Vec2,
    /// Which wall it is. Of several, it is the one that is nearest to the body's middle.
    pub wall: Wall,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl TileBody {
    /// At rest.
    pub fn new(centre: Vec2, size: Vec2) -> Self {
        Self {
            motion: Moving::new(centre, Vec2::ZERO),
            size,
            ..Self::default()
        }
    }

    /// What it covers.
    pub fn area(&self) -> Rect {
        let corner = self.motion.position - self.size / 2.0;
        Rect::new(corner.x, corner.y, self.size.x, self.size.y)
    }

    /// Where to draw it, `alpha` of the way from the step before.
    pub fn area_at(&self, alpha: f32) -> Rect {
        self.as_a_solid().area_at(alpha)
    }

    /// The ways in which the last step was stopped: -1, 0 or 1 across, and likewise down.
    pub fn hit(&self) -> IVec2 {
        self.hit
    }

    /// Whether the last step left it standing on something.
    pub fn is_on_ground(&self) -> bool {
        self.is_on_ground
    }

    /// What the last step left it standing on.
    pub fn ground(&self) -> Option<Ground> {
        self.ground
    }

    /// Whether, in the last step, a `MovingSolid` caught more than a quarter of it, with no room
    /// to push it out. It is never pushed into any other wall.
    pub fn is_crushed(&self) -> bool {
        self.is_crushed
    }

    /// Whether it would fall if it walked its own width further, to the left for a negative `way`.
    /// A slope or a step that it would walk down is no ledge. In the air it gives false.
    pub fn is_at_a_ledge(&self, way: f32, walls: &impl Walls) -> bool {
        let mut walker = self.walker(walls);
        let mut footing = walker.footing();
        let stands = self.is_on_ground && footing.is_some();
        let sign = if way < 0.0 { -1.0 } else { 1.0 };
        let goal = walker.centre.x + walker.half.x * 2.0 * sign;
        walker.walk(goal, &mut footing);
        stands && footing.is_none()
    }

    /// One-way walls let it through during the next step.
    pub fn drop_through(&mut self) {
        self.is_dropping = true;
    }

    /// As [`step_among`](Self::step_among), in an endless grid of cells like `first_cell`, which
    /// is cell (0, 0). No tile there has shapes.
    pub fn step(&mut self, first_cell: Rect, block_at: impl Fn(IVec2) -> Block) {
        self.step_among(&Tiles {
            layout: GridLayout::new(first_cell, IVec2::ZERO),
            grid: None,
            block_at: &block_at,
        });
    }

    /// Moves it by its velocity. It passes through nothing, however fast it is, and can move out
    /// of a wall that it begins inside. A velocity or a size that is NaN counts as zero.
    pub fn step_among(&mut self, walls: &impl Walls) {
        self.move_among(walls);
    }

    fn move_among(&mut self, walls: &dyn Parts) {
        self.motion.previous = self.motion.position;
        self.hit = IVec2::ZERO;
        let mut walker = self.walker(walls);
        self.ride(&mut walker);
        let velocity = self.hold_on(&mut walker);
        let velocity = Vec2::select(velocity.is_nan_mask(), Vec2::ZERO, velocity);

        let cell = cell_size(walls);
        let fastest = cell * FASTEST;
        let travel = velocity.max(-fastest).min(fastest);
        let is_rising = self.travel(&mut walker, travel, cell);
        let is_off_a_ladder = self.step_off_a_ladder(&mut walker);

        let mut footing = None;
        if !is_rising || is_off_a_ladder {
            footing = walker.footing();
        }
        self.is_on_ground = footing.is_some();
        self.is_climbing &= footing.is_none();
        self.is_dropping = false;
        self.ground = footing.map(Stop::ground);
        self.motion.position = walker.centre;
        self.last_move = walker.centre - self.motion.previous;
    }

    fn walker<'a>(&self, walls: &'a dyn Parts) -> Walker<'a> {
        // `max` also turns a NaN into the least that is allowed.
        let half = (self.size.abs() / 2.0).max(Vec2::ZERO);
        let step_height = self.step_height.unwrap_or(half.y / 2.0).max(SEAM);
        let max_slope = self.max_slope.unwrap_or(USUAL_MAX_SLOPE).max(0.0);
        Walker {
            walls,
            centre: self.motion.position,
            half: half.min(Vec2::splat(LARGEST)),
            step_height: step_height.min(LARGEST),
            steps_between_cells: self.step_height.is_some(),
            max_slope: max_slope.min(LARGEST),
            is_climbing: false,
            passes_one_way: false,
            solids: Solids::All,
        }
    }

    /// In pieces of half a cell, so that going across and then down is close to a straight line.
    /// It gives whether the body is rising clear of the ground.
    fn travel(&mut self, walker: &mut Walker, travel: Vec2, cell: Vec2) -> bool {
        let cells = (travel / cell).abs().max_element();
        let pieces = ((cells * 2.0).ceil() as u32).max(1);
        let goes_up = travel.y < 0.0;
        let dodge = walker.dodge(if goes_up {
            self.corner_slip.max(0.0)
        } else {
            0.0
        });
        let mut footing = None;
        if self.is_on_ground && !goes_up {
            footing = walker.footing();
        }

        // `start` is shifted by what slopes add, so that the later pieces keep that.
        let mut start = walker.centre;
        let mut is_outrun = false;
        for piece in 1..=pieces {
            let share = piece as f32 / pieces as f32;
            if self.hit.x == 0 && travel.x != 0.0 {
                let height = walker.centre.y;
                if !walker.walk(start.x + travel.x * share, &mut footing) {
                    self.stop(X, travel);
                }
                // A slope adds nothing to a jump, but may rise faster than the jump does.
                if !goes_up || walker.centre.y > height {
                    start.y += walker.centre.y - height;
                }
            }
            let goal = start.y + travel.y * share;
            is_outrun = goes_up && walker.centre.y < goal;
            if self.hit.y == 0 && travel.y != 0.0 && !is_outrun {
                let across = walker.centre.x;
                let stop = walker.move_vertically(goal, dodge);
                if stop.is_some() {
                    self.stop(Y, travel);
                }
                footing = stop.filter(|_| !goes_up);
                start.x += walker.centre.x - across;
            }
        }
        goes_up && !is_outrun
    }

    fn as_a_solid(&self) -> MovingSolid {
        MovingSolid {
            motion: self.motion,
            size: self.size,
            is_one_way: false,
            travel: self.last_move,
        }
    }

    fn stop(&mut self, axis: usize, travel: Vec2) {
        self.hit[axis] = if travel[axis] > 0.0 { 1 } else { -1 };
        self.motion.velocity[axis] = 0.0;
    }
}

/// To others it is a `MovingSolid`, so move it before them.
impl Parts for TileBody {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        self.as_a_solid().parts(area, each);
    }
}

/// That of the first grid.
fn cell_size(walls: &dyn Parts) -> Vec2 {
    let mut size = None;
    walls.parts(Bounds::EMPTY, &mut |part, _| {
        if let Part::Tiles(tiles) = part {
            size.get_or_insert(tiles.layout.cell_size);
        }
    });
    size.unwrap_or(USUAL_CELL)
}
