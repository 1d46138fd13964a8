//! A box that slides along tiles. It uses only arithmetic that every platform rounds alike.

use crate::kernel::Moving;
use macroquad::math::{IVec2, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// An overlap thinner than this is a float's rounding. That holds up to 100,000 pixels out.
const SKIN: f32 = 1.0 / 64.0;
/// Cells in a step. It keeps a runaway velocity from hanging the game.
const FASTEST: f32 = 4096.0;

/// What a cell does to a [`TileBody`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Block {
    /// Nothing.
    Open,
    /// Stops it from every side.
    Solid,
    /// Stops it only as it comes down on the top edge.
    OneWay,
}

/// Keep one in the world. Set `motion.velocity`, then call `TileGrid::slide` or [`step`](Self::step).
///
/// ```
/// use game::prelude::rules::*;
///
/// let mut hero = TileBody::new(vec2(8.0, 0.0), vec2(10.0, 14.0));
/// hero.motion.velocity.y = 500.0;
/// let floor = |cell: IVec2| if cell.y == 3 { Block::Solid } else { Block::Open };
/// hero.step(Rect::new(0.0, 0.0, 16.0, 16.0), floor);
/// assert!(hero.is_on_ground() && hero.area().bottom() == 48.0);
/// ```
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
}

struct Tiles<'a> {
    origin: Vec2,
    size: Vec2,
    block_at: &'a dyn Fn(IVec2) -> Block,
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

    /// The ways in which the last step was stopped: -1, 0 or 1 across, and likewise down.
    pub fn hit(&self) -> IVec2 {
        self.hit
    }

    /// Whether the last step left it standing on something.
    pub fn is_on_ground(&self) -> bool {
        self.is_on_ground
    }

    /// One-way tiles let it through during the next step.
    pub fn drop_through(&mut self) {
        self.is_dropping = true;
    }

    /// Moves it by its velocity among cells like `first_cell`, which is cell (0, 0). It passes
    /// through nothing, however fast it is. It can move out of a cell that it begins inside.
    pub fn step(&mut self, first_cell: Rect, block_at: impl Fn(IVec2) -> Block) {
        let tiles = Tiles {
            origin: first_cell.point(),
            size: first_cell.size(),
            block_at: &block_at,
        };
        self.motion.previous = self.motion.position;
        self.hit = IVec2::ZERO;
        let fastest = tiles.size * FASTEST;
        let velocity = Vec2::select(
            self.motion.velocity.is_nan_mask(),
            Vec2::ZERO,
            self.motion.velocity,
        );
        let travel = velocity.max(-fastest).min(fastest);

        // In pieces of half a cell, so that going across and then down is close to a straight line.
        let cells = (travel / tiles.size).abs().max_element();
        let pieces = ((cells * 2.0).ceil() as u32).max(1);
        let start = self.motion.position;
        for piece in 1..=pieces {
            let goal = start + travel * (piece as f32 / pieces as f32);
            for axis in 0..2 {
                if self.hit[axis] == 0 {
                    self.move_along(axis, goal[axis], &tiles);
                }
            }
        }
        let feet = self.motion.position.y + SKIN * 2.0;
        self.is_on_ground = travel.y >= 0.0 && self.stop_before(1, feet, &tiles).is_some();
        self.is_dropping = false;
    }

    fn move_along(&mut self, axis: usize, goal: f32, tiles: &Tiles) {
        match self.stop_before(axis, goal, tiles) {
            Some(stop) => {
                self.hit[axis] = if goal > self.motion.position[axis] {
                    1
                } else {
                    -1
                };
                self.motion.position[axis] = stop;
                self.motion.velocity[axis] = 0.0;
            }
            None => self.motion.position[axis] = goal,
        }
    }

    /// Where its centre stops, if that is before `goal`, which is at most half a cell away.
    fn stop_before(&self, axis: usize, goal: f32, tiles: &Tiles) -> Option<f32> {
        let centre = self.motion.position - tiles.origin;
        let half = self.size.abs() / 2.0;
        let distance = goal - self.motion.position[axis];
        let way = if distance > 0.0 { 1.0 } else { -1.0 };

        // Mirrored when it goes backwards, so that one sum serves for both ways.
        let front = centre[axis] * way + half[axis];
        let line = ((front - SKIN) / tiles.size[axis]).ceil();
        if distance == 0.0 || line * tiles.size[axis] >= front + distance.abs() {
            return None;
        }
        let other = 1 - axis;
        let cell_at = |place: f32| (place / tiles.size[other]).floor() as i32;
        let reach = (half[other] - SKIN).clamp(0.0, tiles.size[other].abs() * FASTEST);
        let lands = axis == 1 && way > 0.0 && !self.is_dropping;
        let mut cell = IVec2::ZERO;
        cell[axis] = if way > 0.0 { line } else { -line - 1.0 } as i32;
        for beside in cell_at(centre[other] - reach)..=cell_at(centre[other] + reach) {
            cell[other] = beside;
            let block = (tiles.block_at)(cell);
            if block == Block::Solid || (block == Block::OneWay && lands) {
                return Some(tiles.origin[axis] + (line * tiles.size[axis] - half[axis]) * way);
            }
        }
        None
    }
}
