//! The result, over the last board.

use crate::prelude::scenes::*;

pub struct GameOver(Menu);

impl Default for GameOver {
    fn default() -> Self {
        Self(Menu::after(1.0))
    }
}

impl Scene for GameOver {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let title = if cx.run.world().is_won {
            Text::ResultWon
        } else {
            Text::ResultLost
        };
        self.0.show(cx, Some(title), |menu, cx| {
            menu.figure(
                Text::ResultScore,
                Text::Number(cx.run.world().position.score),
            );
            menu.highlight();
            menu.figure(Text::ResultBest, Text::Number(cx.save.load().best_score));
            if menu.button(Text::ResultAgain) {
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
