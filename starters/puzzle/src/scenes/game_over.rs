//! The result, over the last board.

use crate::prelude::scenes::*;

pub struct GameOver {
    menu: Menu,
    /// The seed of the day's puzzle, if that is what was played.
    daily: Option<u64>,
}

impl GameOver {
    pub fn new(is_won: bool, daily: Option<u64>) -> Self {
        // A win has its shower of stars first.
        let menu = Menu::after(if is_won { 3.0 } else { 0.6 });
        Self { menu, daily }
    }
}

impl Scene for GameOver {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let title = if cx.run.world().is_won {
            Text::ResultWon
        } else {
            Text::ResultLost
        };
        self.menu.show(cx, Some(title), |menu, cx| {
            let score = cx.run.world().position.score;
            let best = cx.save.load().best(self.daily);
            menu.figure(Text::ResultScore, Text::Number(score));
            if score > 0 && score >= best {
                menu.label(Text::ResultRecord);
                menu.highlight();
            } else {
                menu.figure(Text::ResultBest, Text::Number(best));
            }
            if menu.button(Text::ResultAgain) {
                cx.restart_run();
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
