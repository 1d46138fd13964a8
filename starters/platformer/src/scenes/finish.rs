//! The result, over the finished run.

use super::{Ending, Play, view};
use crate::logic::levels;
use crate::prelude::scenes::*;

pub struct Finish {
    menu: Menu,
    is_record: bool,
}

impl Finish {
    pub fn new(is_record: bool) -> Self {
        let menu = Menu::after(0.9);
        Self { menu, is_record }
    }
}

impl Scene for Finish {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let level = cx.run.world().level;
        let time = cx.run.world().time();
        let title = if self.is_record {
            Text::FinishRecord
        } else {
            Text::FinishTitle
        };
        self.menu.show(cx, Some(title), |menu, cx| {
            let best = cx.save.load().best_time(level).unwrap_or(time);
            menu.figure(Text::FinishTime, view::time(time));
            menu.highlight();
            menu.figure(Text::FinishBest, view::time(best));
            menu.figure(Text::FinishPar, view::time(levels::par(level)));
            match levels::after(level) {
                Some(next) if menu.button(Text::FinishNext) => Play::begin(cx, next),
                None if menu.button(Text::FinishEnding) => Ending::open(cx),
                _ => {}
            }
            if menu.button(Text::FinishAgain) {
                cx.restart_run();
            }
            if menu.back(Text::MenuHome) {
                cx.scenes.clear();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
