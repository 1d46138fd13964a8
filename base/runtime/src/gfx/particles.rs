//! Sparks, dust and confetti. They have random numbers of their own, so they never change a run.

use super::{Canvas, Pose};
use crate::kernel::{Moving, Rng};
use crate::pack::{KeyOf, SpriteId};
use macroquad::prelude::{Color, Rect, Vec2, WHITE};
use std::f32::consts::TAU;

/// Any more are left out.
const MOST_PARTICLES: usize = 1000;
/// Each particle gets from this share of its burst's speed and life, up to all of it.
const LEAST_SHARE: f32 = 0.4;

/// What one kind of burst looks like. Speeds are in pixels a step.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Burst {
    count: u32,
    color: Color,
    sprite: Option<SpriteId>,
    size: f32,
    speed: f32,
    drift: Vec2,
    gravity: f32,
    drag: f32,
    steps: u32,
}

impl Burst {
    /// This many white squares, which fly out every way and shrink to nothing.
    pub const fn of(count: u32) -> Self {
        Self {
            count,
            color: WHITE,
            sprite: None,
            size: 3.0,
            speed: 1.5,
            drift: Vec2::ZERO,
            gravity: 0.0,
            drag: 0.05,
            steps: 30,
        }
    }

    /// The squares' colour, or the sprite's tint.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Draws this in place of a square, pointing the way that it flies.
    pub const fn sprite(self, sprite: impl KeyOf<SpriteId>) -> Self {
        let sprite = Some(SpriteId::of(sprite));
        Self { sprite, ..self }
    }

    /// How wide each is at first.
    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Of the fastest.
    pub const fn speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// A velocity that they all have besides.
    pub const fn drift(self, drift: Vec2) -> Self {
        Self { drift, ..self }
    }

    /// What is added to their speed downwards each step.
    pub const fn gravity(self, gravity: f32) -> Self {
        Self { gravity, ..self }
    }

    /// The share of their speed that they lose each step.
    pub const fn drag(self, drag: f32) -> Self {
        Self { drag, ..self }
    }

    /// How long the last one lives.
    pub const fn steps(self, steps: u32) -> Self {
        Self { steps, ..self }
    }
}

/// Keep one in a scene. Call `step` in its `step`, and `canvas.particles` in its `draw`.
///
/// ```
/// use game::prelude::scenes::*;
///
/// const SPARKS: Burst = Burst::of(12).color(theme::ACCENT).gravity(0.1);
///
/// let mut particles = Particles::default();
/// particles.burst(SCREEN / 2.0, SPARKS);
/// particles.step();
/// assert_eq!(particles.count(), 12);
/// ```
pub struct Particles {
    alive: Vec<Particle>,
    rng: Rng,
}

struct Particle {
    burst: Burst,
    body: Moving,
    life: f32,
    age: f32,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            alive: Vec::with_capacity(MOST_PARTICLES),
            rng: Rng::new(0),
        }
    }
}

impl Particles {
    /// Sets one off. At most 1,000 particles are alive at once.
    pub fn burst(&mut self, at: Vec2, burst: Burst) {
        let room = MOST_PARTICLES - self.alive.len();
        for _ in 0..room.min(burst.count as usize) {
            let direction = Vec2::from_angle(self.rng.between(0.0, TAU));
            let speed = burst.speed * self.rng.between(LEAST_SHARE, 1.0);
            self.alive.push(Particle {
                burst,
                body: Moving::new(at, direction * speed + burst.drift),
                life: burst.steps as f32 * self.rng.between(LEAST_SHARE, 1.0),
                age: 0.0,
            });
        }
    }

    /// Moves them all on by a step.
    pub fn step(&mut self) {
        for particle in &mut self.alive {
            particle.body.velocity *= 1.0 - particle.burst.drag;
            particle.body.velocity.y += particle.burst.gravity;
            particle.body.step();
            particle.age += 1.0;
        }
        self.alive.retain(|particle| particle.age < particle.life);
    }

    /// Ends them all, as for another room.
    pub fn clear(&mut self) {
        self.alive.clear();
    }

    /// How many are alive.
    pub fn count(&self) -> usize {
        self.alive.len()
    }
}

impl Canvas {
    /// Draws them all. Inside `additive`, they glow. Reduced motion leaves them out.
    pub fn particles(&mut self, particles: &Particles, alpha: f32) {
        if self.reduced_motion {
            return;
        }
        for particle in &particles.alive {
            let Particle { burst, body, .. } = particle;
            let at = body.at(alpha);
            let spent = particle.age / particle.life.max(1.0);
            let size = burst.size * (1.0 - spent * spent);
            match burst.sprite {
                Some(sprite) => {
                    let pose = Pose::CENTRE.facing(body.velocity).tint(burst.color);
                    self.sprite_as(sprite, at, pose.scale(size / sprite.size().x));
                }
                None => {
                    let corner = at - size / 2.0;
                    self.rect(Rect::new(corner.x, corner.y, size, size), burst.color);
                }
            }
        }
    }
}
