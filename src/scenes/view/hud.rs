//! Hearts, coins and score; the wave's banner; the boss's health and words; the tips.

use crate::logic::{BossLine, GROUND, Kind, MAX_HEALTH, Weather, World};
use crate::prelude::scenes::*;

const BANNER_STEPS: u32 = 110;
const TIP_STEPS: u32 = 360;
const SPEECH_STEPS: u32 = 220;
const VICTORY_STEPS: u32 = 65;
/// The score and the boss's health reach down to here.
const SCORE_BOTTOM: f32 = 34.0;
/// At each end of the footer, where the touch buttons are on a screen with no letterbox.
const THUMB_ROOM: f32 = 70.0;
const CORAL: Color = Color::from_hex(0xf2594e);
const LEFT: Style = Style {
    align: Align::Left,
    ..theme::OUTLINED
};
const RIGHT: Style = Style {
    align: Align::Right,
    ..theme::OUTLINED
};

/// Each number counts down the steps that something has left.
#[derive(Default)]
pub struct Hud {
    score_bump: u32,
    victory: u32,
    speech: u32,
    words: Option<Text<'static>>,
}

impl Hud {
    pub fn show(&mut self, event: &GameEvent) {
        match *event {
            GameEvent::ScoreChanged(_) => self.score_bump = 6,
            GameEvent::BossSpoke(line) => {
                self.words = Some(words_of(line));
                self.speech = SPEECH_STEPS;
            }
            GameEvent::EnemyDefeated(defeat) if defeat.kind == Kind::Boss => {
                self.victory = VICTORY_STEPS;
                self.speech = 0;
            }
            _ => {}
        }
    }

    pub fn step(&mut self) {
        for timer in [&mut self.score_bump, &mut self.victory, &mut self.speech] {
            *timer = timer.saturating_sub(1);
        }
    }

    /// The top of the screen, which stays in sight under a menu.
    pub fn draw_status(&self, cx: &Ctx, canvas: &mut Canvas) {
        let world = cx.run.world();
        let top = toast_bottom(cx) + 4.0;
        for heart in 0..MAX_HEALTH {
            let sprite = if heart < world.hero.health {
                Sprite::ItemHeart
            } else {
                Sprite::ItemHeartEmpty
            };
            canvas.sprite_as(
                sprite,
                vec2(5.0 + heart as f32 * 10.0, top + 1.0),
                Pose::CORNER,
            );
        }
        if world.hero.rapid > 0 {
            canvas.sprite_as(Sprite::ItemRapid, vec2(58.0, top), Pose::CORNER);
        }
        canvas.sprite_as(Sprite::ItemCoin0, vec2(5.0, top + 13.0), Pose::CORNER);
        canvas.text(
            Text::Number(cx.state.get(state::COINS)),
            vec2(16.0, top + 12.0),
            LEFT,
        );

        canvas.sprite(forecast(world).0, vec2(SCREEN.x - 10.0, top + 5.0));
        canvas.text(
            Text::HudWave {
                wave: cx.state.get(state::LEVEL),
            },
            vec2(SCREEN.x - 19.0, top),
            RIGHT,
        );

        let is_stopped = cx.clock.paused() || world.is_over();
        if is_stopped || !boss_is_entering(world) {
            self.draw_score(canvas, world, top);
        }
    }

    /// The banner and the line at the bottom.
    pub fn draw_messages(&self, cx: &Ctx, canvas: &mut Canvas) {
        let world = cx.run.world();
        let top = toast_bottom(cx) + 36.0;
        if self.victory > 0 {
            draw_banner(canvas, top, Text::HudVictory, Text::HudBossBeaten);
        } else if world.waves.age < BANNER_STEPS {
            draw_banner(
                canvas,
                top,
                Text::HudWave {
                    wave: world.waves.number,
                },
                forecast(world).1,
            );
        }
        let margin = if cx.input.shows_touch_buttons() {
            THUMB_ROOM
        } else {
            0.0
        };
        if let Some(words) = self.words
            && self.speech > 0
        {
            let portrait = Sprite::EnemyBossPortrait;
            draw_footer_between(canvas, words, margin + portrait.size().x + 6.0, margin);
            canvas.sprite_as(portrait, vec2(margin + 16.0, SCREEN.y), Pose::FEET);
        } else if let Some(tip) = tip(cx) {
            draw_footer_between(canvas, tip, margin, margin);
        }
    }

