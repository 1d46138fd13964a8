//! What events look and sound like.

use crate::logic::Item;
use crate::prelude::scenes::*;

const SPARKS: Burst = Burst::of(5).color(theme::ACCENT).speed(1.8).steps(12);
const SCRAPS: Burst = Burst::of(10).speed(1.6).steps(24);
const FLAMES: Burst = Burst::of(70).color(FIRE).size(4.0).speed(5.0).steps(34);
const FOUND_STEPS: u32 = 120;
const FIRE: Color = Color::from_hex(0xffa040);
const CLAY: Color = Color::from_hex(0xb06a48);

#[derive(Default)]
pub struct Effects {
    particles: Particles,
    flare_at: Vec2,
    /// From 1 down to 0.
    flare_left: f32,
    found: Option<Item>,
    found_left: u32,
}

impl Effects {
    pub fn show(&mut self, cx: &mut Ctx, camera: &mut Camera, event: &GameEvent) {
        let hero = cx.run.world().hero.body.position;
        let (sfx, at, burst) = match *event {
            GameEvent::Swung => return cx.sound.play_with(Sfx::Swing, Voicing::new().spread(0.1)),
            GameEvent::Shot(_) => return cx.sound.play(Sfx::Shot),
            GameEvent::Entered => return self.particles.clear(),
            GameEvent::Hit(at) => (Sfx::Hit, at, SPARKS),
            GameEvent::CoinTaken(at) => (Sfx::Coin, at, SPARKS.speed(0.8)),
            GameEvent::PotBroke(at) => (Sfx::Pot, at, SCRAPS.color(CLAY)),
            GameEvent::Unlocked(at) => (Sfx::Door, at, SCRAPS.color(CLAY)),
            GameEvent::Healed => (Sfx::Heal, hero, SCRAPS.color(theme::SHADOW)),
            GameEvent::Bought => (Sfx::Coin, hero, SPARKS),
            GameEvent::Found(item) => {
                self.found = Some(item);
                self.found_left = FOUND_STEPS;
                (Sfx::Found, hero, SPARKS)
            }
            GameEvent::Hurt => {
                camera.shake(3.0, 0.25);
                cx.rumble(Rumble::Hurt);
                cx.clock.hitstop(0.1, 0.08);
                (Sfx::Hurt, hero, SCRAPS.color(theme::SHADOW))
            }
            GameEvent::Blasted(at) => (Sfx::Blast, at, self.explode(camera, at)),
            GameEvent::Defeated(enemy) if enemy.is_boss() => {
                cx.clock.hitstop(0.25, 1.0);
                let at = enemy.body.position;
                (Sfx::Blast, at, self.explode(camera, at))
            }
            GameEvent::Defeated(enemy) => {
                let blood = enemy.kind.blood().into();
                (Sfx::Fall, enemy.body.position, SCRAPS.color(blood))
            }
            GameEvent::GameOver if cx.run.world().is_won => (Sfx::Dawn, hero, FLAMES.color(WHITE)),
            GameEvent::GameOver => (Sfx::Dusk, hero, SCRAPS),
        };
        cx.sound.play(sfx);
        self.particles.burst(at, burst);
    }

    pub fn step(&mut self) {
        self.particles.step();
        self.flare_left -= 1.0 / 40.0;
        self.found_left = self.found_left.saturating_sub(1);
    }

    /// What the hero has only just been given.
    pub fn found(&self) -> Option<Item> {
        self.found.filter(|_| self.found_left > 0)
    }

    pub fn flare(&self) -> Option<Light> {
        let color = FIRE.with_alpha(self.flare_left);
        (self.flare_left > 0.0).then(|| Light::new(self.flare_at, 220.0, color))
    }

    pub fn draw(&self, canvas: &mut Canvas, alpha: f32) {
        canvas.particles(&self.particles, alpha);
    }

    fn explode(&mut self, camera: &mut Camera, at: Vec2) -> Burst {
        camera.shake(5.0, 0.5);
        (self.flare_at, self.flare_left) = (at, 1.0);
        FLAMES
    }
}
