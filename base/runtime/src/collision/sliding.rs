//! Moves a shape among walls, and lets it slide along them or bounce off.

use super::cast::{Cast, Hit};
use super::pieces::{self, Form};
use super::solid::MovingSolid;
use super::walls::{Part, Parts, Walls};
use crate::geometry::tolerances::{PAST_A_SEAM, SEAM, SKIN, THINNEST};
use crate::geometry::{Overlap, Shape};
use crate::kernel::Moving;
use macroquad::math::{DVec2, Vec2};

/// After so many in one step, it goes no further in that step.
const MOST_HITS: usize = 16;
/// It is pushed out of so many walls in one step.
const MOST_OVERLAPS: usize = 4;
/// It slides along so many as it is pushed.
const MOST_TURNS: usize = 4;
/// A push does not slide it along a wall that is within about 15° of square on. This is the sine.
const SQUARE_ON: f64 = 0.25;

/// The walls that a shape met in one step, in order. It works as a slice of [`Hit`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hits {
    list: [Hit; MOST_HITS],
    count: usize,
    is_crushed: bool,
}

impl Hits {
    /// Whether it is in a wall, and other walls keep it from getting out.
    pub fn is_crushed(&self) -> bool {
        self.is_crushed
    }

    fn add(&mut self, hit: Hit) {
        if self.count < MOST_HITS {
            self.list[self.count] = hit;
            self.count += 1;
        }
    }
}

impl std::ops::Deref for Hits {
    type Target = [Hit];

    fn deref(&self) -> &[Hit] {
        &self.list[..self.count]
    }
}

impl IntoIterator for Hits {
    type Item = Hit;
    type IntoIter = std::iter::Take<std::array::IntoIter<Hit, MOST_HITS>>;

    fn into_iter(self) -> Self::IntoIter {
        self.list.into_iter().take(self.count)
    }
}

impl Moving {
    /// A [`step`](Self::step) that slides along the walls it meets, and passes through none at any
    /// speed. `shape` is round (0, 0), and goes where the position does.
    ///
    /// The velocity loses the part that went into a wall. One that is NaN or infinite becomes zero.
    ///
    /// ```
    /// use game::prelude::rules::*;
    ///
    /// let mut hero = Moving::new(vec2(0.0, 0.0), vec2(30.0, 40.0));
    /// let floor = Rect::new(-100.0, 25.0, 200.0, 10.0);
    /// hero.slide(Shape::circle(Vec2::ZERO, 5.0), &floor);
    /// assert_eq!((hero.position, hero.velocity), (vec2(30.0, 20.0), vec2(30.0, 0.0)));
    /// ```
    pub fn slide(&mut self, shape: Shape, walls: &impl Walls) -> Hits {
        self.bounce(shape, walls, 0.0)
    }

    /// As [`slide`](Self::slide), but it comes off each wall with `bounciness` times the speed
    /// that it went in with. At 1 it loses none.
    pub fn bounce(&mut self, shape: Shape, walls: &impl Walls, bounciness: f32) -> Hits {
        let mover = Mover {
            motion: self,
            shape: thick_enough(shape),
            walls,
            bounciness: bounciness.max(0.0).into(),
            hits: Hits::default(),
        };
        mover.step()
    }
}

fn thick_enough(shape: Shape) -> Shape {
    let is_thin = shape.corners().len() <= 2 || shape.bounds().size().min_element() < THINNEST;
    if is_thin && shape.radius() < THINNEST {
        shape.grown(THINNEST - shape.radius())
    } else {
        shape
    }
}

struct Mover<'a> {
    motion: &'a mut Moving,
    shape: Shape,
    walls: &'a dyn Parts,
    bounciness: f64,
    hits: Hits,
}

