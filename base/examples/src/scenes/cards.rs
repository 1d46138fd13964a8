//! Three cards in a row, over the shop.

use super::items;
use crate::logic::shop::Order;
use crate::prelude::scenes::*;

const CARDS: Cells = Cells::row(Rect::new(46.0, 54.0, 228.0, 92.0)).gap(12.0);
const NAME: Style = Style {
    align: Align::Centre,
    ..theme::BODY
};

#[derive(Default)]
pub struct Cards(Layout);

impl Scene for Cards {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, |layout, cx| {
            let count = cx.run.world().shop.cards.len();
            if let Some(place) = layout.cells(CARDS, count, |_| true) {
                cx.command(Order::Take(place));
            }
        });
        if cx.run.world().shop.cards.is_empty() {
            cx.scenes.pop();
        }
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        theme::panel(canvas, Rect::new(34.0, 24.0, 252.0, 134.0));
        canvas.text(Text::ShopPick, vec2(160.0, 33.0), theme::HEADING);
        self.0.draw(canvas);
        let cards = &cx.run.world().shop.cards;
        self.0
            .draw_cells(canvas, CARDS, cards, |canvas, cell, &item| {
                let lift = if cell.is_focused { 14.0 } else { 10.0 };
                let middle = cell.area.center();
                canvas.sprite_as(
                    items::icon(item),
                    middle - Vec2::Y * lift,
                    Pose::CENTRE.scale(3.0),
                );
                canvas.text(items::name(item), middle + Vec2::Y * 22.0, NAME);
            });
    }
}
