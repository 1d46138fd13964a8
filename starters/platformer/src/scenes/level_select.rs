//! The levels, each with its best time. One that has beaten its par has a gem.

use super::{Play, view};
use crate::logic::levels;
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct LevelSelect(Menu);

impl Scene for LevelSelect {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::LevelChoose), |menu, cx| {
            for &level in levels::ALL {
                row(menu, cx, level);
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

fn row(menu: &mut Menu, cx: &mut Ctx, level: Level) {
    let name = levels::name(level);
    let par = levels::par(level);
    if !cx.save.load().has_opened(level) {
        menu.entry(Some(Sprite::Lock), name, Some(Text::LevelLocked));
        menu.dim();
        return;
    }
    let (icon, value) = match cx.save.load().best_time(level) {
        Some(best) if best <= par => (Sprite::Gem0, view::time(best)),
        Some(best) => (Sprite::Hero0, view::time(best)),
        None => (Sprite::Hero0, Text::LevelPar { seconds: par / 60 }),
    };
    if menu.entry(Some(icon), name, Some(value)) {
        Confirm::before_a_new_run(cx, move |cx| Play::begin(cx, level));
    }
}
