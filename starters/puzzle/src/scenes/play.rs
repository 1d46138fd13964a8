//! A run. The base stores it as it goes, so that Continue comes back to the same move.

use super::{GameOver, Stuck, hud, view};
use crate::logic::{Cell, Cleared, Haul, Start, layout};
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

/// How long the points of a move are shown.
const HAUL_STEPS: u32 = 150;

#[derive(Default)]
pub struct Play {
    /// The seed of the day's puzzle, while that is being played.
    daily: Option<u64>,
    particles: Particles,
    /// For each slot, the share of its piece's last turn that is yet to be shown.
    spins: [f32; 3],
    haul: Haul,
    haul_steps_left: u32,
}

impl Play {
    pub fn daily(cx: &Ctx) -> Self {
        Self {
            daily: Some(Start::of(cx.today()).seed),
            ..Self::default()
        }
    }

    fn react(&mut self, cx: &mut Ctx, event: &GameEvent) {
        match *event {
            GameEvent::Lifted => cx.sound.play(Sfx::Lift),
            GameEvent::Turned(slot) => {
                self.spins[slot] = if cx.reduced_motion() { 0.0 } else { 1.0 };
                cx.sound.play(Sfx::Turn);
            }
            GameEvent::PutBack | GameEvent::Undone => {
                self.haul_steps_left = 0;
                cx.sound.play(Sfx::Undo);
            }
            GameEvent::Placed(Haul { lines: 0, .. }) => cx.sound.play(Sfx::Place),
            GameEvent::Placed(haul) => {
                (self.haul, self.haul_steps_left) = (haul, HAUL_STEPS);
                self.note_score(cx);
                let pitch = 0.75 + 0.25 * haul.lines as f32;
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
                self.note_score(cx);
                cx.sound.play(Sfx::Solved);
            }
            GameEvent::GameOver => {
                let is_won = cx.run.world().is_won;
                cx.scenes.overlay(GameOver::new(is_won, self.daily));
            }
        }
    }

    /// As it goes, so that giving a run up costs no record.
    fn note_score(&self, cx: &mut Ctx) {
        let score = cx.run.world().position.score;
        cx.save.edit().note(score, self.daily);
    }

    fn shower_stars(&mut self, mut rng: Rng) {
        let at = vec2(rng.between(0.0, SCREEN.x), rng.between(200.0, 1200.0));
        self.particles.burst(at, STARS.gravity(0.6).steps(90));
    }
}

impl Scene for Play {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        let seed = self.daily.unwrap_or_else(|| cx.next_seed());
        cx.start_or_continue(&Start { seed });
        // Continue and the online board bring a start of their own.
        let seed = cx.run.recording().start().seed;
        self.daily = (seed == Start::of(cx.today()).seed).then_some(seed);
        self.haul_steps_left = 0;
        scope.music(cx, Music::Evening);
        scope.on_any(cx, Self::react);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        if cx.run.world().is_stuck && !cx.run.is_over() {
            cx.scenes.overlay(Stuck::default());
        }
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let board_number = cx.run.world().position.board_number;
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        if cx.run.world().position.board_number != board_number {
            cx.scenes.fade(0.4);
        }
        if cx.run.world().is_won && cx.clock.frame().is_multiple_of(10) {
            self.shower_stars(Rng::new(cx.clock.frame()));
        }
        self.particles.step();
        self.spins = self.spins.map(|spin| spin * 0.7);
        self.haul_steps_left = self.haul_steps_left.saturating_sub(1);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        view::draw_sky(canvas);
        view::draw_board(canvas, cx.run.world());
        view::draw_tray(canvas, cx.run.world(), self.spins);
        canvas.particles(&self.particles, alpha);
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        hud::draw_status(cx, canvas, self.daily);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        let haul = (self.haul_steps_left > 0).then_some(self.haul);
        hud::draw_advice(cx, canvas, haul);
        hud::draw_undo(cx, canvas);
    }
}
