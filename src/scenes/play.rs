//! A run: hands the input to the rules, and turns their events into sound, effects and saved progress.

use super::GameOver;
use super::view::{self, Effects, Hud};
use crate::gfx::Canvas;
use crate::kernel::ease;
use crate::keys::{Dialog, GameEvent, Music, Sfx, Text};
use crate::logic::{BossLine, Kind, Save, Skin, state};
use crate::stage::{Ctx, Scene, Scope};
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
        if !cx.save.has() {
            cx.save.save(Save::default());
        }
        cx.run.start(&cx.save.load().start(seed));
        cx.state.set(state::COINS, cx.save.load().coins);
        cx.state.set(state::LEVEL, cx.run.world().waves.number);

        choose_music(cx);
        scope.cleanup(|_, cx| cx.sound.stop_music());
        scope.cleanup(|_, cx| cx.sound.stop_dialog());
        scope.tween(cx, 0.4, ease::out, |play, shown| play.hud.slide_in(shown));
        scope.on_any(cx, |play, cx, event| {
            play.effects.show(event);
            play.hud.show(event);
            sound(cx, event);
            remember(cx, event);
        });
        scope.on(cx, GameEvent::HERO_HURT, |_, cx, _| {
            cx.clock.hitstop(0.05, 0.14)
        });
        scope.on(cx, GameEvent::ENEMY_DEFEATED, |_, cx, defeat| {
            cx.clock
                .hitstop(0.15, if defeat.kind == Kind::Boss { 0.6 } else { 0.04 });
        });
        scope.once(cx, GameEvent::GAME_OVER, |_, cx, _| {
            let world = cx.run.world();
            cx.telemetry.track(
                "game_over",
                json!({ "score": world.score(), "wave": world.waves.number }),
            );
            cx.scenes
                .overlay(GameOver::new(world.score() > cx.save.load().best_score()));
            cx.save.edit().end_run(world);
        });
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        choose_music(cx);
        self.effects.step();
        self.hud.step(cx);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        let world = cx.run.world();
        view::draw_stage(canvas, world, cx, alpha);
        canvas.shake(self.effects.shake());
        // A finished world no longer steps, so there is nothing to be between.
        view::draw_actors(canvas, world, cx, if world.is_over() { 1.0 } else { alpha });
        self.effects.draw(canvas, alpha);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        self.hud.draw(cx, canvas);
    }
}

fn choose_music(cx: &mut Ctx) {
    match cx.run.world() {
        world if world.is_over() => cx.sound.stop_music(),
        world if world.waves.has_boss() => cx.sound.music(Music::Boss),
        _ => cx.sound.music(Music::Rooftop),
    }
}

fn sound(cx: &mut Ctx, event: &GameEvent) {
    match event {
        GameEvent::BossFired => cx.sound.play(Sfx::BossShot),
        GameEvent::BossSpoke(BossLine::Boast) => cx.sound.say(Dialog::BossBoast),
        GameEvent::BossSpoke(BossLine::Greeting) => cx.sound.say(Dialog::BossGreeting),
        GameEvent::BossSpoke(BossLine::Threat) => cx.sound.say(Dialog::BossThreat),
        GameEvent::CoinCollected(_) => cx.sound.play(Sfx::Coin),
        GameEvent::EnemyDefeated(defeat) if defeat.kind == Kind::Boss => {
            cx.sound.play(Sfx::BossDown)
        }
        GameEvent::EnemyDefeated(_) => cx.sound.play(Sfx::Defeat),
        GameEvent::EnemyHit(_) => cx.sound.play(Sfx::Hit),
        GameEvent::Fired(_) => cx.sound.play(Sfx::Shoot),
        GameEvent::GameOver => cx.sound.play(Sfx::GameOver),
        GameEvent::Healed(_) => cx.sound.play(Sfx::Heal),
        GameEvent::HeroHurt(_) => cx.sound.play(Sfx::Hurt),
        GameEvent::Jumped(_) => cx.sound.play(Sfx::Jump),
        GameEvent::Landed(_) => cx.sound.play(Sfx::Land),
        GameEvent::PoweredUp(_) => cx.sound.play(Sfx::PowerUp),
        GameEvent::WaveStarted(_) => cx.sound.play(Sfx::Wave),
        _ => {}
    }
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
