//! The best runs.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Scores {
    menu: Menu,
    marked: Option<usize>,
}

impl Scores {
    pub fn marking(marked: Option<usize>) -> Self {
        let menu = Menu::default();
        Self { menu, marked }
    }
}

impl Scene for Scores {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu.show(cx, Some(Text::ScoresTitle), |menu, cx| {
            let scores = &cx.save.load().scores;
            if scores.is_empty() {
                menu.label(Text::ScoresNone);
            }
            for (place, high) in scores.iter().enumerate() {
                menu.figure(Text::Verbatim(&high.initials), Text::Number(high.score));
                menu.number(place as u32 + 1);
                if self.marked == Some(place) {
                    menu.highlight();
                }
            }
            if menu.back(Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
