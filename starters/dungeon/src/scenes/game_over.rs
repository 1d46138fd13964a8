//! The result, over the last room.

use crate::prelude::scenes::*;

pub struct GameOver {
    menu: Menu,
    is_record: bool,
}

impl GameOver {
    pub fn lost() -> Self {
        Self {
            menu: Menu::after(1.5),
            is_record: false,
        }
    }

    /// The sun has time to rise first.
    pub fn won(is_record: bool) -> Self {
        let menu = Menu::after(4.0);
        Self { menu, is_record }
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
            let world = cx.run.world();
            let (minutes, seconds) = (world.steps / 3600, world.steps / 60 % 60);
            menu.figure(Text::ResultDefeated, Text::Number(world.defeated));
            menu.figure(Text::ResultTime, Text::ResultClock { minutes, seconds });
            if self.is_record {
                menu.label(Text::ResultRecord);
                menu.highlight();
            }
            if menu.button(Text::ResultAgain) {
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
