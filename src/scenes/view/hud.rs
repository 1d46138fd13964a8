//! Hearts, coins and score; the wave's banner; the boss's health and words.

use crate::gfx::{Align, Canvas, Look, SCREEN, Style};
use crate::kernel::Device;
use crate::keys::{Font, GameEvent, Sprite, Text};
use crate::logic::{Action, BossLine, GROUND, MAX_HEALTH, Weather, World, state};
use crate::shell::theme;
use crate::stage::Ctx;
use macroquad::prelude::{Color, Rect, vec2};

const BANNER_STEPS: u32 = 110;
const HELP_STEPS: u32 = 600;
const SPEECH_STEPS: u32 = 220;
const LEFT: Style = Style {
    align: Align::Left,
    ..theme::OUTLINED
};
const RIGHT: Style = Style {
    align: Align::Right,
    ..theme::OUTLINED
};

#[derive(Default)]
pub struct Hud {
    /// How far it has slid in from above, 0..1.
    shown: f32,
    score_bump: u32,
    speech: Option<(Text<'static>, u32)>,
}

impl Hud {
    pub fn slide_in(&mut self, shown: f32) {
        self.shown = shown;
    }

    pub fn show(&mut self, event: &GameEvent) {
        match event {
            GameEvent::ScoreChanged(_) => self.score_bump = 6,
            GameEvent::BossSpoke(BossLine::Boast) => {
                self.speech = Some((Text::BossBoast, SPEECH_STEPS))
            }
            GameEvent::BossSpoke(BossLine::Greeting) => {
                self.speech = Some((Text::BossGreeting, SPEECH_STEPS))
            }
            GameEvent::BossSpoke(BossLine::Threat) => {
                self.speech = Some((Text::BossThreat, SPEECH_STEPS))
            }
            _ => {}
        }
    }

    pub fn step(&mut self, cx: &Ctx) {
        self.score_bump = self.score_bump.saturating_sub(1);
        // A toast is drawn in the same place, so the boss's words wait for it.
        if cx.toasts.current().is_none() {
            self.speech = self
                .speech
                .and_then(|(words, left)| Some((words, left.checked_sub(1)?)));
        }
    }

    pub fn draw(&self, cx: &Ctx, canvas: &mut Canvas) {
        let world = cx.run.world();
        self.draw_top(
            cx,
            canvas,
            if cx.reduced_motion() {
                4.0
            } else {
                self.shown * 30.0 - 26.0
            },
        );
        if world.waves.age < BANNER_STEPS {
            draw_banner(canvas, world);
        }
        if let Some(boss) = world.boss() {
            let share = boss.health as f32 / boss.full_health as f32;
            theme::meter(
                canvas,
                Rect::new(SCREEN.x / 2.0 - 50.0, 20.0, 100.0, 5.0),
                share,
                Color::from_hex(0xf2594e),
            );
        }
        if let (Some((words, _)), None) = (self.speech, cx.toasts.current()) {
            draw_footer(canvas, words);
            canvas.sprite_with(Sprite::EnemyBossPortrait, vec2(16.0, SCREEN.y), Look::FEET);
        } else if world.steps < HELP_STEPS && cx.input.device() != Device::Touch {
            let [left, right, jump, fire] =
                [Action::Left, Action::Right, Action::Jump, Action::Fire].map(|a| cx.prompt(a));
            draw_footer(
                canvas,
                Text::HudHelp {
                    left,
                    right,
                    jump,
                    fire,
                },
            );
        }
    }

    fn draw_top(&self, cx: &Ctx, canvas: &mut Canvas, top: f32) {
        let world = cx.run.world();
        for heart in 0..MAX_HEALTH {
            let sprite = if heart < world.hero.health {
                Sprite::ItemHeart
            } else {
                Sprite::ItemHeartEmpty
            };
            canvas.sprite_with(
                sprite,
                vec2(5.0 + heart as f32 * 10.0, top + 1.0),
                Look::CORNER,
            );
        }
        if world.hero.rapid > 0 {
            canvas.sprite_with(Sprite::ItemRapid, vec2(58.0, top), Look::CORNER);
        }
        canvas.sprite_with(Sprite::ItemCoin0, vec2(5.0, top + 13.0), Look::CORNER);
        canvas.text(
            Text::Number(cx.state.get(state::COINS)),
            vec2(16.0, top + 12.0),
            LEFT,
        );

        let color = if self.score_bump > 0 {
            theme::ACCENT
        } else {
            theme::TEXT
        };
        let score = Style {
            font: Font::Heading,
            color,
            ..theme::OUTLINED
        };
        canvas.text(
            Text::Number(world.score()),
            vec2(SCREEN.x / 2.0, top - (self.score_bump / 3) as f32),
            score,
        );
        if world.combo > 1 {
            let at = vec2(
                SCREEN.x / 2.0 + 4.0 + canvas.measure(Text::Number(world.score()), score).x / 2.0,
                top + 3.0,
            );
            canvas.text(
                Text::HudCombo { combo: world.combo },
                at,
                Style {
                    color: theme::ACCENT,
                    ..LEFT
                },
            );
        }
        canvas.sprite_with(forecast(world).0, vec2(SCREEN.x - 15.0, top), Look::CORNER);
        canvas.text(
            Text::HudWave {
                wave: cx.state.get(state::LEVEL),
            },
            vec2(SCREEN.x - 18.0, top),
            RIGHT,
        );
    }
}

fn forecast(world: &World) -> (Sprite, Text<'static>) {
    match world.sky.weather {
        Weather::Clear => (Sprite::WeatherClear, Text::WeatherClear),
        Weather::Rain => (Sprite::WeatherRain, Text::WeatherRain),
        Weather::Wind => (Sprite::WeatherWind, Text::WeatherWind),
    }
}

fn draw_banner(canvas: &mut Canvas, world: &World) {
    theme::logo(
        canvas,
        Text::HudWave {
            wave: world.waves.number,
        },
        Rect::new(8.0, 36.0, SCREEN.x - 16.0, 28.0),
    );
    canvas.text(
        forecast(world).1,
        vec2(SCREEN.x / 2.0, 66.0),
        theme::OUTLINED,
    );
}

/// A line on the wall under the roof, where it hides nothing.
pub fn draw_footer(canvas: &mut Canvas, text: Text) {
    let height = canvas.measure(text, theme::OUTLINED).y;
    let top = (GROUND + 7.0).min(SCREEN.y - height - 1.0);
    canvas.rect(
        Rect::new(0.0, top - 2.0, SCREEN.x, height + 5.0),
        theme::INK.with_alpha(0.75),
    );
    canvas.text(text, vec2(SCREEN.x / 2.0, top), theme::OUTLINED);
}
