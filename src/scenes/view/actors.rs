//! Everything that the rules move, drawn between its last two steps.

use crate::logic::{Enemy, Hero, Kind, Pickup, Prize, Skin, World};
use crate::prelude::scenes::*;

pub struct HeroArt {
    pub idle: Anim,
    pub run: Anim,
    jump: Sprite,
    pub fall: Sprite,
}

pub fn hero_art(skin: Skin) -> HeroArt {
    let (idle, run, jump, fall) = match skin {
        Skin::Scout => (
            Anim::HeroScoutIdle,
            Anim::HeroScoutRun,
            Sprite::HeroScoutJump,
            Sprite::HeroScoutFall,
        ),
        Skin::Ninja => (
            Anim::HeroNinjaIdle,
            Anim::HeroNinjaRun,
            Sprite::HeroNinjaJump,
            Sprite::HeroNinjaFall,
        ),
        Skin::Robot => (
            Anim::HeroRobotIdle,
            Anim::HeroRobotRun,
            Sprite::HeroRobotJump,
            Sprite::HeroRobotFall,
        ),
        Skin::Royal => (
            Anim::HeroRoyalIdle,
            Anim::HeroRoyalRun,
            Sprite::HeroRoyalJump,
            Sprite::HeroRoyalFall,
        ),
    };
    HeroArt {
        idle,
        run,
        jump,
        fall,
    }
}

pub fn draw_actors(canvas: &mut Canvas, world: &World, cx: &Ctx, alpha: f32) {
    for pickup in &world.pickups {
        draw_pickup(canvas, pickup, alpha);
    }
    for enemy in &world.enemies {
        draw_enemy(canvas, enemy, alpha);
    }
    if !world.is_over() {
        // Being safe shows as blinking, or as a steady ghost where motion is reduced.
        let ghost = world.hero.safe > 0 && (cx.reduced_motion() || world.hero.safe % 12 < 6);
        draw_hero(
            canvas,
            &world.hero,
            hero_art(cx.save.load().appearance),
            world.steps,
            faded(ghost),
            alpha,
        );
    }
    for shot in &world.shots {
        let sprite = if shot.hostile {
            Anim::FxOrb
        } else {
            Anim::FxShot
        }
        .looped(world.steps, 4);
        canvas.sprite_as(
            sprite,
            shot.body.at(alpha),
            Pose::CENTRE.flip_x(shot.body.velocity.x < 0.0),
        );
    }
}

fn faded(faded: bool) -> Color {
    WHITE.with_alpha(if faded { 0.45 } else { 1.0 })
}

fn draw_hero(canvas: &mut Canvas, hero: &Hero, art: HeroArt, step: u32, tint: Color, alpha: f32) {
    let sprite = match hero.body.velocity {
        velocity if hero.standing && velocity.x.abs() > 0.3 => art.run.looped(step, 5),
        _ if hero.standing => art.idle.looped(step, 10),
        velocity if velocity.y < 0.0 => art.jump,
        _ => art.fall,
    };
    let stretch = (hero.body.velocity.y.abs() - 3.0).max(0.0) * 0.07;
    let pose = Pose::FEET
        .flip_x(hero.facing < 0.0)
        .stretch(vec2(1.0 - stretch, 1.0 + stretch))
        .tint(tint);
    canvas.sprite_as(sprite, hero.body.at(alpha), pose);
}

fn draw_enemy(canvas: &mut Canvas, enemy: &Enemy, alpha: f32) {
    if enemy.warning > 0 {
        let at = enemy.body.position.clamp(vec2(8.0, 28.0), SCREEN - 8.0);
        canvas.sprite(
            Sprite::FxWarning,
            at + Vec2::Y * (enemy.warning / 6 % 2) as f32,
        );
        return;
    }
    let (sprite, sink) = match enemy.kind {
        Kind::Slime if enemy.standing => (
            Anim::EnemySlime.frames()[(enemy.age / 10 % 2) as usize],
            0.0,
        ),
        Kind::Slime if enemy.body.velocity.y < 0.0 => (Sprite::EnemySlime2, 0.0),
        Kind::Slime => (Sprite::EnemySlime3, 0.0),
        Kind::Bat => (Anim::EnemyBat.looped(enemy.age, 5), 2.0),
        Kind::Beetle => (
            Anim::EnemyBeetle.looped(
                enemy.age,
                if enemy.body.velocity.x.abs() > 1.0 {
                    3
                } else {
                    8
                },
            ),
            0.0,
        ),
        Kind::Boss => (Anim::EnemyBoss.looped(enemy.age, 7), 4.0),
    };
    let pose = Pose::FEET
        .flip_x(enemy.facing < 0.0)
        .flash(enemy.reeling as f32 / 5.0);
    canvas.sprite_as(sprite, enemy.body.at(alpha) + Vec2::Y * sink, pose);
}

fn draw_pickup(canvas: &mut Canvas, pickup: &Pickup, alpha: f32) {
    let sprite = match pickup.prize {
        Prize::Coin => Anim::ItemCoin.looped(pickup.steps_left, 5),
        Prize::Heart => Sprite::ItemHeart,
        Prize::Rapid => Sprite::ItemRapid,
    };
    canvas.sprite_as(
        sprite,
        pickup.body.at(alpha),
        Pose::FEET.tint(faded(pickup.steps_left < 100)),
    );
}
