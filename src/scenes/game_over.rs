//! The result, over the frozen run.

use super::{Play, Skins};
use crate::gfx::Canvas;
use crate::keys::Text;
use crate::shell::Menu;
use crate::stage::{Ctx, Scene, Scope};

/// Long enough that a last desperate jump does not press a button.
const DELAY_SECONDS: f64 = 0.7;

#[derive(Default)]
pub struct GameOver {
    record: bool,
    menu: Option<Menu>,
}

impl GameOver {
    pub fn new(record: bool) -> Self {
        Self { record, menu: None }
    }
}

impl Scene for GameOver {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        let delay = if cx.run.world().is_over() {
            DELAY_SECONDS
        } else {
            0.0
        };
        scope.after(cx, delay, |scene, _| scene.menu = Some(Menu::default()));
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let Some(menu) = &mut self.menu else { return };
        menu.show(cx, Some(Text::GameOverTitle), |menu, cx| {
            menu.label(Text::GameOverResult {
                score: cx.run.world().score(),
                wave: cx.run.world().waves.number,
            });
            let best = Text::GameOverBest {
                score: cx.save.load().best_score(),
            };
            menu.label(if self.record {
                Text::GameOverRecord
            } else {
                best
            });
            if menu.button(Text::GameOverAgain) {
                cx.scenes.pop();
                cx.scenes.replace(Play::default());
            }
            if menu.button(Text::SkinsTitle) {
                cx.scenes.overlay(Skins::default());
            }
            if menu.back(Text::MenuHome) {
                cx.scenes.clear();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.as_ref().inspect(|menu| menu.draw(canvas));
    }
}
