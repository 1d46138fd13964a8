//! The dark, and the lights in it.

use crate::logic::World;
use crate::prelude::scenes::*;

const DARK: Color = Color::from_hex(0x1c1a34);
const DAY: Color = Color::from_hex(0xfff6e0);
const LANTERN: Color = Color::from_hex(0xffe6b8);
const CANDLE: Color = Color::new(1.0, 0.85, 0.6, 0.45);
const FIRE: Color = Color::from_hex(0xff7a30);
const EYES: Color = Color::new(1.0, 0.35, 0.35, 0.4);
/// A torch hangs on a wall, and would light only that. So its light is over the floor below.
const BELOW_A_TORCH: Vec2 = vec2(0.0, 10.0);

/// `daylight` is 0 in play. It goes to 1 with a win, and to -1 with a loss.
pub fn draw(
    cx: &Ctx,
    canvas: &mut Canvas,
    world: &World,
    alpha: f32,
    daylight: f32,
    flare: Option<Light>,
) {
    let (hero, room) = (&world.hero, &world.room);
    let reach = hero.light() * (1.0 + daylight.min(0.0)) * flicker(cx, 0.0);
    let lantern = Light::new(hero.body.at(alpha), reach, LANTERN);
    let torches = entities::Torch::all_in(room.level).iter().map(|torch| {
        let at = torch.place.at + BELOW_A_TORCH;
        let reach = torch.reach * flicker(cx, at.x + at.y);
        Light::new(at, reach, torch.color.into())
    });
    let keepers = entities::Keeper::all_in(room.level).iter();
    let candles = keepers.map(|keeper| Light::new(keeper.place.at, 44.0, CANDLE));
    let sun = entities::Sun::all_in(room.level).iter().map(|sun| {
        let reach = if world.is_sun_free { 200.0 } else { 70.0 };
        Light::new(sun.place.at, reach, theme::ACCENT)
    });
    // So that nothing strikes from where it cannot be seen.
    let enemies = room.enemies.iter().map(|enemy| {
        let reach = 4.0 + enemy.kind.radius() * 4.0;
        Light::new(enemy.body.at(alpha), reach, EYES).without_shadows()
    });
    let fires = room.shots.iter().filter(|shot| shot.is_fire);
    let fires = fires.map(|shot| Light::new(shot.body.at(alpha), 34.0, FIRE));

    let ambient = Color::from_vec(DARK.to_vec().lerp(DAY.to_vec(), daylight.max(0.0)));
    let fixed = torches.chain(candles).chain(sun).chain(flare);
    let moving = enemies.chain(fires).chain([lantern]);
    canvas.lights(ambient, &room.walls(), fixed.chain(moving));
}

/// Near 1. Each `phase` flickers in its own way.
fn flicker(cx: &Ctx, phase: f32) -> f32 {
    if cx.reduced_motion() {
        return 1.0;
    }
    let time = (cx.clock.time() % 3600.0) as f32 + phase;
    1.0 + 0.02 * (time * 7.0).sin() + 0.015 * (time * 17.0).sin()
}
