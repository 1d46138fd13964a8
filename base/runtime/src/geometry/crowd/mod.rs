//! Many shapes, sorted by place so that a question about a few need not look at them all.

mod found;
mod index;
mod member;
mod pairs;
mod sorting;
mod spacing;

pub use pairs::Pair;

use super::{Bounds, Overlap, Shape};
use found::Found;
use index::Index;
use macroquad::math::Vec2;
use member::{Disc, Member};
use pairs::PairFinder;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Says who is near a point, what touches a shape, and which pairs touch each other.
///
/// [`fill`](Self::fill) it whenever its members have moved. Each answer is a place in the list
/// that it was filled from, and the lowest comes first. Shapes of any size may be mixed, anywhere.
///
/// ```
/// use game::prelude::rules::*;
///
/// let bats = [vec2(0.0, 0.0), vec2(90.0, 0.0), vec2(6.0, 0.0)];
/// let mut crowd = Crowd::default();
/// crowd.fill(bats.iter().map(|&bat| Shape::circle(bat, 4.0)));
/// assert!(crowd.near(vec2(20.0, 0.0), 20.0).eq([0, 2]));
/// assert_eq!(crowd.pairs().count(), 1);
/// ```
#[derive(Default)]
pub struct Crowd {
    members: Vec<Member>,
    /// Those that are not circles.
    shapes: Vec<Shape>,
    index: Index,
    pairs: PairFinder,
    /// Memory for `keep_apart`.
    pushes: Vec<Vec2>,
}

impl Crowd {
    /// With room for so many, so that it allocates nothing as it grows to that.
    pub fn with_capacity(members: usize) -> Self {
        let mut crowd = Self::default();
        crowd.members.reserve(members);
        crowd.shapes.reserve(members);
        crowd.make_room();
        crowd
    }

    /// Puts these in place of all that it had. An empty shape keeps its place, and is never found.
    pub fn fill(&mut self, shapes: impl IntoIterator<Item = impl Into<Shape>>) {
        self.members.clear();
        self.shapes.clear();
        for shape in shapes {
            self.add(&shape.into());
        }
        self.make_room();
        self.index.sort(&self.members);
    }

    /// How many it was filled with.
    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The shape at this place. It is empty past the last.
    pub fn shape(&self, index: usize) -> Shape {
        let Some(&Member { disc, other }) = self.members.get(index) else {
            return Shape::EMPTY;
        };
        match other {
            Some(place) => self.shapes[place as usize],
            None => Shape::circle(disc.centre, disc.radius),
        }
    }

    /// Those with any part within `distance` of the point. That may be infinite.
    pub fn near(&self, point: Vec2, distance: f32) -> impl Iterator<Item = usize> {
        let distance = distance.clamp(f32::MIN, f32::MAX);
        let found = self.within(Bounds::around(point, Vec2::splat(distance.abs())));
        found.filter(move |&index| self.distance(index, point) <= distance)
    }

    /// The closest of those that are [`near`](Self::near). Of equals it is the first.
    pub fn nearest(&self, point: Vec2, within: f32) -> Option<usize> {
        let mut least = f32::INFINITY;
        let mut nearest = None;
        for index in self.near(point, within) {
            let distance = self.distance(index, point);
            if distance < least {
                least = distance;
                nearest = Some(index);
            }
        }
        nearest
    }

    /// Those that the shape [`touches`](Shape::touches).
    pub fn touching(&self, shape: Shape) -> impl Iterator<Item = usize> {
        let found = self.within(shape.bounds());
        found.filter(move |&index| shape.touches(&self.shape(index)))
    }

    /// Those that may be in the area.
    pub(crate) fn within(&self, area: Bounds) -> impl Iterator<Item = usize> {
        Found::in_area(area, &self.index, &self.members)
    }

    #[inline]
    fn add(&mut self, shape: &Shape) {
        if let [centre] = *shape.corners() {
            let radius = shape.radius();
            let disc = Disc { centre, radius };
            self.members.push(Member { disc, other: None });
        } else {
            let disc = Disc::round(shape.bounds());
            let other = Some(self.shapes.len() as u32);
            self.members.push(Member { disc, other });
            make_room(&mut self.shapes, self.members.capacity());
            self.shapes.push(*shape);
        }
    }

    /// Its lists grow together, so it allocates only when it has more members than ever before.
    fn make_room(&mut self) {
        let members = self.members.capacity();
        self.index.make_room(members);
        self.pairs.make_room(members);
        make_room(&mut self.pushes, members);
    }

    fn distance(&self, index: usize, point: Vec2) -> f32 {
        let Member { disc, other } = self.members[index];
        match other {
            Some(place) => self.shapes[place as usize].distance_to(point),
            None => disc.centre.distance(point) - disc.radius,
        }
    }

    #[inline]
    fn overlap(&self, first: usize, second: usize) -> Option<Overlap> {
        let (one, two) = (&self.members[first], &self.members[second]);
        if one.other.is_some() || two.other.is_some() {
            return self.shape(first).overlap(&self.shape(second));
        }
        let apart = one.disc.centre - two.disc.centre;
        Overlap::of_circles(apart, one.disc.radius + two.disc.radius)
    }

    fn all(&self) -> impl Iterator<Item = Shape> {
        (0..self.len()).map(|index| self.shape(index))
    }
}

fn make_room<T>(list: &mut Vec<T>, total: usize) {
    list.reserve(total.saturating_sub(list.len()));
}

impl Clone for Crowd {
    fn clone(&self) -> Self {
        let mut clone = Self::with_capacity(self.members.capacity());
        clone.fill(self.all());
        clone
    }
}

impl PartialEq for Crowd {
    fn eq(&self, other: &Self) -> bool {
        self.all().eq(other.all())
    }
}

impl std::fmt::Debug for Crowd {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        to.debug_list().entries(self.all()).finish()
    }
}

/// As its shapes. One that is filled before it is asked in every step can be skipped instead.
impl Serialize for Crowd {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.all())
    }
}

impl<'de> Deserialize<'de> for Crowd {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut crowd = Self::default();
        crowd.fill(Vec::<Shape>::deserialize(deserializer)?);
        Ok(crowd)
    }
}
