//! Lights in the dark, and the shadows that walls cast from them. See `docs/lights.md`.

use super::Canvas;
use crate::collision::{Parts, Walls, edges_in, round_corners_in};
use crate::geometry::Bounds;
use crate::platform::gpu::{Fan, LightMap, MOST_FANS, Point, SQUARE};
use macroquad::prelude::{Color, UVec2, Vec2};
use std::f32::consts::{SQRT_2, TAU};

/// A larger picture has several of its pixels to one of the lights'.
const LONGEST_SIDE: f32 = 960.0;
/// A light wipes its shadows away, so it is drawn a little larger than they are.
const OVERLAP: f32 = 1.05;
/// As the cosine of a beam's edge, it leaves nothing outside.
const ALL_ROUND: f32 = -3.0;
const SHADOW: [u8; 4] = [0, 0, 0, 255];
/// More than this in sight allocates, the first time.
const MOST_EDGES: usize = 2048;
const MOST_LIGHTS: usize = 256;
/// About how far back the edge from the cell above may be.
const EDGES_A_ROW: usize = 32;

/// One for [`Canvas::lights`]. It fades to nothing at its radius.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    at: Vec2,
    radius: f32,
    color: Color,
    facing: Vec2,
    edge: f32,
    has_shadows: bool,
}

/// It is made at the first light, so that a game with none ships none of this.
#[derive(Default)]
pub(super) struct Lighting {
    map: Option<LightMap>,
    has_failed: bool,
    /// These keep their memory from frame to frame.
    lights: Vec<Light>,
    edges: Vec<[Vec2; 2]>,
    discs: Vec<(Vec2, f32)>,
    fans: Vec<Fan>,
}

impl Light {
    /// The colour's alpha is how strong it is.
    pub const fn new(at: Vec2, radius: f32, color: Color) -> Self {
        Self {
            at,
            radius,
            color,
            facing: Vec2::X,
            edge: ALL_ROUND,
            has_shadows: true,
        }
    }

    /// It shines only over `angle` radians in all, round the way that it is `facing`.
    #[must_use]
    pub fn cone(mut self, facing: Vec2, angle: f32) -> Self {
        if angle < TAU {
            self.facing = facing.normalize_or(Vec2::X);
            self.edge = (angle / 2.0).cos().min(0.9999);
        }
        self
    }

    /// It shines through walls, which costs less.
    #[must_use]
    pub const fn without_shadows(mut self) -> Self {
        self.has_shadows = false;
        self
    }

    fn bounds(&self) -> Bounds {
        Bounds::around(self.at, Vec2::splat(self.radius))
    }

    fn fan(&self) -> Fan {
        let Color { r, g, b, a } = self.color;
        let tint = Color::new(r * a, g * a, b * a, 0.0).into();
        SQUARE.map(|corner| {
            let ray = corner * OVERLAP;
            Point {
                position: self.at + ray * self.radius,
                beam: [self.facing.dot(ray), self.facing.perp_dot(ray), self.edge],
                tint,
            }
        })
    }

    /// What an edge shades. Only a wall's far side does, so that the wall itself is lit.
    fn shadow_of(&self, [from, to]: [Vec2; 2]) -> Option<Fan> {
        let [from, to] = [from - self.at, to - self.at];
        let radius = self.radius;
        let is_near = from.min(to).max_element() < radius && from.max(to).min_element() > -radius;
        if !is_near || from.perp_dot(to) <= 0.0 {
            return None;
        }
        let [from, to] = within_reach([from / radius, to / radius])?;
        // At this distance, the lines between them stay outside the light.
        let [beyond_from, beyond_to] = [from, to].map(|end| end.normalize() * SQRT_2);
        let between = (beyond_from - beyond_to).perp().normalize_or_zero() * SQRT_2;
        Some(
            [from, beyond_from, between, beyond_to, to].map(|ray| Point {
                position: self.at + ray * radius,
                beam: [ray.x, ray.y, ALL_ROUND],
                tint: SHADOW,
            }),
        )
    }

