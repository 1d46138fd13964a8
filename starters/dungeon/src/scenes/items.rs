//! The shop and the bag. Each is a grid of items, with words about the one that has the focus.

use crate::logic::{Item, Order};
use crate::prelude::scenes::*;

const PANEL: Rect = Rect::new(28.0, 26.0, 264.0, 138.0);
const ITEMS: Cells = Cells::grid(Rect::new(38.0, 56.0, 122.0, 98.0), vec2(36.0, 44.0));
const DETAILS: Rect = Rect::new(168.0, 56.0, 114.0, 72.0);
const BACK: Rect = Rect::new(168.0, 132.0, 114.0, 22.0);

#[derive(Default)]
pub struct Shop(Layout);

#[derive(Default)]
pub struct Bag(Layout);

impl Scene for Shop {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.pause_clock(cx);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, |layout, cx| {
            if let Some(item) = choose(layout, wares(), |item| cx.run.world().hero.can_buy(item)) {
                cx.command(Order::Buy(item));
            }
            if layout.back(BACK, Text::MenuBack) {
                cx.command(Order::LeaveShop);
            }
        });
        if !cx.run.world().is_shopping {
            cx.scenes.pop();
        }
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        let price = |item: Item| Text::HudCoins {
            coins: item.price().unwrap_or(0),
        };
        draw(cx, canvas, &self.0, Text::ShopTitle, wares(), price);
    }
}

impl Scene for Bag {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.pause_clock(cx);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, |layout, cx| {
            let chosen = choose(layout, carried(cx), |item| {
                cx.run.world().hero.can_use(item)
            });
            if let Some(item) = chosen {
                cx.command(Order::Use(item));
            }
            let is_shut = cx.input.ui().pressed.has(Action::Bag);
            if layout.back(BACK, Text::MenuBack) || is_shut || chosen.is_some() {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        let bag = &cx.run.world().hero.bag;
        let count = |item| Text::BagCount {
            count: bag.iter().filter(|&&own| own == item).count() as u32,
        };
        let title = if bag.is_empty() {
            Text::BagEmpty
        } else {
            Text::BagTitle
        };
        draw(cx, canvas, &self.0, title, carried(cx), count);
    }
}

fn wares() -> impl Iterator<Item = Item> + Clone {
    Item::ALL
        .iter()
        .copied()
        .filter(|item| item.price().is_some())
}

/// One of each kind.
fn carried(cx: &Ctx) -> impl Iterator<Item = Item> + Clone {
    let bag = &cx.run.world().hero.bag;
    Item::ALL.iter().copied().filter(|item| bag.contains(item))
}

fn choose(
    layout: &mut Layout,
    items: impl Iterator<Item = Item> + Clone,
    is_enabled: impl Fn(Item) -> bool,
) -> Option<Item> {
    let at = |place| items.clone().nth(place);
    let cells = ITEMS.details(DETAILS);
    let chosen = layout.cells(cells, items.clone().count(), |place| {
        at(place).is_some_and(&is_enabled)
    });
    layout.details(cells, |place| {
        at(place).map_or(Text::BagEmpty, Item::details)
    });
    at(chosen?)
}

fn draw(
    cx: &Ctx,
    canvas: &mut Canvas,
    layout: &Layout,
    title: Text,
    items: impl Iterator<Item = Item> + Clone,
    caption: impl Fn(Item) -> Text<'static>,
) {
    let aligned = |align, style| Style { align, ..style };
    let coins = cx.run.world().hero.coins;
    theme::panel(canvas, PANEL);
    let on_the_left = aligned(Align::Left, theme::HEADING);
    canvas.text(title, vec2(38.0, 34.0), on_the_left);
    let on_the_right = aligned(Align::Right, theme::BODY);
    canvas.text(Text::HudCoins { coins }, vec2(282.0, 37.0), on_the_right);
    layout.draw(canvas);
    let (cells, centred) = (ITEMS.details(DETAILS), aligned(Align::Centre, theme::BODY));
    layout.draw_cells(canvas, cells, items, |canvas, cell, item| {
        let middle = cell.area.center();
        canvas.sprite(item.icon(), middle - vec2(0.0, 7.0));
        canvas.text(caption(item), middle + vec2(0.0, 7.0), centred);
    });
}
