//! A conversation in the stock box. The rules are in `logic/shop.rs`, and the words in
//! `assets/conversations/shop.yarn`. Quit half-way, and it goes on from the same line.

use super::{bag, cards};
use crate::logic::Start;
use crate::logic::shop::Order;
use crate::prelude::scenes::*;

const TALK: Rect = Rect::new(55.0, 140.0, 66.0, 24.0);
const BAG: Rect = Rect::new(127.0, 140.0, 66.0, 24.0);
const BACK: Rect = Rect::new(199.0, 140.0, 66.0, 24.0);

#[derive(Default)]
pub struct Example {
    dialogue: DialogueBox,
    buttons: Layout,
}

impl Scene for Example {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.start_or_continue(&Start::Shop);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        if !cx.run.world().shop.cards.is_empty() {
            return cx.scenes.overlay(cards::Cards::default());
        }
        self.dialogue
            .show(cx, |world| &world.shop.talk, Order::Reply);
        if !cx.run.world().shop.talk.is_open() {
            self.show_buttons(cx);
        }
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.gradient(canvas.edges(), theme::INK, theme::FOCUS);
        canvas.sprite(Sprite::PortraitsKeeper, vec2(60.0, 60.0));
        canvas.rect(Rect::new(16.0, 80.0, 88.0, 18.0), Color::from_hex(0x73482e));
        canvas.rect(Rect::new(12.0, 78.0, 96.0, 4.0), Color::from_hex(0xa9703f));
        canvas.sprite(Sprite::ItemsPotion, vec2(26.0, 72.0));
        canvas.sprite(Sprite::ItemsApple, vec2(94.0, 72.0));
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        let gold = cx.run.world().shop.gold;
        canvas.text(Text::ShopPurse { gold }, vec2(4.0, 4.0), theme::BODY);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        if cx.run.world().shop.talk.is_open() {
            self.dialogue.draw(canvas);
        } else {
            self.buttons.draw(canvas);
        }
    }
}

impl Example {
    fn show_buttons(&mut self, cx: &mut Ctx) {
        self.buttons.show(cx, |layout, cx| {
            if layout.button(TALK, Text::ShopTalk) {
                cx.command(Order::Talk);
            }
            if layout.button(BAG, Text::ShopBag) {
                cx.scenes.overlay(bag::Bag::default());
            }
            if layout.back(BACK, Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }
}
