//! After the last level: the fox celebrates, beside the best time of each.

use super::play::CONFETTI;
use super::view;
use crate::logic::levels;
use crate::prelude::scenes::*;

const FOX: Vec2 = vec2(64.0, 150.0);
const COLORS: [Color; 3] = [WHITE, theme::ACCENT, theme::SHADOW];

pub struct Ending {
    menu: Menu,
    particles: Particles,
    rng: Rng,
}

impl Default for Ending {
    fn default() -> Self {
        Self {
            menu: Menu::within(Rect::new(150.0, 50.0, 150.0, 122.0)),
            particles: Particles::default(),
            rng: Rng::new(1),
        }
    }
}

impl Ending {
    pub fn open(cx: &mut Ctx) {
        cx.scenes.clear();
        cx.scenes.push(Self::default());
        cx.scenes.fade_through(WHITE, 0.8);
    }
}

impl Scene for Ending {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.music(cx, Music::Trail);
        scope.every(cx, 0.4, |ending, _| {
            let rng = &mut ending.rng;
            let at = vec2(rng.between(0.0, SCREEN.x), rng.between(30.0, 90.0));
            let confetti = CONFETTI.color(rng.pick(&COLORS)).speed(2.0);
            ending.particles.burst(at, confetti);
        });
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu.show(cx, None, |menu, cx| {
            let mut total = 0;
            for &level in levels::ALL {
                let best = cx.save.load().best_time(level).unwrap_or(0);
                menu.figure(levels::name(level), view::time(best));
                total += best;
            }
            menu.figure(Text::EndingTotal, view::time(total));
            menu.highlight();
            if menu.back(Text::MenuHome) {
                cx.scenes.clear();
            }
        });
    }

    fn step(&mut self, _: &mut Ctx, _: &mut Scope<Self>) {
        self.particles.step();
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        let seconds = cx.clock.time() as f32;
        canvas.gradient(canvas.edges(), theme::INK, theme::SHADOW);
        canvas.particles(&self.particles, alpha);
        canvas.circle(FOX + vec2(16.0, 198.0), 200.0, theme::INK);
        let large = Pose::FEET.scale(2.0);
        canvas.sprite_as(Anim::Flag.at(seconds), FOX + vec2(48.0, 0.0), large);
        let hop = if cx.reduced_motion() {
            0.0
        } else {
            (seconds * 5.0).sin().abs() * 18.0
        };
        canvas.sprite_as(Anim::HeroJump.at(0.0), FOX - vec2(0.0, hop), large);
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        theme::logo(
            canvas,
            Text::EndingTitle,
            Rect::new(16.0, 10.0, 288.0, 30.0),
        );
        self.menu.draw(canvas);
    }
}
