//! A run: hands the input to the rules, and turns their events into sound, effects and
//! saved progress.

use super::GameOver;
use super::sounds::{self, choose_music};
use super::view::{self, Effects, Hud};
use crate::logic::{HighScore, Kind, Skin, Start};
use crate::prelude::scenes::*;
use serde_json::json;

#[derive(Default)]
pub struct Play {
    seed: Option<u64>,
    effects: Effects,
    hud: Hud,
}

impl Play {
    pub fn with_seed(seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..Self::default()
        }
    }
}

impl Scene for Play {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        *self = Self {
            seed: self.seed,
            ..Self::default()
        };
        let seed = self.seed.unwrap_or_else(|| cx.next_seed());
        cx.start_or_get_ready(&cx.save.load().start(seed));
        cx.state.set(state::COINS, cx.save.load().coins);
        cx.state.set(state::LEVEL, cx.run.world().waves.number);

        choose_music(cx);
        scope.prepare_music(cx, sounds::ROOFTOP_MUSIC);
        scope.prepare_music(cx, sounds::BOSS_MUSIC);
        scope.cleanup(|_, cx| cx.sound.stop_music());
        scope.cleanup(|_, cx| cx.sound.stop_dialog());
        scope.on_any(cx, |play, cx, event| {
            play.effects.show(event);
            play.hud.show(event);
            sounds::play_for(cx, event);
            remember(cx, event);
        });
        scope.on(cx, GameEvent::WAVE_STARTED, move |_, cx, _| {
            cx.set_checkpoint(Start::at(cx.run.world(), seed));
        });
        scope.on(cx, GameEvent::HERO_HURT, |_, cx, _| {
            cx.clock.hitstop(0.05, 0.14)
        });
        scope.on(
            cx,
            GameEvent::ENEMY_DEFEATED,
            |_, cx, defeat| match defeat.kind {
                Kind::Boss => cx.clock.hitstop(0.3, 1.5),
                _ => cx.clock.hitstop(0.15, 0.04),
            },
        );
        scope.once(cx, GameEvent::GAME_OVER, |play, cx, _| {
            play.effects
                .topple(&cx.run.world().hero, cx.save.load().appearance);
            end_run(cx);
        });
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        choose_music(cx);
        self.effects.step(cx.reduced_motion());
        self.hud.step();
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        let world = cx.run.world();
        view::draw_stage(canvas, world, cx, alpha);
        canvas.shake(self.effects.shake());
        view::draw_actors(canvas, world, cx, cx.run.alpha(alpha));
        self.effects.draw(canvas, alpha);
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        self.hud.draw_status(cx, canvas);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        self.hud.draw_messages(cx, canvas);
    }
}

fn end_run(cx: &mut Ctx) {
    let world = cx.run.world();
    let is_record = world.score() > cx.save.load().best_score();
    cx.telemetry.track(
        "game_over",
        json!({ "score": world.score(), "wave": world.waves.number }),
    );
    cx.save.edit().end_run(world);
    cx.state.set(state::LAST_RUN, Some(HighScore::of(world)));
    cx.scenes.overlay(GameOver::new(is_record));
}

/// Editing the save is all that autosave takes.
fn remember(cx: &mut Ctx, event: &GameEvent) {
    let world = cx.run.world();
    match event {
        GameEvent::WaveStarted(wave) => {
            cx.save.edit().checkpoint(world);
            cx.state.set(state::LEVEL, *wave);
        }
        GameEvent::HeroHurt(_) | GameEvent::Healed(_) => {
            cx.save.edit().player.health = world.hero.health
        }
        GameEvent::EnemyDefeated(defeat) => cx.save.edit().note_defeat(defeat, world.waves.number),
        GameEvent::CoinCollected(_) => {
            let save = cx.save.edit();
            save.coins = save.coins.saturating_add(1);
            cx.state.set(state::COINS, save.coins);
            if Skin::ALL
                .iter()
                .any(|&skin| skin.price() == save.coins && !save.owns(skin))
            {
                cx.toasts.show(Text::SkinsAffordable);
            }
        }
        _ => {}
    }
}
