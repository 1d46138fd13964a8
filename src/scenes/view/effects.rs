//! Sparks, puffs, shake and flashes. They have a generator of their own, so they never affect a run.

use super::hero_art;
use crate::logic::{Hero, Kind, Skin};
use crate::prelude::scenes::*;

const MOST_FIGURES: usize = 200;
const FALL_STEPS: u32 = 120;
const CORAL: Color = Color::from_hex(0xf2594e);
const CYAN: Color = Color::from_hex(0x3fe0d0);

#[derive(Clone, Copy)]
enum Shape {
    Puff(Anim),
    Muzzle,
    Points(u32),
    /// Someone beaten, who tumbles off the bottom of the screen.
    Fallen(Sprite, Pose),
}

/// A picture that moves for a moment.
struct Figure {
    shape: Shape,
    body: Moving,
    age: u32,
    life: u32,
}

pub struct Effects {
    sparks: Particles,
    figures: Vec<Figure>,
    rng: Rng,
    trauma: f32,
    shake: Vec2,
    flash: Color,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            sparks: Particles::default(),
            figures: Vec::with_capacity(MOST_FIGURES),
            rng: Rng::new(0),
            trauma: 0.0,
            shake: Vec2::ZERO,
            flash: CORAL.with_alpha(0.0),
        }
    }
}

impl Effects {
    pub fn show(&mut self, event: &GameEvent) {
        match *event {
            GameEvent::Jumped(feet) | GameEvent::Landed(feet) => {
                for side in [-1.0, 1.0] {
                    self.add(
                        Shape::Puff(Anim::FxDust),
                        feet + vec2(side * 4.0, -3.0),
                        vec2(side * 0.5, -0.1),
                        16,
                    );
                }
            }
            GameEvent::Fired(at) => self.add(Shape::Muzzle, at, Vec2::ZERO, 3),
            GameEvent::EnemyHit(at) => self.sparks(at, 4, theme::TEXT),
            GameEvent::CoinCollected(at) => self.sparks(at, 5, theme::ACCENT),
            GameEvent::Healed(at) => self.sparks(at, 12, CORAL),
            GameEvent::PoweredUp(at) => self.sparks(at, 16, CYAN),
            GameEvent::HeroHurt(at) => {
                self.add(Shape::Puff(Anim::FxBurst), at, Vec2::ZERO, 18);
                self.sparks(at, 20, CORAL);
                self.trauma = 5.0;
                self.flash = CORAL.with_alpha(0.35);
            }
            GameEvent::EnemyDefeated(defeat) => {
                let (bursts, color) = match defeat.kind {
                    Kind::Slime => (1, Color::from_hex(0x72d65c)),
                    Kind::Bat => (1, CORAL),
                    Kind::Beetle => (2, Color::from_hex(0x4f9be6)),
                    Kind::Boss => (8, Color::from_hex(0xcc8a5c)),
                };
                for burst in 0..bursts {
                    let drift = self.scatter() * 0.2 * burst as f32;
                    self.add(Shape::Puff(Anim::FxBurst), defeat.at, drift, 18 + burst * 3);
                    self.sparks(defeat.at, 10, color);
                }
                self.add(
                    Shape::Points(defeat.points),
                    defeat.at - Vec2::Y * 14.0,
                    Vec2::Y * -0.4,
                    40,
                );
                self.trauma = self.trauma.max(1.0 + bursts as f32);
                if defeat.kind == Kind::Boss {
                    self.celebrate(defeat.at);
                }
            }
            _ => {}
        }
    }

    pub fn topple(&mut self, hero: &Hero, skin: Skin) {
        let pose = Pose::CENTRE.flip_x(hero.facing < 0.0);
        let velocity = vec2(hero.body.velocity.x * 0.3, -3.2);
        self.add(
            Shape::Fallen(hero_art(skin).fall, pose),
            hero.hitbox().center(),
            velocity,
            FALL_STEPS,
        );
    }

    /// Under reduced motion, puffs and points stay where they appear.
    pub fn step(&mut self, reduced_motion: bool) {
        self.sparks.step();
        self.figures.retain_mut(|figure| {
            if let Shape::Fallen(..) = figure.shape {
                figure.body.velocity.y += 0.15;
            } else if reduced_motion {
                figure.body.velocity = Vec2::ZERO;
            }
            figure.body.step();
            figure.age += 1;
            figure.age < figure.life
        });
        self.shake = self.scatter() * self.trauma;
        self.trauma = (self.trauma - 0.25).max(0.0);
        self.flash.a = (self.flash.a - 0.03).max(0.0);
    }

    pub fn shake(&self) -> Vec2 {
        self.shake
    }

    pub fn draw(&self, canvas: &mut Canvas, alpha: f32) {
        canvas.particles(&self.sparks, alpha);
        for figure in &self.figures {
            let at = figure.body.at(alpha);
            let progress = figure.age as f32 / figure.life as f32;
            match figure.shape {
                Shape::Puff(anim) => canvas.sprite(anim.once(progress), at),
                Shape::Fallen(sprite, pose) => {
                    let flash = if figure.age < 6 { 0.8 } else { 0.0 };
                    canvas.sprite_as(sprite, at, pose.flash(flash));
                }
                Shape::Muzzle => canvas.sprite(Sprite::FxMuzzle, at),
                Shape::Points(points) => {
                    let at = at.with_x(at.x.clamp(12.0, SCREEN.x - 12.0));
                    canvas.text(
                        Text::Number(points),
                        at,
                        Style {
                            color: theme::ACCENT,
                            ..theme::OUTLINED
                        },
                    );
                }
            }
        }
        if self.flash.a > 0.0 {
            canvas.flash(self.flash);
        }
    }

    /// The boss drops out of a ring of bursts.
    fn celebrate(&mut self, at: Vec2) {
        let upside_down = Pose::CENTRE.flip_y(true);
        self.add(
            Shape::Fallen(Sprite::EnemyBoss2, upside_down),
            at,
            Vec2::Y * -2.5,
            FALL_STEPS,
        );
        for _ in 0..16 {
            let velocity = self.scatter().normalize_or_zero() * 2.2;
            self.add(Shape::Puff(Anim::FxBurst), at, velocity, 36);
            self.sparks(at, 3, theme::ACCENT);
        }
        self.flash = theme::TEXT.with_alpha(0.5);
    }

    fn scatter(&mut self) -> Vec2 {
        vec2(self.rng.between(-1.0, 1.0), self.rng.between(-1.0, 1.0))
    }

    fn sparks(&mut self, at: Vec2, count: u32, color: Color) {
        let burst = Burst::of(count).color(color).size(2.4).speed(2.4);
        self.sparks.burst(at, burst.drift(-Vec2::Y).gravity(0.15));
    }

    fn add(&mut self, shape: Shape, at: Vec2, velocity: Vec2, life: u32) {
        if self.figures.len() < MOST_FIGURES {
            self.figures.push(Figure {
                shape,
                body: Moving::new(at, velocity),
                age: 0,
                life,
            });
        }
    }
}
