//! A run: hands the input to the rules, and turns their events into sound and saved progress.

use super::GameOver;
use crate::logic::Start;
use crate::prelude::scenes::*;

pub struct Play;

impl Scene for Play {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        let start = Start::new(cx.next_seed());
        cx.run.start(&start);
        scope.on(cx, GameEvent::SCORE_CHANGED, |_, cx, &score| {
            cx.sound.play(Sfx::Blip);
            cx.save.edit().best_score = score.max(cx.save.load().best_score);
        });
        scope.on(cx, GameEvent::GAME_OVER, |_, cx, _| {
            cx.scenes.overlay(GameOver::default())
        });
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        let world = cx.run.world();
        let alpha = cx.run.alpha(alpha);
        canvas.fill(theme::PANEL);
        let goal = Rect::new(world.goal.x - 3.0, world.goal.y - 3.0, 6.0, 6.0);
        theme::rounded(canvas, goal, theme::ACCENT);
        canvas.sprite(Sprite::Player, world.player.at(alpha));
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        let top = cx.safe_area().y + toast_bottom(cx) + 4.0 * meta::UI_SCALE;
        let score = Text::Number(cx.run.world().score());
        canvas.text(score, vec2(SCREEN.x / 2.0, top), theme::HEADING);
    }
}