    /// A round wall shades as its width does.
    fn across(&self, (centre, radius): (Vec2, f32)) -> [Vec2; 2] {
        let aside = (centre - self.at).normalize_or_zero().perp() * radius;
        [centre - aside, centre + aside]
    }
}

/// The part of a line that is within 1 of the origin. An end that is inside stays just as it is,
/// so that no light gets between two shadows.
fn within_reach([from, to]: [Vec2; 2]) -> Option<[Vec2; 2]> {
    let is_inside = [from, to].map(|end| end.length_squared() <= 1.0);
    if is_inside == [true; 2] {
        return Some([from, to]);
    }
    let way = to - from;
    let nearest = -from.dot(way) / way.length_squared();
    let spare = 1.0 - (from + way * nearest).length_squared();
    let half = (spare / way.length_squared()).sqrt();
    let is_met = spare > 0.0 && nearest - half < 1.0 && nearest + half > 0.0;
    is_met.then(|| {
        let mut ends = [from, to];
        for (end, share) in [(0, nearest - half), (1, nearest + half)] {
            if !is_inside[end] {
                ends[end] = from + way * share;
            }
        }
        ends
    })
}

/// Tiles give a wall a cell at a time, and one long edge is one shadow where they would be many.
fn join_or_push(edges: &mut Vec<[Vec2; 2]>, [from, to]: [Vec2; 2]) {
    for [start, end] in edges.iter_mut().rev().take(EDGES_A_ROW) {
        let (way, earlier_way) = (to - from, *end - *start);
        let is_in_line = || way.perp_dot(earlier_way) == 0.0 && way.dot(earlier_way) > 0.0;
        if *end == from && is_in_line() {
            *end = to;
            return;
        }
        if *start == to && is_in_line() {
            *start = from;
            return;
        }
    }
    edges.push([from, to]);
}

impl Canvas {
    /// Darkens all that has been drawn to `ambient`, but for where the lights shine. What is drawn
    /// after it stays bright.
    ///
    /// ```
    /// use game::prelude::scenes::*;
    ///
    /// fn draw_night(canvas: &mut Canvas, hero: Vec2, hut: Rect) {
    ///     let lantern = Light::new(hero, 90.0, Color::from_hex(0xffd9a0));
    ///     canvas.lights(Color::from_hex(0x202040), &hut, [lantern]);
    /// }
    /// ```
    pub fn lights(
        &mut self,
        ambient: Color,
        walls: &impl Walls,
        lights: impl IntoIterator<Item = Light>,
    ) {
        let seen = Bounds::from(self.visible());
        let lighting = self.lighting.get_or_insert_with(Lighting::with_room);
        lighting.lights.clear();
        for light in lights {
            let is_sound = light.at.is_finite() && light.radius.is_finite() && light.radius > 0.0;
            if is_sound && light.bounds().meets(&seen) {
                lighting.lights.push(light);
            }
        }
        lighting.gather(walls, seen);
        self.shine(ambient);
    }

    fn shine(&mut self, ambient: Color) {
        let (Some(lighting), Some(mut lens)) = (&mut self.lighting, self.batch.draw_waiting())
        else {
            return;
        };
        let pixels = self.extent.pixels;
        let size = pixels / (pixels.max_element() / LONGEST_SIDE).ceil();
        let size = size.as_uvec2().max(UVec2::ONE);
        if lighting.map.is_none() && !lighting.has_failed {
            match LightMap::new(size) {
                Ok(map) => lighting.map = Some(map),
                Err(complaint) => self.batch.materials.failures.push(complaint),
            }
            lighting.has_failed = lighting.map.is_none();
        }
        let Some(mut map) = lighting.map.take() else {
            return;
        };
        lens.matrix *= macroquad::math::Mat4::from_translation(self.offset.extend(0.0));
        map.begin(size, ambient, lens);
        let mut draw_calls = 1;
        lighting.make_fans(|fans| {
            map.add(fans);
            draw_calls += 1;
        });
        map.finish(lens);
        lighting.map = Some(map);
        self.batch.count_draw_calls(draw_calls);
    }
}

