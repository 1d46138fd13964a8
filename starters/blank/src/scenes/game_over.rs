//! The result, over the frozen run.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct GameOver(Menu);

impl Scene for GameOver {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::GameOverTitle), |menu, cx| {
            menu.label(Text::ScoreLast {
                score: cx.run.world().score(),
            });
            if menu.button(Text::GameOverAgain) {
                cx.restart_run();
            }
            if menu.back(Text::MenuHome) {
                cx.scenes.clear();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
