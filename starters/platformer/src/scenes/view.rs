//! What a world looks like.

use crate::logic::{Fittings, Hero, World};
use crate::prelude::scenes::*;

/// The sky and the hills are layers of the map, with their parallax set in Tiled.
pub fn draw_level(cx: &Ctx, canvas: &mut Canvas, world: &World, alpha: f32) {
    let seconds = cx.clock.time() as f32;
    // A door slides up behind the ground.
    canvas.level_layers(world.level, |layer| layer != Layer::Ground);
    draw_fittings(canvas, &world.fittings, alpha);
    canvas.level_layers(world.level, |layer| layer == Layer::Ground);
    for lamp in entities::Lamp::all_in(world.level) {
        let is_lit = lamp.place.at.x <= world.checkpoint.x;
        let sprite = if is_lit {
            Sprite::LampLit
        } else {
            Sprite::LampDark
        };
        canvas.sprite_as(sprite, lamp.place.at, Pose::FEET);
    }
    for spring in entities::Spring::all_in(world.level) {
        canvas.sprite_as(Sprite::Spring, spring.place.at, Pose::FEET);
    }
    for goal in entities::Goal::all_in(world.level) {
        let by_its_pole = Pose::CENTRE.anchor(vec2(0.1, 1.0));
        canvas.sprite_as(Anim::Flag.at(seconds), goal.place.at, by_its_pole);
    }
    for &gem in &world.gems {
        canvas.sprite(Anim::Gem.at(seconds + gem.x / 200.0), gem);
    }
    for beetle in &world.beetles {
        let pose = Pose::FEET.flip_x(beetle.feet.velocity.x < 0.0);
        canvas.sprite_as(Anim::Beetle.at(seconds), beetle.feet.at(alpha), pose);
    }
}

fn draw_fittings(canvas: &mut Canvas, fittings: &Fittings, alpha: f32) {
    for lift in &fittings.lifts {
        canvas.line(lift.ends[0], lift.ends[1], 1.0, theme::INK.with_alpha(0.5));
        canvas.sprite(Sprite::Lift, lift.solid.motion.at(alpha));
    }
    for door in &fittings.doors {
        canvas.sprite(Sprite::Door, door.solid.motion.at(alpha));
    }
    for &key in &fittings.keys {
        canvas.sprite(Sprite::Key, key);
    }
    for &middle in &fittings.crates {
        canvas.sprite(Sprite::Crate, middle);
    }
}

pub fn draw_hero(cx: &Ctx, canvas: &mut Canvas, world: &World, alpha: f32, tint: Color) {
    if world.respawn_in > 0 {
        return;
    }
    let hero = &world.hero;
    let anim = if world.has_finished {
        Anim::HeroJump
    } else {
        anim_of(hero)
    };
    // The body's middle is a little below the picture's.
    let pose = Pose::CENTRE
        .anchor(vec2(0.5, 11.0 / 18.0))
        .flip_x(hero.faces_left)
        .tint(tint);
    canvas.sprite_as(
        anim.at(cx.clock.time() as f32),
        hero.body.motion.at(alpha),
        pose,
    );
}

fn anim_of(hero: &Hero) -> Anim {
    match hero.body.motion.velocity {
        velocity if hero.body.is_climbing() && velocity.y != 0.0 => Anim::HeroRun,
        velocity if velocity.y < 0.0 => Anim::HeroJump,
        velocity if velocity.y > 0.0 => Anim::HeroFall,
        velocity if velocity.x != 0.0 => Anim::HeroRun,
        _ => Anim::HeroIdle,
    }
}

pub fn draw_clock(cx: &Ctx, canvas: &mut Canvas) {
    let world = cx.run.world();
    let top = toast_bottom(cx) + 4.0;
    let large = Style {
        outline: Some(theme::INK),
        ..theme::HEADING
    };
    let left = Style {
        align: Align::Left,
        ..theme::OUTLINED
    };
    canvas.text(time(world.time()), vec2(SCREEN.x / 2.0, top), large);
    canvas.sprite(Sprite::Gem0, vec2(11.0, top + 6.0));
    canvas.text(Text::Number(world.gems_taken), vec2(19.0, top + 1.0), left);
    for key in 0..world.fittings.keys_held {
        canvas.sprite(Sprite::Key, vec2(50.0 + key as f32 * 14.0, top + 6.0));
    }
}

/// A `Hint` in the map shows the row of `hints.csv` that it is named after, while the hero is in it.
pub fn draw_hint(cx: &Ctx, canvas: &mut Canvas) {
    let world = cx.run.world();
    let mut hints = entities::Hint::all_in(world.level).iter();
    let Some(hint) = hints.find(|hint| hint.place.area.contains(world.hero.feet())) else {
        return;
    };
    let style = Style {
        width: SCREEN.x - 60.0,
        ..theme::OUTLINED
    };
    for row in tables::Hints::ALL {
        if row.name() == hint.place.name {
            let at = vec2(SCREEN.x / 2.0, toast_bottom(cx) + 28.0);
            canvas.text(row.words(), at, style);
        }
    }
}

pub fn time(steps: u32) -> Text<'static> {
    Text::HudTime {
        seconds: steps / 60,
        hundredths: steps % 60 * 100 / 60,
    }
}
