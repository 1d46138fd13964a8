//! What the rules show on the F1 overlay. It all comes down to lines, which the app draws.

use crate::collision::{Walls, edges_in};
use crate::geometry::{Bounds, Shape};
use crate::navigation::{FlowField, Path, Sight};
use macroquad::math::{Rect, Vec2};

/// The length of a normal, and the width of a dot, in the world.
const TICK: f32 = 4.0;

/// Given to the function that `src/wiring.rs` names as `overlay`, in each frame that F1 shows.
/// A release build leaves that function out.
///
/// ```
/// use game::prelude::rules::*;
///
/// fn show(walls: &[Shape], gun: Vec2, target: Vec2, overlay: &mut Overlay) {
///     overlay.walls(&walls);
///     overlay.ray(gun, target, &walls);
/// }
/// ```
pub struct Overlay<'a> {
    /// The part of the world that is on the screen.
    view: Bounds,
    draw: &'a mut dyn FnMut([Vec2; 2], Ink),
}

/// What a line stands for, which gives it its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub enum Ink {
    Shape,
    Wall,
    OneWay,
    Ray,
    Hit,
    Path,
}

impl<'a> Overlay<'a> {
    #[doc(hidden)]
    pub fn new(view: Rect, draw: &'a mut dyn FnMut([Vec2; 2], Ink)) -> Self {
        let view = view.into();
        Self { view, draw }
    }

    /// Its outline, in green.
    pub fn shape(&mut self, shape: impl Into<Shape>) {
        let shape = shape.into();
        if shape.bounds().meets(&self.view) {
            for side in shape.outline().sides() {
                self.add(side, Ink::Shape);
            }
        }
    }

    /// The edges that stop things, in blue. One-way edges are violet.
    pub fn walls(&mut self, walls: &impl Walls) {
        edges_in(walls, self.view, &mut |ends, is_one_way| {
            self.add(ends, if is_one_way { Ink::OneWay } else { Ink::Wall });
        });
    }

    /// A ray as far as it gets, in yellow, and in red its hit and that hit's normal.
    pub fn ray(&mut self, from: Vec2, to: Vec2, walls: &impl Walls) {
        let hit = walls.ray(from, to);
        self.line(from, hit.map_or(to, |hit| hit.at));
        if let Some(hit) = hit {
            self.cross(hit.at, Ink::Hit);
            self.add([hit.at, hit.at + hit.normal * TICK * 2.0], Ink::Hit);
        }
    }

    /// The edge of all that it sees, in yellow.
    pub fn sight(&mut self, sight: Sight, walls: &impl Walls) {
        let mut points = Vec::new();
        sight.outline(walls, &mut points);
        for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
            self.line(from, to);
        }
    }

    /// What is left of a path for a walker at `place`, in orange.
    pub fn path(&mut self, place: Vec2, path: &Path) {
        let mut from = place;
        for &to in path.points() {
            self.add([from, to], Ink::Path);
            from = to;
        }
        if !path.is_done() {
            self.cross(from, Ink::Path);
        }
    }

    /// An arrow in each cell that has a way to a goal, in orange.
    pub fn flow(&mut self, field: &FlowField) {
        let layout = field.layout();
        for cell in layout.cells_in(self.view.min, self.view.max) {
            let area = layout.area(cell);
            let arrow = field.steer(area.center(), area.w.min(area.h) / 4.0);
            if arrow != Vec2::ZERO && field.can_enter(cell) {
                let tip = area.center() + arrow;
                self.add([area.center() - arrow, tip], Ink::Path);
                for barb in [arrow.perp(), -arrow.perp()] {
                    self.add([tip, tip + (barb - arrow) / 2.0], Ink::Path);
                }
            }
        }
    }

    /// Any other line, in yellow.
    pub fn line(&mut self, from: Vec2, to: Vec2) {
        self.add([from, to], Ink::Ray);
    }

    fn cross(&mut self, at: Vec2, ink: Ink) {
        for arm in [Vec2::ONE, Vec2::ONE.perp()] {
            self.add([at - arm * TICK / 2.0, at + arm * TICK / 2.0], ink);
        }
    }

    fn add(&mut self, ends: [Vec2; 2], ink: Ink) {
        if ends.iter().all(|end| end.is_finite()) && Bounds::of(ends).meets(&self.view) {
            (self.draw)(ends, ink);
        }
    }
}
