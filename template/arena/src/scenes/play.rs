//! A run, in a view that scrolls.

use super::shop::Shop;
use crate::prelude::scenes::*;

const COLORS: [u32; PLAYERS] = [0xffcb4a, 0x6fd0f2, 0x9fe870, 0xf2594e];

pub struct Play;

impl Scene for Play {
    const GAMEPLAY: bool = true;
    const CURSOR: Cursor = Cursor::Sprite(Sprite::UiPointer);

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.start_or_continue(&());
        let button = cx.prompt(Action::Confirm);
        cx.toasts.show(Text::ArenaConfirm { button });
        scope.on(cx, GameEvent::HIT, |_, cx, &player| {
            cx.rumble_player(player, Rumble::Hit);
        });
        scope.on(cx, GameEvent::SHOP_OPENED, |_, cx, _| {
            cx.scenes.overlay(Shop::default());
        });
        if cx.run.world().shopping {
            cx.scenes.overlay(Shop::default());
        }
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.set_view(cx.run.world().corner(), 1.0);
        cx.run.step(cx.input.snapshot(), &mut cx.events);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, _: f32) {
        let arena = cx.run.world();
        canvas.fill(theme::PANEL);
        let mut square = |at: Vec2, side: f32, color| {
            let corner = at - arena.corner() - side / 2.0;
            canvas.rect(Rect::new(corner.x, corner.y, side, side), color);
        };
        square(arena.crate_at, 16.0, theme::BORDER);
        square(arena.target, 6.0, theme::TEXT);
        for (ship, color) in arena.ships.iter().zip(COLORS) {
            if ship.playing {
                square(ship.at, 9.0, Color::from_hex(color));
                square(ship.at + ship.aim * 14.0, 3.0, Color::from_hex(color));
            }
        }
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        let prompt = |stick| cx.i18n.string(cx.stick_prompt(0, stick));
        let help = Text::ArenaHelp {
            run: &prompt(Stick::Move),
            aim: &prompt(Stick::Aim),
        };
        canvas.text(help, vec2(SCREEN.x / 2.0, SCREEN.y - 14.0), theme::OUTLINED);
    }
}
