//! A run: hands the input to the rules, and opens the menus that they call for.

use super::effects::Effects;
use super::{BATTLE, CALM, GameOver, Upgrades, view};
use crate::logic::Start;
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Play {
    effects: Effects,
}

impl Scene for Play {
    const GAMEPLAY: bool = true;
    const CURSOR: Cursor = Cursor::Sprite(Sprite::Sight);

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        let seed = cx.next_seed();
        cx.start_or_get_ready(&Start { seed });
        scope.music(cx, BATTLE);
        // Both stay decoded, so that each cross-fade starts at once.
        scope.prepare_music(cx, BATTLE);
        scope.prepare_music(cx, CALM);
        scope.on_any(cx, |play, cx, event| play.effects.show(cx, event));
        scope.on(cx, GameEvent::GAME_OVER, |_, cx, _| {
            let place = cx.save.edit().enter(cx.run.world().score);
            cx.scenes
                .overlay(GameOver::new(place, cx.run.world().is_won));
        });
    }

    /// It runs only while no menu is on top. Asking the world, rather than waiting for an event,
    /// also brings the menu back after Continue or a rebuild.
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        if !cx.run.world().offer.is_empty() && !cx.run.is_over() {
            cx.scenes.overlay(Upgrades::default());
        }
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        let is_fighting = cx.run.world().offer.is_empty() && !cx.run.is_over();
        cx.sound.cue_music(if is_fighting { BATTLE } else { CALM });
        self.effects.step(cx);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        view::draw_arena(canvas);
        view::draw_world(canvas, cx.run.world(), cx.run.alpha(alpha));
        self.effects.draw(cx, canvas, alpha);
        view::draw_outcome(canvas, cx.run.world());
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        view::draw_status(cx, canvas);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        view::draw_banner(cx, canvas);
    }
}
