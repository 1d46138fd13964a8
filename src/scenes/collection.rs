//! What the player has earned: heroes, the bestiary and high scores.

use super::view::hero_art;
use crate::gfx::Canvas;
use crate::keys::{Sfx, Sprite, Text};
use crate::logic::{Kind, Skin, state};
use crate::shell::{Credits, Menu};
use crate::stage::{Ctx, Scene, Scope};

#[derive(Default)]
pub struct Collection(Menu);

impl Scene for Collection {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::TitleCollection), |menu, cx| {
            if menu.button(Text::SkinsTitle) {
                cx.scenes.overlay(Skins::default());
            }
            if menu.button(Text::BestiaryTitle) {
                cx.scenes.overlay(Bestiary::default());
            }
            if menu.button(Text::ScoresTitle) {
                cx.scenes.overlay(Scores::default());
            }
            if menu.button(Text::MenuCredits) {
                cx.scenes.overlay(Credits::default());
            }
            if menu.back(Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

#[derive(Default)]
pub struct Skins(Menu);

impl Scene for Skins {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::SkinsTitle), |menu, cx| {
            menu.label(Text::SkinsCoins {
                count: cx.save.load().coins,
            });
            for skin in Skin::ALL {
                let (owned, worn) = (cx.save.load().owns(skin), cx.save.load().appearance == skin);
                let (art, step) = (hero_art(skin), cx.clock.frame() as u32);
                let (icon, note) = match (worn, owned) {
                    (true, _) => (art.run.looped(step, 5), Text::SkinsWorn),
                    (_, true) => (art.idle.looped(step, 10), Text::SkinsOwned),
                    _ => (
                        art.idle.frames()[0],
                        Text::SkinsCoins {
                            count: skin.price(),
                        },
                    ),
                };
                if menu.entry(Some(icon), skin.name(), Some(note)) {
                    match cx.save.edit().wear(skin) {
                        false => cx.toasts.show(Text::SkinsTooDear),
                        true if !owned => cx.sound.play(Sfx::Unlock),
                        true => {}
                    }
                    cx.state.set(state::COINS, cx.save.load().coins);
                }
            }
            if menu.back(Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

#[derive(Default)]
pub struct Bestiary(Menu);

impl Scene for Bestiary {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::BestiaryTitle), |menu, cx| {
            for (kind, icon, about) in [
                (Kind::Slime, Sprite::EnemySlime0, Text::BestiarySlime),
                (Kind::Bat, Sprite::EnemyBat0, Text::BestiaryBat),
                (Kind::Beetle, Sprite::EnemyBeetle0, Text::BestiaryBeetle),
                (Kind::Boss, Sprite::EnemyBossPortrait, Text::BestiaryBoss),
            ] {
                match cx.save.load().bestiary.get(&kind) {
                    Some(&number) => {
                        menu.entry(Some(icon), about, Some(Text::BestiaryDefeated { number }))
                    }
                    None => menu.entry(Some(Sprite::FxWarning), Text::BestiaryUnknown, None),
                };
            }
            if menu.back(Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

#[derive(Default)]
pub struct Scores(Menu);

impl Scene for Scores {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::ScoresTitle), |menu, cx| {
            if cx.save.load().high_scores.is_empty() {
                menu.label(Text::ScoresEmpty);
            }
            for (place, high) in (1..=10).zip(&cx.save.load().high_scores) {
                menu.entry(
                    None,
                    Text::ScoresRow {
                        place,
                        wave: high.wave,
                    },
                    Some(Text::Number(high.score)),
                );
            }
            if menu.back(Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
