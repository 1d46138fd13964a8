//! A run. The base stores it as it goes, so that Continue comes back to the same move.

use super::{GameOver, view};
use crate::logic::{Cell, Cleared, Start, layout};
use crate::prelude::scenes::*;

const CHIPS: Burst = Burst::of(5)
    .size(70.0)
    .speed(14.0)
    .drift(vec2(0.0, -8.0))
    .gravity(1.1)
    .drag(0.02)
    .steps(50);
const STARS: Burst = Burst::of(12)
    .sprite(Sprite::Star)
    .size(90.0)
    .speed(26.0)
    .steps(60);

#[derive(Default)]
pub struct Play {
    particles: Particles,
}

impl Play {
    fn react(&mut self, cx: &mut Ctx, event: &GameEvent) {
        match *event {
            GameEvent::Lifted => cx.sound.play(Sfx::Lift),
            GameEvent::Turned => cx.sound.play(Sfx::Turn),
            GameEvent::PutBack | GameEvent::Undone => cx.sound.play(Sfx::Undo),
            GameEvent::Placed(0) => cx.sound.play(Sfx::Place),
            GameEvent::Placed(lines) => {
                let pitch = 0.75 + 0.25 * lines as f32;
                cx.sound.play_with(Sfx::Line, Voicing::new().pitch(pitch));
            }
            GameEvent::Cleared(Cleared { at, cell }) => {
                let chips = CHIPS.sprite(view::block_of(cell));
                self.particles.burst(layout::place_of(at), chips);
                if cell == Cell::Star {
                    self.particles.burst(layout::place_of(at), STARS);
                    cx.sound.play(Sfx::Star);
                }
            }
            GameEvent::BoardSolved => {
                for _ in 0..4 {
                    self.particles
                        .burst(layout::BOARD.center(), STARS.speed(45.0).steps(90));
                }
                cx.sound.play(Sfx::Solved);
            }
            GameEvent::GameOver => {
                let save = cx.save.edit();
                save.best_score = save.best_score.max(cx.run.world().position.score);
                cx.scenes.overlay(GameOver::default());
            }
        }
    }
}

impl Scene for Play {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        let seed = cx.next_seed();
        cx.start_or_continue(&Start { seed });
        scope.music(cx, Music::Evening);
        scope.on_any(cx, Self::react);
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let board_number = cx.run.world().position.board_number;
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        if cx.run.world().position.board_number != board_number {
            cx.scenes.fade(0.4);
        }
        self.particles.step();
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        view::draw_sky(canvas);
        view::draw_board(canvas, cx.run.world());
        view::draw_tray(canvas, cx.run.world());
        canvas.particles(&self.particles, alpha);
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        view::draw_status(cx, canvas);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        view::draw_controls(canvas, cx.run.world());
    }
}
