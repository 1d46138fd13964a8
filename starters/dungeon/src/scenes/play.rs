//! A run: hands the input to the rules, and opens the screens that they call for.

use super::effects::Effects;
use super::{BATTLE, Bag, Chat, DEPTHS, GameOver, Shop, hud, lighting, view};
use crate::logic::{Enemy, Start};
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Play {
    camera: Camera,
    effects: Effects,
    /// From -1, when the hero's light has gone out, to 1, when the sun is up.
    daylight: f32,
}

impl Scene for Play {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        let seed = cx.next_seed();
        cx.start_or_get_ready(&Start { seed });
        *self = Self::default();
        self.camera = Camera::new().dead_zone(vec2(24.0, 12.0)).smoothing(0.12);
        self.frame_the_room(cx);

        scope.music(cx, DEPTHS);
        scope.prepare_music(cx, BATTLE);
        scope.on_any(cx, |play, cx, event| {
            play.effects.show(cx, &mut play.camera, event)
        });
        scope.on(cx, GameEvent::ENTERED, |play, cx, _| {
            play.frame_the_room(cx);
            cx.scenes.fade(0.25);
        });
        scope.on(cx, GameEvent::GAME_OVER, |_, cx, _| finish(cx));
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let wants_the_bag = cx.input.ui().pressed.has(Action::Bag) && !cx.run.is_over();
        if !open_any_screen(cx) && wants_the_bag {
            cx.scenes.overlay(Bag::default());
        }
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        open_any_screen(cx);
        let world = cx.run.world();
        if world.is_over() {
            let way = if world.is_won { 1.0 } else { -2.0 };
            self.daylight = (self.daylight + way / 150.0).clamp(-1.0, 1.0);
        }
        let is_fighting = world.room.enemies.iter().any(Enemy::is_boss) && !world.is_over();
        let hero = world.hero.body.position;
        cx.sound
            .cue_music(if is_fighting { BATTLE } else { DEPTHS });
        self.camera.follow(cx, hero);
        self.effects.step();
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        let (world, world_alpha) = (cx.run.world(), cx.run.alpha(alpha));
        canvas.camera(&self.camera, alpha);
        view::draw_room(cx, canvas, world, world_alpha);
        let flare = self.effects.flare();
        lighting::draw(cx, canvas, world, world_alpha, self.daylight, flare);
        view::draw_what_shines(cx, canvas, world, world_alpha);
        self.effects.draw(canvas, alpha);
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        hud::draw_status(cx, canvas);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        hud::draw_advice(cx, canvas, self.effects.found());
    }
}

impl Play {
    fn frame_the_room(&mut self, cx: &mut Ctx) {
        self.camera.set_bounds(cx.run.world().room.level.bounds());
        self.camera.cut();
        self.camera.follow(cx, cx.run.world().hero.body.position);
    }
}

/// Asking the world, rather than waiting for an event, also brings a screen back after Continue.
fn open_any_screen(cx: &mut Ctx) -> bool {
    if cx.run.world().talk.is_open() {
        cx.scenes.overlay(Chat::default());
    } else if cx.run.world().is_shopping {
        cx.scenes.overlay(Shop::default());
    } else {
        return false;
    }
    true
}

fn finish(cx: &mut Ctx) {
    if cx.run.world().is_won {
        let is_record = cx.save.edit().offer(cx.run.world().steps / 60);
        cx.scenes.overlay(GameOver::won(is_record));
    } else {
        cx.scenes.overlay(GameOver::lost());
    }
}
