//! No piece fits, and there are undos left. It lies over the tray, so that the board stays in sight.

use crate::logic::WayOut;
use crate::prelude::scenes::*;

pub struct Stuck(Menu);

impl Default for Stuck {
    fn default() -> Self {
        Self(Menu::within(Rect::new(45.0, 1310.0, 990.0, 590.0)))
    }
}

impl Scene for Stuck {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, None, |menu, cx| {
            let left = cx.run.world().undos_left;
            menu.label(Text::HudStuck);
            if menu.button(Text::HudUndo { left }) {
                cx.command(WayOut::Undo);
            }
            if menu.button(Text::HudGiveUp) {
                cx.command(WayOut::GiveUp);
                cx.scenes.pop();
            }
        });
        if !cx.run.world().is_stuck {
            cx.scenes.pop();
        }
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
