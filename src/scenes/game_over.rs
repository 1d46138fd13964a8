//! The result, over the frozen run.

use super::{Play, Skins};
use crate::logic::HighScore;
use crate::prelude::scenes::*;

/// Time to watch the hero fall.
const DELAY_SECONDS: f64 = 0.9;

#[derive(Default)]
pub struct GameOver {
    record: bool,
    menu: Menu,
}

impl GameOver {
    pub fn new(record: bool) -> Self {
        let menu = Menu::after(DELAY_SECONDS);
        Self { record, menu }
    }
}

impl Scene for GameOver {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu.show(cx, Some(Text::GameOverTitle), |menu, cx| {
            result(self.record, menu, cx);
            if menu.button(Text::GameOverAgain) {
                cx.scenes.pop();
                cx.scenes.replace(Play::default());
            }
            if menu.button(Text::SkinsTitle) {
                cx.scenes.overlay(Skins::default());
            }
            menu.online_scores(cx);
            if menu.back(Text::MenuHome) {
                cx.scenes.clear();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}

fn result(is_record: bool, menu: &mut Menu, cx: &Ctx) {
    let world = cx.run.world();
    let save = cx.save.load();
    let best = save.best_score();
    menu.label(Text::GameOverResult {
        score: world.score(),
        wave: world.waves.number,
    });
    menu.label(match save.place_of(HighScore::of(world)) {
        _ if is_record => Text::GameOverRecord,
        Some(place) => Text::GameOverRank { place, best },
        None => Text::GameOverBest { score: best },
    });
    if is_record {
        menu.highlight();
    }
    menu.label(Text::GameOverCoins { count: world.coins });
}