    fn draw_score(&self, canvas: &mut Canvas, world: &World, top: f32) {
        let middle = SCREEN.x / 2.0;
        let score = Text::Number(world.score());
        let color = if self.score_bump > 0 {
            theme::ACCENT
        } else {
            theme::TEXT
        };
        let style = Style {
            font: Font::Heading,
            color,
            ..theme::OUTLINED
        };
        canvas.text(
            score,
            vec2(middle, top - (self.score_bump / 3) as f32),
            style,
        );
        if world.combo > 1 {
            let at = vec2(
                middle + 4.0 + canvas.measure(score, style).x / 2.0,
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
        if let Some(boss) = world.boss() {
            let share = boss.health as f32 / boss.full_health as f32;
            theme::meter(
                canvas,
                Rect::new(middle - 50.0, top + 16.0, 100.0, 5.0),
                share,
                CORAL,
            );
        }
    }
}

/// He comes down through the middle of the top, so the score steps aside for him.
fn boss_is_entering(world: &World) -> bool {
    world
        .enemies
        .iter()
        .any(|enemy| enemy.kind == Kind::Boss && enemy.hitbox().y < SCORE_BOTTOM)
}

fn words_of(line: BossLine) -> Text<'static> {
    match line {
        BossLine::Boast => Text::BossBoast,
        BossLine::Greeting => Text::BossGreeting,
        BossLine::Threat => Text::BossThreat,
    }
}

/// First the controls, then stomping and pausing. A touch screen shows its own buttons.
fn tip(cx: &Ctx) -> Option<Text<'static>> {
    if !cx.settings.load().tips {
        return None;
    }
    let by_touch = cx.input.device() == Device::Touch;
    match cx.run.steps() / TIP_STEPS {
        0 if by_touch => Some(Text::HudStomp),
        _ if by_touch => None,
        0 => Some(Text::HudHelp {
            left: cx.prompt(Action::Left),
            right: cx.prompt(Action::Right),
            jump: cx.prompt(Action::Jump),
            fire: cx.prompt(Action::Fire),
        }),
        1 => Some(Text::HudStompAndPause {
            pause: cx.prompt(Action::Pause),
        }),
        _ => None,
    }
}

fn forecast(world: &World) -> (Sprite, Text<'static>) {
    match world.sky.weather {
        Weather::Clear => (Sprite::WeatherClear, Text::WeatherClear),
        Weather::Rain => (Sprite::WeatherRain, Text::WeatherRain),
        Weather::Wind => (Sprite::WeatherWind, Text::WeatherWind),
    }
}

fn draw_banner(canvas: &mut Canvas, top: f32, heading: Text, line: Text) {
    theme::logo(canvas, heading, Rect::new(8.0, top, SCREEN.x - 16.0, 28.0));
    canvas.text(line, vec2(SCREEN.x / 2.0, top + 30.0), theme::OUTLINED);
}

/// A line on the wall under the roof, where it hides nothing.
pub fn draw_footer(canvas: &mut Canvas, text: Text) {
    draw_footer_between(canvas, text, 0.0, 0.0);
}

/// The footer, with its words kept this far from each side.
fn draw_footer_between(canvas: &mut Canvas, text: Text, left: f32, right: f32) {
    let width = SCREEN.x - left - right;
    let style = Style {
        width,
        ..theme::OUTLINED
    };
    let height = canvas.measure(text, style).y;
    let top = (GROUND + 7.0).min(SCREEN.y - height - 1.0);
    canvas.rect(
        Rect::new(0.0, top - 2.0, SCREEN.x, height + 5.0),
        theme::INK.with_alpha(0.75),
    );
    canvas.text(text, vec2(left + width / 2.0, top), style);
}