impl Mover<'_> {
    fn step(mut self) -> Hits {
        self.motion.previous = self.motion.position;
        if !self.motion.velocity.is_finite() {
            self.motion.velocity = Vec2::ZERO;
        }
        if self.placed().is_empty() || self.is_in_the_open() {
            self.motion.step();
            return self.hits;
        }
        self.give_way_to_solids();
        self.leave_walls();
        self.travel();
        self.hits
    }

    fn placed(&self) -> Shape {
        self.shape.moved(self.motion.position)
    }

    /// Most steps are near no wall, and this finds that out in a fraction of the time.
    fn is_in_the_open(&self) -> bool {
        let mut is_clear = true;
        let by = self.velocity();
        pieces::along(self.walls, self.placed().bounds(), by, &mut |_| {
            is_clear = false;
            0.0
        });
        is_clear
    }

    /// A fast solid may have gone right over it, so that the two no longer overlap.
    fn give_way_to_solids(&mut self) {
        let walls = self.walls;
        walls.parts(self.placed().bounds().grown(SKIN), &mut |part, wall| {
            let Part::Solid(solid) = part else {
                return;
            };
            let placed = self.placed();
            let Some(mut cast) = Cast::new(&placed, -solid.travel.as_dvec2()) else {
                return;
            };
            solid.before().as_a_piece(wall, |piece| cast.offer(piece));
            let Some(mut hit) = cast.contact_hit() else {
                return;
            };
            hit.at += solid.travel * hit.share;
            let depth = solid.travel.dot(hit.normal) * (1.0 - hit.share);
            let is_clear = self.shove(hit.normal * depth, Some(solid));
            self.hits.is_crushed |= !is_clear && !solid.is_one_way;
            self.deflect(hit.normal.as_dvec2(), solid.travel);
            self.hits.add(Hit { share: 0.0, ..hit });
        });
    }

    /// A wall may have been moved onto it, or it may have been put in one.
    fn leave_walls(&mut self) {
        for _ in 0..MOST_OVERLAPS {
            match self.deepest_overlap() {
                Some(overlap) => self.shove(overlap.normal * overlap.depth, None),
                None => return,
            };
        }
        let overlap = self.deepest_overlap();
        self.hits.is_crushed |= overlap.is_some_and(|overlap| overlap.depth > THINNEST);
    }

    fn deepest_overlap(&self) -> Option<Overlap> {
        let placed = self.placed();
        let mut deepest: Option<Overlap> = None;
        pieces::along(self.walls, placed.bounds(), DVec2::ZERO, &mut |piece| {
            let least = deepest.map_or(SKIN / 2.0, |deepest| deepest.depth);
            let overlap = placed.overlap(&piece.shape());
            if let Some(overlap) = overlap.filter(|overlap| overlap.depth > least) {
                let leads_out = match piece.form {
                    Form::Edge(edge) => !edge.is_one_way && overlap.normal.dot(edge.normal()) > 0.0,
                    Form::Convex(_) => true,
                };
                if leads_out {
                    deepest = Some(overlap);
                }
            }
            1.0
        });
        deepest
    }

    /// Moves it with no change to its velocity. It gives false if it could not get that far.
    fn shove(&mut self, by: Vec2, pusher: Option<&MovingSolid>) -> bool {
        let start = self.motion.position;
        let way = by.normalize_or_zero().as_dvec2();
        let mut rest = by.as_dvec2();
        for _ in 0..MOST_TURNS {
            let Some((hit, _)) = self.advance(rest, pusher) else {
                break;
            };
            // Along the wall, and further, so that it still gets as far the way that it is pushed.
            let owed = rest.dot(way) * f64::from(1.0 - hit.share);
            let along = hit.normal.as_dvec2().perp();
            if along.dot(way).abs() < SQUARE_ON {
                break;
            }
            rest = along * owed / along.dot(way);
        }
        let gained = (self.motion.position - start).dot(way.as_vec2());
        gained >= by.length() - THINNEST
    }

    fn travel(&mut self) {
        let wish = self.velocity();
        let mut time_left = 1.0;
        let mut last_normal = None;
        for _ in 0..MOST_HITS {
            let by = self.velocity() * time_left;
            let Some((hit, walls_travel)) = self.advance(by, None) else {
                return;
            };
            time_left *= f64::from(1.0 - hit.share);
            let share = (1.0 - time_left) as f32;
            self.hits.add(Hit { share, ..hit });
            self.deflect(hit.normal.as_dvec2(), walls_travel);

            if self.bounciness > 0.0 {
                continue;
            }
            let Some(last) = last_normal.replace(hit.normal) else {
                continue;
            };
            if self.pass_a_seam(last, wish, time_left)
                || self.pass_a_seam(hit.normal, wish, time_left)
            {
                return;
            }
            // In a corner, sliding along one wall would only lead into the other.
            if self.motion.velocity.normalize_or_zero().dot(last) < -1e-4 {
                self.motion.velocity = Vec2::ZERO;
            }
        }
    }

    /// Goes on along the wall with this normal, if all that is in the way is a seam's lip.
    fn pass_a_seam(&mut self, normal: Vec2, wish: DVec2, time_left: f64) -> bool {
        let out = normal.as_dvec2() * f64::from(SEAM);
        let velocity = wish.reject_from(out);
        let beyond = velocity.normalize_or_zero() * f64::from(PAST_A_SEAM);
        let start = self.motion.position;
        self.advance(out, None);
        let raised = self.motion.position;
        if beyond == DVec2::ZERO || wish.dot(out) >= 0.0 || self.advance(beyond, None).is_some() {
            self.motion.position = start;
            return false;
        }
        self.motion.position = raised;
        self.advance(velocity * time_left, None);
        self.advance((start - raised).as_dvec2(), None);
        self.motion.velocity = velocity.as_vec2();
        true
    }

    /// Moves it as far as it can go. It gives what stopped it, and how far that moved in this step.
    fn advance(&mut self, by: DVec2, pusher: Option<&MovingSolid>) -> Option<(Hit, Vec2)> {
        if by == DVec2::ZERO {
            return None;
        }
        let placed = self.placed();
        let mut cast = Cast::new(&placed, by)?;
        cast.passed_solid = pusher;
        cast.find_contact(self.walls);
        self.motion.position = (self.motion.position.as_dvec2() + by * cast.share()).as_vec2();
        Some((cast.contact_hit()?, cast.contact?.travel))
    }

    fn deflect(&mut self, normal: DVec2, walls_travel: Vec2) {
        // A bat gives its speed to a ball. What slides is only pushed.
        let mut walls_speed = 0.0;
        if self.bounciness > 0.0 {
            walls_speed = walls_travel.as_dvec2().dot(normal).max(0.0);
        }
        let closing = (walls_speed - self.velocity().dot(normal)).max(0.0);
        let velocity = self.velocity() + normal * closing * (1.0 + self.bounciness);
        self.motion.velocity = velocity.as_vec2();
    }

    fn velocity(&self) -> DVec2 {
        self.motion.velocity.as_dvec2()
    }
}