impl Lighting {
    fn with_room() -> Box<Self> {
        Box::new(Self {
            lights: Vec::with_capacity(MOST_LIGHTS),
            edges: Vec::with_capacity(MOST_EDGES),
            discs: Vec::with_capacity(MOST_LIGHTS),
            fans: Vec::with_capacity(MOST_FANS),
            ..Self::default()
        })
    }

    /// A wall matters only if it is between a light and something in sight.
    fn gather(&mut self, walls: &dyn Parts, seen: Bounds) {
        self.edges.clear();
        self.discs.clear();
        let casters = self.lights.iter().filter(|light| light.has_shadows);
        let reaches = casters.map(|light| {
            let Bounds { min, max } = light.bounds();
            Bounds::of([light.at, min.max(seen.min), max.min(seen.max)])
        });
        let Some(area) = reaches.reduce(|a, b| Bounds::of([a.min, a.max, b.min, b.max])) else {
            return;
        };
        edges_in(walls, area, &mut |edge, is_one_way| {
            if !is_one_way {
                join_or_push(&mut self.edges, edge);
            }
        });
        round_corners_in(walls, area, &mut |centre, radius| {
            self.discs.push((centre, radius));
        });
    }

    /// Gives them in order, as many at a time as a draw call takes.
    fn make_fans(&mut self, mut draw: impl FnMut(&[Fan])) {
        let mut push = |fan| {
            if self.fans.len() == MOST_FANS {
                draw(&self.fans);
                self.fans.clear();
            }
            self.fans.push(fan);
        };
        for light in &self.lights {
            if light.has_shadows {
                let discs = self.discs.iter().map(|&disc| light.across(disc));
                let edges = self.edges.iter().copied().chain(discs);
                edges
                    .filter_map(|edge| light.shadow_of(edge))
                    .for_each(&mut push);
            }
            push(light.fan());
        }
        if !self.fans.is_empty() {
            draw(&self.fans);
            self.fans.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Shape;
    use crate::kernel::Rng;
    use macroquad::prelude::{Rect, WHITE, vec2};

    fn covers(fan: &Fan, place: Vec2) -> bool {
        let sides = (0..fan.len()).map(|at| [fan[at], fan[(at + 1) % fan.len()]]);
        let turns = sides.map(|[a, b]| (b.position - a.position).perp_dot(place - a.position));
        turns.clone().all(|turn| turn >= 0.0) || turns.clone().all(|turn| turn <= 0.0)
    }

    #[test]
    fn a_place_is_in_shadow_just_when_a_wall_hides_it() {
        let mut rng = Rng::new(1);
        let mut place = || vec2(rng.between(-100.0, 100.0), rng.between(-100.0, 100.0));
        let mut hidden = 0;
        for _ in 0..300 {
            let [corner, light] = [place(), place()];
            let wall = Shape::rect(Rect::new(corner.x, corner.y, 60.0, 20.0));
            let mut lighting = Lighting::default();
            lighting.lights.push(Light::new(light, 90.0, WHITE));
            // In two halves, as tiles give it.
            for x in [0.0, 30.0] {
                let half = Shape::rect(Rect::new(corner.x + x, corner.y, 30.0, 20.0));
                for side in half.outline().sides() {
                    join_or_push(&mut lighting.edges, side);
                }
            }
            let mut shadows = Vec::new();
            lighting.make_fans(|fans| shadows.extend(&fans[..fans.len() - 1]));

            for at in [(); 50].map(|()| place()) {
                let are_outside = wall.distance_to(light).min(wall.distance_to(at)) > 0.1;
                if are_outside && at.distance(light) < 90.0 {
                    let is_shaded = shadows.iter().any(|fan| covers(fan, at));
                    let is_hidden = Shape::segment(light, at).touches(&wall);
                    assert_eq!(is_shaded, is_hidden, "{at} from {light}");
                    hidden += u32::from(is_shaded);
                }
            }
        }
        assert!(hidden > 100);
    }
}
