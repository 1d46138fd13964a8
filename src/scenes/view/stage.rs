//! The sky, the city in layers, the weather and the rooftop.

use crate::logic::{GROUND, LEDGES, Sky, Weather, World};
use crate::prelude::scenes::*;

/// Sky, far city and near city.
type Backdrop = [Sprite; 3];
const DAY: Backdrop = [
    Sprite::BackdropSkyDay,
    Sprite::BackdropFarDay,
    Sprite::BackdropNearDay,
];
const DUSK: Backdrop = [
    Sprite::BackdropSkyDusk,
    Sprite::BackdropFarDusk,
    Sprite::BackdropNearDusk,
];
const NIGHT: Backdrop = [
    Sprite::BackdropSkyNight,
    Sprite::BackdropFarNight,
    Sprite::BackdropNearNight,
];

/// The hour at which each look starts to fade in, and the tint it gives to clouds.
const LOOKS: [(f32, Backdrop, u32); 6] = [
    (-2.0, NIGHT, 0x4c4d87),
    (-1.0, NIGHT, 0x4c4d87),
    (4.5, DUSK, 0xfba98c),
    (6.5, DAY, 0xffffff),
    (16.0, DUSK, 0xfba98c),
    (19.5, NIGHT, 0x4c4d87),
];

pub fn draw_stage(canvas: &mut Canvas, world: &World, cx: &Ctx, alpha: f32) {
    let time = (cx.clock.frame() % 1_000_000) as f32 + alpha;
    let hour = world.sky.hour();
    let now = LOOKS
        .iter()
        .rposition(|(from, ..)| *from <= hour)
        .unwrap_or(1);
    let (_, old, old_tint) = LOOKS[now - 1];
    let (from, new, new_tint) = LOOKS[now];
    let blend = (hour - from).min(1.0);
    // The city slides a little against the hero, which gives it depth.
    let lean = if cx.reduced_motion() {
        0.0
    } else {
        1.0 - 2.0 * world.hero.body.position.x / SCREEN.x
    };
    let layer = |canvas: &mut Canvas, index: usize, bottom: f32| {
        let at = vec2(SCREEN.x / 2.0 + lean * 7.0 * index as f32, bottom);
        if blend < 1.0 {
            canvas.sprite_as(old[index], at, Pose::FEET);
        }
        canvas.sprite_as(new[index], at, Pose::FEET.tint(WHITE.with_alpha(blend)));
    };

    layer(canvas, 0, SCREEN.y);
    draw_sun_or_moon(canvas, hour);
    let tint = Color::from_vec(
        Color::from_hex(old_tint)
            .to_vec()
            .lerp(Color::from_hex(new_tint).to_vec(), blend),
    );
    for (cloud, start, y, speed) in [
        (Sprite::BackdropCloudSmall, 330.0, 30.0, 0.03),
        (Sprite::BackdropCloudBig, 80.0, 48.0, 0.06),
        (Sprite::BackdropCloudSmall, 230.0, 66.0, 0.09),
    ] {
        let x = (start + time * speed) % (SCREEN.x + 80.0) - 40.0;
        canvas.sprite_as(cloud, vec2(x, y), Pose::CENTRE.tint(tint));
    }
    layer(canvas, 1, GROUND + 4.0);
    layer(canvas, 2, GROUND + 4.0);
    canvas.sprite_as(Sprite::StageProps, vec2(SCREEN.x / 2.0, GROUND), Pose::FEET);
    draw_weather(canvas, &world.sky, time);
    canvas.sprite_as(Sprite::StageRoof, vec2(0.0, GROUND), Pose::CORNER);
    for ledge in LEDGES {
        canvas.sprite_as(Sprite::StageLedge, ledge.point(), Pose::CORNER);
    }
}

fn draw_sun_or_moon(canvas: &mut Canvas, hour: f32) {
    let (sprite, across) = match (hour + 19.0) % 24.0 {
        since_dawn @ ..15.0 => (Sprite::BackdropSun, since_dawn / 7.5 - 1.0),
        since_dawn => (Sprite::BackdropMoon, (since_dawn - 15.0) / 4.5 - 1.0),
    };
    canvas.sprite(
        sprite,
        vec2(
            SCREEN.x / 2.0 + across * 140.0,
            42.0 + across * across * across * across * 110.0,
        ),
    );
}

/// The same seed every frame puts each streak on its own path, with nothing to store.
fn draw_weather(canvas: &mut Canvas, sky: &Sky, time: f32) {
    let mut rng = Rng::new(1);
    let (count, size, velocity, opacity) = match sky.weather {
        Weather::Clear => return,
        Weather::Rain => (90, vec2(1.0, 5.0), vec2(-0.4, 4.0), 0.5),
        Weather::Wind => (
            22,
            vec2(14.0, 1.0),
            vec2(sky.wind().signum() * 4.0, 0.1),
            sky.wind().abs(),
        ),
    };
    if sky.weather == Weather::Rain {
        canvas.fill(theme::PANEL.with_alpha(0.3));
    }
    for _ in 0..count {
        let start = vec2(rng.between(0.0, SCREEN.x), rng.between(0.0, GROUND));
        let at = start + velocity * rng.between(0.7, 1.2) * time;
        let streak = Rect::new(
            at.x.rem_euclid(SCREEN.x + size.x) - size.x,
            at.y % GROUND,
            size.x,
            size.y,
        );
        canvas.rect(streak, theme::TEXT.with_alpha(opacity));
    }
}
