//! The hearts, the purse, the boss's health, and a line that says what can be done.

use crate::logic::{Item, World};
use crate::prelude::scenes::*;

pub fn draw_status(cx: &Ctx, canvas: &mut Canvas) {
    let world = cx.run.world();
    let top = toast_bottom(cx) + 4.0;
    for heart in 0..world.hero.most_hearts() {
        let sprite = if heart < world.hero.hearts {
            Sprite::HeartFull
        } else {
            Sprite::HeartEmpty
        };
        canvas.sprite_as(sprite, vec2(4.0 + heart as f32 * 10.0, top), Pose::CORNER);
    }
    let coins = world.hero.coins;
    let on_the_left = Style {
        align: Align::Left,
        ..theme::OUTLINED
    };
    canvas.text(Text::HudCoins { coins }, vec2(5.0, top + 11.0), on_the_left);
    if world.hero.bag.contains(&Item::Key) {
        canvas.sprite(Item::Key.icon(), vec2(46.0, top + 17.0));
    }
    if let Some(boss) = world.room.enemies.iter().find(|enemy| enemy.is_boss()) {
        let share = boss.health as f32 / boss.kind.health() as f32;
        let bar = Rect::new(110.0, top + 2.0, 100.0, 6.0);
        theme::meter(canvas, bar, share, theme::SHADOW);
    }
    if world.is_won {
        // Where the result will cover it.
        let banner = Rect::new(105.0, 85.0, 110.0, 34.0);
        theme::logo(canvas, Text::ResultDawn, banner);
    }
}

pub fn draw_advice(cx: &Ctx, canvas: &mut Canvas, found: Option<Item>) {
    let world = cx.run.world();
    let line = vec2(SCREEN.x / 2.0, SCREEN.y - 19.0);
    if let Some(item) = found {
        canvas.sprite(item.icon(), line - vec2(0.0, 10.0));
        canvas.text(item.title(), line, theme::OUTLINED);
    } else if let Some(advice) = advice(world).filter(|_| !world.is_over()) {
        canvas.text(advice, line, theme::OUTLINED);
    }
}

fn advice(world: &World) -> Option<Text<'static>> {
    let (hero, room) = (&world.hero, &world.room);
    let has_fought = world.defeated > 0 || hero.coins > 0;
    if world.can_talk() {
        Some(Text::HintTalk)
    } else if world.is_at_a_locked_door() {
        Some(Text::HintLocked)
    } else if hero.hearts <= 2 && hero.can_use(Item::Potion) {
        Some(Text::HintBag)
    } else if world.is_sun_free && !entities::Sun::all_in(room.level).is_empty() {
        Some(Text::HintSun)
    } else if !has_fought && !room.enemies.is_empty() {
        Some(Text::HintStrike)
    } else {
        let is_new_here = hero.bag.is_empty() && !entities::Keeper::all_in(room.level).is_empty();
        (is_new_here && !has_fought).then_some(Text::HintMove)
    }
}
