//! The result, over the frozen run. A high score is saved already, and gets its initials here.

use super::Scores;
use crate::prelude::scenes::*;

pub struct GameOver {
    menu: Menu,
    /// Among the high scores.
    place: Option<usize>,
    initials: String,
}

impl GameOver {
    pub fn new(place: Option<usize>, is_won: bool) -> Self {
        // A win has its fireworks first.
        let seconds = if is_won { 4.0 } else { 1.2 };
        Self {
            menu: Menu::after(seconds),
            place,
            initials: String::new(),
        }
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
            menu.figure(Text::ResultScore, Text::Number(cx.run.world().score));
            if let Some(place) = self.place
                && menu.text_field(Text::ResultInitials, &mut self.initials, 3)
            {
                self.initials = self.initials.to_uppercase();
                cx.save.edit().sign(place, &self.initials);
            }
            if menu.button(Text::ResultAgain) {
                cx.restart_run();
            }
            if menu.button(Text::ScoresTitle) {
                cx.scenes.overlay(Scores::marking(self.place));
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
