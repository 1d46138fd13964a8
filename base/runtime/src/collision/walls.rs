//! What counts as a wall, and how several are put together.

use super::cast::{self, Hit};
use super::cells::Tiles;
use super::contour::Contour;
use super::solid::MovingSolid;
use crate::geometry::{Bounds, Crowd, Shape};
use crate::tilemap::{Place, TileShape};
use macroquad::math::{Circle, IVec2, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// Anything that stops bodies, shapes and rays.
///
/// | Walls | Are |
/// |---|---|
/// | `grid.walls(block)` | a level's tiles |
/// | a `Shape`, a `Rect`, a `Circle`, a `MovingSolid` or a `TileBody` | one wall |
/// | an entity's `Place` | the shape that it has in the editor, which may be concave |
/// | a `Vec`, a slice, an array or an `Option` of walls, or a `Crowd` | all that it holds |
/// | [`walls_of(&crates, Crate::shape)`](walls_of) | a list of your own type |
/// | a tuple of up to four of these | all of them together |
///
/// ```
/// use game::prelude::rules::*;
///
/// let floor = Rect::new(0.0, 100.0, 320.0, 20.0);
/// let posts = [40.0, 80.0].map(|x| Shape::circle(vec2(x, 50.0), 10.0));
/// let hit = (floor, &posts).ray(vec2(80.0, 0.0), vec2(80.0, 200.0)).unwrap();
/// assert_eq!((hit.at, hit.wall.group, hit.wall.index), (vec2(80.0, 40.0), 1, 1));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a wall, or a list of walls",
    note = "for a list of your own type, use `walls_of(&list, |item| item.shape())`"
)]
pub trait Walls: Parts {
    /// The first wall on the line between two points.
    ///
    /// A ray that begins inside a wall hits it at once, even a ray of no length. One that begins
    /// on a wall's edge may leave it. With a NaN or an infinity there is no hit.
    fn ray(&self, from: Vec2, to: Vec2) -> Option<Hit> {
        cast::ray(&self, from, to)
    }

    /// Whether no wall is between two points. It is the same both ways, so one-way walls do not
    /// count. Nothing is seen from inside a wall, or with a NaN.
    fn can_see(&self, from: Vec2, to: Vec2) -> bool {
        cast::sight_line(&self, from, to).is_none()
    }

    /// Whether the shape would be clear of them all. It may lie against one, or in a one-way wall.
    fn has_room_for(&self, shape: Shape) -> bool {
        shape.sweep(Vec2::ZERO, &self).is_none()
    }
}

#[diagnostic::do_not_recommend]
impl<W: Parts + ?Sized> Walls for W {}

/// All that a kind of wall has to do. No game names it.
pub trait Parts {
    /// Gives each part that may be in the area, in a fixed order.
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall));
}

/// Which of the [`Walls`] was met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wall {
    /// Its cell, if it is a tile.
    pub cell: Option<IVec2>,
    /// Its place in its list, or 0.
    pub index: usize,
    /// The place in the tuple of that list or grid, or 0.
    pub group: usize,
}

impl Wall {
    pub(super) fn in_cell(self, cell: IVec2) -> Self {
        let cell = Some(cell);
        Self { cell, ..self }
    }
}

/// What all walls are made of.
pub enum Part<'a> {
    Tiles(&'a Tiles<'a>),
    Convex(&'a Shape),
    Solid(&'a MovingSolid),
    Drawn(Contour),
}

/// The walls that `wall` gives for each of `items`. Where it gives `None` there is no wall.
pub fn walls_of<'a, T, W: Walls>(items: &'a [T], wall: impl Fn(&'a T) -> W) -> impl Walls {
    Mapped { items, wall }
}

struct Mapped<'a, T, F> {
    items: &'a [T],
    wall: F,
}

impl<'a, T, W: Walls, F: Fn(&'a T) -> W> Parts for Mapped<'a, T, F> {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        for (index, item) in self.items.iter().enumerate() {
            (self.wall)(item).parts(area, &mut |part, wall| each(part, Wall { index, ..wall }));
        }
    }
}

impl Parts for Shape {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        if self.bounds().meets(&area) {
            each(Part::Convex(self), Wall::default());
        }
    }
}

impl Parts for Rect {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        Shape::from(*self).parts(area, each);
    }
}

impl Parts for Circle {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        Shape::from(*self).parts(area, each);
    }
}

impl Parts for TileShape {
    fn parts(&self, _: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        each(Part::Drawn(Contour::of_a_tile(*self)), Wall::default());
    }
}

/// A tile object is the shapes of its tile, if that has any.
impl Parts for Place {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        if self.tile_shapes().any(|shape| shape.is_a_wall()) {
            for shape in self.tile_shapes() {
                shape.parts(area, each);
            }
        } else {
            each(Part::Drawn(Contour::of_a_place(self)), Wall::default());
        }
    }
}

impl Parts for Crowd {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        for index in self.within(area) {
            let wall = Wall {
                index,
                ..Wall::default()
            };
            each(Part::Convex(&self.shape(index)), wall);
        }
    }
}

impl<W: Walls> Parts for [W] {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        walls_of(self, |wall| wall).parts(area, each);
    }
}

impl<W: Walls, const N: usize> Parts for [W; N] {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        self.as_slice().parts(area, each);
    }
}

impl<W: Walls> Parts for Vec<W> {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        self.as_slice().parts(area, each);
    }
}

impl<W: Walls> Parts for Option<W> {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        if let Some(walls) = self {
            walls.parts(area, each);
        }
    }
}

impl<W: Walls + ?Sized> Parts for &W {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        (**self).parts(area, each);
    }
}

impl<W: Walls + ?Sized> Parts for &mut W {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        (**self).parts(area, each);
    }
}

macro_rules! tuple {
    ($($group:tt: $kind:ident),*) => {
        impl<$($kind: Walls),*> Parts for ($($kind,)*) {
            fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
                $(self.$group.parts(area, &mut |part, wall| each(part, Wall { group: $group, ..wall }));)*
            }
        }
    };
}

tuple!(0: A, 1: B);
tuple!(0: A, 1: B, 2: C);
tuple!(0: A, 1: B, 2: C, 3: D);
