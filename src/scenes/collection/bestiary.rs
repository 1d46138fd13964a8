//! The enemies: a hint about each, and how many the player has defeated.

use crate::logic::Kind;
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Bestiary(Menu);

impl Scene for Bestiary {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::BestiaryTitle), |menu, cx| {
            for kind in Kind::ALL {
                let (icon, about) = page(kind);
                let number = cx.save.load().bestiary.get(&kind).copied().unwrap_or(0);
                menu.entry(Some(icon), about, Some(Text::BestiaryDefeated { number }));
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

fn page(kind: Kind) -> (Sprite, Text<'static>) {
    match kind {
        Kind::Slime => (Sprite::EnemySlime0, Text::BestiarySlime),
        Kind::Bat => (Sprite::EnemyBat0, Text::BestiaryBat),
        Kind::Beetle => (Sprite::EnemyBeetle0, Text::BestiaryBeetle),
        Kind::Boss => (Sprite::EnemyBossPortrait, Text::BestiaryBoss),
    }
}
