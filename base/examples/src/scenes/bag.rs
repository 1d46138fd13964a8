//! An inventory over the shop: tabs, a grid that scrolls, a cell that is disabled, and details.

use super::items;
use crate::logic::shop::{Item, Order};
use crate::prelude::scenes::*;

const TABS: Cells = Cells::row(Rect::new(26.0, 26.0, 159.0, 18.0));
const ITEMS: Cells = Cells::grid(Rect::new(26.0, 53.0, 159.0, 105.0), vec2(24.0, 24.0))
    .details(Rect::new(196.0, 26.0, 98.0, 102.0));
const BACK: Rect = Rect::new(196.0, 134.0, 98.0, 24.0);

#[derive(Default)]
pub struct Bag {
    layout: Layout,
    tab: usize,
    /// Those under the tab, each with its place in the bag.
    shown: Vec<(usize, Item)>,
}

impl Scene for Bag {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.layout.show(cx, |layout, cx| {
            layout.tabs(TABS, &mut self.tab, &[Text::ShopFood, Text::ShopGear]);
            let bag = cx.run.world().shop.bag.iter().copied().enumerate();
            let shown = &mut self.shown;
            shown.clear();
            shown.extend(bag.filter(|(_, item)| item.is_food() == (self.tab == 0)));

            let chosen = layout.cells(ITEMS, shown.len(), |index| shown[index].1.can_be_used());
            layout.details(ITEMS, |index| items::details(shown[index].1));
            if let Some(index) = chosen {
                cx.command(Order::Use(shown[index].0));
            }
            if layout.back(BACK, Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        theme::panel(canvas, Rect::new(18.0, 18.0, 284.0, 150.0));
        self.layout.draw(canvas);
        self.layout
            .draw_cells(canvas, ITEMS, &self.shown, |canvas, cell, &(_, item)| {
                canvas.sprite(items::icon(item), cell.area.center());
            });
    }
}
