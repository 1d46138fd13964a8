//! What a world looks like. Every sprite is painted facing right, and turned as it is drawn.

use crate::logic::{ARENA, Enemy, Kind, Waves, World};
use crate::prelude::scenes::*;

pub const SHIP_COLORS: [Color; 2] = [Color::from_hex(0x7af0ff), Color::from_hex(0xc0ff7a)];
const SHIPS: [Sprite; 2] = [Sprite::ShipBlue, Sprite::ShipGreen];
const GRID: Color = Color::new(0.3, 0.3, 0.9, 0.2);
const RED: Color = Color::from_hex(0xff3b4e);

pub fn draw_arena(canvas: &mut Canvas) {
    canvas.fill(theme::INK);
    canvas.gradient(ARENA, Color::from_hex(0x0e0d30), Color::from_hex(0x23104a));
    for x in (12..ARENA.w as u32).step_by(16) {
        canvas.rect(Rect::new(ARENA.x + x as f32, ARENA.y, 1.0, ARENA.h), GRID);
    }
    for y in (16..ARENA.h as u32).step_by(16) {
        canvas.rect(Rect::new(ARENA.x, ARENA.y + y as f32, ARENA.w, 1.0), GRID);
    }
    canvas.rect_outline(ARENA, 3.0, theme::BORDER.with_alpha(0.2));
    canvas.rect_outline(ARENA, 1.0, theme::BORDER);
}

/// For the title: enemies that chase a ship round the menu.
pub fn draw_parade(canvas: &mut Canvas, seconds: f32) {
    let kinds = Kind::ALL
        .iter()
        .filter(|kind| !kind.is_boss())
        .cycle()
        .take(9);
    let enemies = kinds.map(|kind| (kind.sprite(), kind.light().into()));
    let everyone = [(SHIPS[0], SHIP_COLORS[0])].into_iter().chain(enemies);
    for (index, (sprite, color)) in everyone.enumerate() {
        let outwards = Vec2::from_angle(seconds * 0.5 - (index as f32).powf(0.8) * 0.55);
        let radii = vec2(150.0, 56.0);
        let at = vec2(SCREEN.x / 2.0, 136.0) + outwards * radii;
        canvas.additive(|canvas| glow(canvas, at, color, 40.0));
        canvas.sprite_as(sprite, at, Pose::CENTRE.facing(outwards.perp() * radii));
    }
}

pub fn draw_world(canvas: &mut Canvas, world: &World, alpha: f32) {
    canvas.additive(|canvas| draw_lights(canvas, world, alpha));
    for enemy in &world.enemies {
        draw_enemy(canvas, enemy, alpha);
    }
    for (ship, sprite) in world.ships.iter().zip(SHIPS) {
        if ship.hearts > 0 {
            canvas.sprite_as(sprite, ship.body.at(alpha), Pose::CENTRE.facing(ship.aim));
        }
    }
    for orb in &world.orbs {
        canvas.sprite(Sprite::Orb, orb.body.at(alpha));
    }
}

fn draw_lights(canvas: &mut Canvas, world: &World, alpha: f32) {
    for (ship, color) in world.ships.iter().zip(SHIP_COLORS) {
        if ship.hearts > 0 {
            let shield =
                color.with_alpha(ship.shield_left as f32 / tuning::ship_shield_steps() as f32);
            glow(canvas, ship.body.at(alpha), color, 48.0);
            canvas.ring(ship.body.at(alpha), 12.0, 1.0, shield);
        }
    }
    for enemy in &world.enemies {
        let width = enemy.kind.radius() * 6.0;
        glow(
            canvas,
            enemy.body.at(alpha),
            enemy.kind.light().into(),
            width,
        );
    }
    for orb in &world.orbs {
        glow(canvas, orb.body.at(alpha), RED, 24.0);
    }
    for bolt in &world.bolts {
        let pose = Pose::CENTRE.facing(bolt.body.velocity).tint(theme::ACCENT);
        glow(canvas, bolt.body.at(alpha), theme::BORDER, 18.0);
        canvas.sprite_as(Sprite::Bolt, bolt.body.at(alpha), pose);
    }
}

