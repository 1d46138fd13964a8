//! A menu in the middle of a run. It stops the clock, and the world says when it closes.

use crate::logic::Order;
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Shop(Menu);

impl Scene for Shop {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.pause_clock(cx);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::ShopTitle), |menu, cx| {
            let upgrades = Text::Number(cx.run.world().ships[0].upgrades);
            if menu.entry(None, Text::ShopSpeed, Some(upgrades)) {
                cx.command(Order::Speed { player: 0 });
            }
            if menu.button(Text::ShopUndo) {
                cx.command(Order::Undo);
            }
            if menu.back(Text::ShopLeave) {
                cx.command(Order::Leave);
            }
        });
        if !cx.run.world().shopping {
            cx.scenes.pop();
        }
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
