//! What events look and sound like.

use super::view::SHIP_COLORS;
use crate::logic::{ARENA, Kind};
use crate::prelude::scenes::*;

const SPARKS: Burst = Burst::of(4)
    .sprite(Sprite::Spark)
    .size(5.0)
    .speed(2.0)
    .steps(12);
const DEBRIS: Burst = Burst::of(18)
    .sprite(Sprite::Spark)
    .size(8.0)
    .speed(3.5)
    .steps(36);
const FLARE: Burst = Burst::of(2)
    .sprite(Sprite::Glow)
    .size(44.0)
    .speed(0.2)
    .steps(16);
const SHOCK_STEPS: f32 = 45.0;
const SHOCK_SPEED: f32 = 5.0;

#[derive(Default)]
pub struct Effects {
    particles: Particles,
    shock_centre: Vec2,
    shock_left: f32,
}

impl Effects {
    pub fn show(&mut self, cx: &mut Ctx, event: &GameEvent) {
        let world = cx.run.world();
        match *event {
            GameEvent::Fired(at) => cx.sound.play_with(Sfx::Shot, heard_at(at).spread(0.08)),
            GameEvent::EnemyHit(at) => {
                self.particles.burst(at, SPARKS);
                cx.sound.play_with(Sfx::Hit, heard_at(at));
            }
            GameEvent::EnemyDestroyed(enemy) => {
                let at = enemy.body.position;
                self.explode(at, enemy.kind.light().into());
                // Each kill of a combo is a semitone higher.
                let pitch = (world.combo as f32 / 12.0).exp2() * 0.8;
                cx.sound.play_with(Sfx::Burst, heard_at(at).pitch(pitch));
                if enemy.kind.is_boss() {
                    self.shock(at);
                    cx.clock.hitstop(0.25, 1.2);
                }
            }
            GameEvent::ShipHurt(player) => {
                let at = world.ships[player].body.position;
                self.explode(at, SHIP_COLORS[player]);
                self.shock(at);
                cx.sound.play_with(Sfx::Hurt, Voicing::new().priority(1));
                cx.rumble_player(player, Rumble::Hurt);
                cx.clock.hitstop(0.1, 0.12);
            }
            GameEvent::WaveCleared => {
                self.shock(ARENA.center());
                cx.sound.play(Sfx::Wave);
            }
            GameEvent::Upgraded => cx.sound.play(Sfx::Upgrade),
            _ => {}
        }
    }

    pub fn step(&mut self, cx: &mut Ctx) {
        self.particles.step();
        self.shock_left -= 1.0;
        if cx.run.world().is_won && cx.clock.frame().is_multiple_of(12) {
            self.let_off_a_firework(Rng::new(cx.clock.frame()));
        }
    }

    pub fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        canvas.additive(|canvas| canvas.particles(&self.particles, alpha));
        // The shader bends menus too, so it waits while the game is paused.
        if self.shock_left > 0.0 && !cx.reduced_motion() && !cx.clock.paused() {
            let Vec2 { x, y } = self.shock_centre;
            let radius = (SHOCK_STEPS - self.shock_left + alpha) * SHOCK_SPEED;
            let strength = self.shock_left / SHOCK_STEPS;
            canvas.shade_picture(Shader::Shockwave, [x, y, radius, strength]);
        }
    }

    fn let_off_a_firework(&mut self, mut rng: Rng) {
        let share = vec2(rng.between(0.1, 0.9), rng.between(0.1, 0.9));
        let color = rng.pick(Kind::ALL).light().into();
        self.explode(ARENA.point() + ARENA.size() * share, color);
    }

    fn explode(&mut self, at: Vec2, color: Color) {
        self.particles.burst(at, DEBRIS.color(color));
        self.particles.burst(at, FLARE.color(color));
    }

    fn shock(&mut self, centre: Vec2) {
        self.shock_centre = centre;
        self.shock_left = SHOCK_STEPS;
    }
}

fn heard_at(place: Vec2) -> Voicing {
    Voicing::new().pan(place.x / SCREEN.x - 0.5)
}