fn glow(canvas: &mut Canvas, at: Vec2, color: Color, width: f32) {
    let pose = Pose::CENTRE.scale(width / Sprite::Glow.size().x);
    canvas.sprite_as(Sprite::Glow, at, pose.tint(color.with_alpha(0.6)));
}

fn draw_enemy(canvas: &mut Canvas, enemy: &Enemy, alpha: f32) {
    let (sprite, color) = (enemy.kind.sprite(), enemy.kind.light().into());
    let at = enemy.body.at(alpha);
    if enemy.arrives_in > 0 {
        canvas.ring(
            at,
            enemy.kind.radius() + enemy.arrives_in as f32 * 0.3,
            1.0,
            color,
        );
        return;
    }
    let flash = if enemy.flash_left > 0 { 0.7 } else { 0.0 };
    canvas.sprite_as(sprite, at, Pose::CENTRE.facing(enemy.facing).flash(flash));
    if enemy.kind.is_boss() {
        let share = enemy.health as f32 / enemy.kind.health() as f32;
        theme::meter(
            canvas,
            Rect::new(at.x - 20.0, at.y - 32.0, 40.0, 4.0),
            share,
            color,
        );
    }
}

pub fn draw_outcome(canvas: &mut Canvas, world: &World) {
    if world.is_won {
        theme::logo(
            canvas,
            Text::ResultVictory,
            Rect::new(92.0, 84.0, 200.0, 44.0),
        );
    } else if world.is_over() {
        canvas.fill(RED.with_alpha(0.25));
    }
}

pub fn draw_status(cx: &Ctx, canvas: &mut Canvas) {
    let world = cx.run.world();
    let top = toast_bottom(cx);
    for (player, ship) in world.ships.iter().enumerate() {
        for heart in 0..world.gear.hearts {
            let color = if heart < ship.hearts {
                SHIP_COLORS[player]
            } else {
                theme::FOCUS
            };
            let at = vec2(6.0 + heart as f32 * 9.0, top + 2.0 + player as f32 * 9.0);
            canvas.sprite_as(Sprite::Heart, at, Pose::CORNER.tint(color));
        }
    }
    canvas.text(
        Text::Number(world.score),
        vec2(SCREEN.x / 2.0, top + 2.0),
        theme::HEADING,
    );
    let on_the_left = Style {
        align: Align::Left,
        ..theme::OUTLINED
    };
    if world.combo > 1 {
        let combo = Text::HudCombo { combo: world.combo };
        canvas.text(combo, vec2(SCREEN.x / 2.0 + 34.0, top + 5.0), on_the_left);
    }
    let wave = Text::HudWaveCount {
        wave: world.waves.number,
        waves: Waves::COUNT,
    };
    canvas.text(wave, vec2(SCREEN.x - 122.0, top + 5.0), on_the_left);
    for (place, upgrade) in world.gear.upgrades.iter().enumerate() {
        let at = vec2(ARENA.x + 12.0 + place as f32 * 15.0, ARENA.bottom() - 11.0);
        canvas.sprite_as(upgrade.icon(), at, Pose::CENTRE.tint(WHITE.with_alpha(0.7)));
    }
}

pub fn draw_banner(cx: &Ctx, canvas: &mut Canvas) {
    let waves = &cx.run.world().waves;
    if cx.run.is_over() {
        return;
    }
    if waves.age < 90 {
        let wave = Text::HudWave {
            wave: waves.number,
            waves: Waves::COUNT,
        };
        canvas.text(wave, vec2(SCREEN.x / 2.0, 60.0), theme::HEADING);
    }
    if waves.number == 1 && waves.age < 420 {
        canvas.text(Text::HudHint, vec2(SCREEN.x / 2.0, 180.0), theme::OUTLINED);
        // A stick fires by itself.
        if cx.input.device() == Device::Keyboard {
            canvas.text(Text::HudFire, vec2(SCREEN.x / 2.0, 193.0), theme::OUTLINED);
        }
    }
}
