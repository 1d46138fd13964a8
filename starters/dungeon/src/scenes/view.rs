//! What a world looks like. What is lower on the screen stands in front.

use crate::logic::{Enemy, Hero, Mood, World};
use crate::prelude::scenes::*;

/// From the middle of a body to where its feet are drawn.
const FEET: Vec2 = vec2(0.0, 5.0);
const WARNING: Color = Color::new(1.0, 0.25, 0.2, 0.45);

/// All that the lights fall on.
pub fn draw_room(cx: &Ctx, canvas: &mut Canvas, world: &World, alpha: f32) {
    let seconds = cx.clock.time() as f32;
    let room = &world.room;
    canvas.level(room.level);
    for door in room.locked_doors() {
        canvas.sprite(Sprite::Door, door.place.area.center());
    }
    canvas.by_depth(|canvas| {
        let chest = if room.are_chests_open {
            Sprite::ChestOpen
        } else {
            Sprite::ChestShut
        };
        for placed in entities::Chest::all_in(room.level) {
            stand(canvas, chest, placed.place.at, Pose::FEET);
        }
        for keeper in entities::Keeper::all_in(room.level) {
            stand(canvas, Anim::Wick.at(seconds), keeper.place.at, Pose::FEET);
        }
        for &pot in &room.pots {
            stand(canvas, Sprite::Pot, pot, Pose::FEET);
        }
        for enemy in &room.enemies {
            draw_enemy(canvas, enemy, seconds, alpha);
        }
        draw_hero(canvas, &world.hero, seconds, alpha);
    });
}

/// Drawn after the lights, so it shows in the dark.
pub fn draw_what_shines(cx: &Ctx, canvas: &mut Canvas, world: &World, alpha: f32) {
    let seconds = cx.clock.time() as f32;
    let room = &world.room;
    for torch in entities::Torch::all_in(room.level) {
        let at = torch.place.at;
        canvas.sprite(Anim::Torch.at(seconds + at.x / 37.0), at);
    }
    for sun in entities::Sun::all_in(room.level) {
        canvas.sprite(Anim::Sun.at(seconds), sun.place.at);
        if !world.is_sun_free {
            canvas.sprite(Sprite::Cage, sun.place.at);
        }
    }
    for coin in &room.coins {
        canvas.sprite(Anim::Coin.at(seconds), coin.at(alpha));
    }
    for enemy in &room.enemies {
        if enemy.mood == Mood::Aiming {
            draw_warning(canvas, enemy, alpha);
        }
    }
    for shot in &room.shots {
        let sprite = if shot.is_fire {
            Sprite::Fire
        } else {
            Sprite::Arrow
        };
        let pose = Pose::CENTRE.facing(shot.body.velocity);
        canvas.sprite_as(sprite, shot.body.at(alpha), pose);
    }
    let hero = &world.hero;
    let since_the_swing = (tuning::sword_steps() as f32 - hero.swing_left as f32) / 60.0;
    if hero.swing_left > 0 && since_the_swing < 0.15 && !world.is_over() {
        let pose = Pose::CENTRE.facing(hero.facing);
        canvas.sprite_as(Anim::Slash.at(since_the_swing), hero.body.at(alpha), pose);
    }
}

fn stand(canvas: &mut Canvas, sprite: Sprite, at: Vec2, pose: Pose) {
    canvas.depth(at.y);
    canvas.sprite_as(sprite, at + FEET, pose);
}

fn draw_hero(canvas: &mut Canvas, hero: &Hero, seconds: f32, alpha: f32) {
    let anim = match hero.facing {
        way if way.x.abs() > 0.6 => Anim::HeroSide,
        way if way.y < 0.0 => Anim::HeroUp,
        _ => Anim::HeroDown,
    };
    let is_walking = hero.body.velocity.length() > 0.2 && hero.hearts > 0;
    let mut pose = Pose::FEET.flip_x(hero.facing.x < -0.6);
    if hero.safe_left > 0 {
        pose = pose.flash(hero.safe_left as f32 / tuning::hero_safe_steps() as f32);
    }
    let frame = anim.at(if is_walking { seconds } else { 0.0 });
    stand(canvas, frame, hero.body.at(alpha), pose);
}

fn draw_enemy(canvas: &mut Canvas, enemy: &Enemy, seconds: f32, alpha: f32) {
    let mut at = enemy.body.at(alpha);
    if enemy.mood == Mood::Aiming && enemy.will_charge() {
        at.x += (enemy.steps_left / 3 % 2) as f32;
    }
    let is_walking = enemy.body.velocity.length() > 0.1;
    // So that a pack does not keep in step.
    let own_time = seconds + at.y / 50.0;
    let time = if is_walking { own_time } else { 0.0 };
    let flash = if enemy.reeling_left > 0 { 0.8 } else { 0.0 };
    let pose = Pose::FEET.flip_x(enemy.facing.x < 0.0).flash(flash);
    stand(canvas, enemy.kind.look().at(time), at, pose);
}

fn draw_warning(canvas: &mut Canvas, enemy: &Enemy, alpha: f32) {
    let at = enemy.body.at(alpha);
    let ahead = |distance: f32| at + enemy.facing * distance;
    if enemy.will_charge() {
        let length = tuning::boss_charge_speed() * tuning::boss_charge_steps() as f32;
        let width = enemy.kind.radius() * 2.0;
        canvas.line(at, ahead(length), width, WARNING.with_alpha(0.2));
    } else if enemy.is_boss() {
        canvas.ring(at, 14.0 + enemy.steps_left as f32 * 0.5, 1.0, WARNING);
    } else {
        canvas.line(ahead(8.0), ahead(44.0), 1.0, WARNING);
    }
}
