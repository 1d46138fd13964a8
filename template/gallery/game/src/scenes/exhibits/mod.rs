//! A scene for each way of drawing. Places are given as if the screen were 320 by 180.

mod effects;
mod framing;
mod levels;
mod lights;
mod menus;
mod sprites;

pub use effects::{Fading, Recovery, Shaders, Television};
pub use framing::{Edges, Scrolling};
pub use levels::{Changes, Meadow, Orchard, Tower};
pub use lights::Night;
pub use menus::{Form, Letters};
pub use sprites::{Crowd, Depths, Poses, Shapes};

use crate::prelude::scenes::*;

const UNIT: f32 = meta::UI_SCALE;
const NIGHT: Color = Color::new(0.1, 0.1, 0.2, 1.0);
const RED: Color = Color::new(1.0, 0.3, 0.3, 1.0);
const GREEN: Color = Color::new(0.3, 0.9, 0.4, 1.0);
const BLUE: Color = Color::new(0.3, 0.5, 1.0, 1.0);

fn at(x: f32, y: f32) -> Vec2 {
    vec2(x, y) * UNIT
}

fn area(x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect::new(x * UNIT, y * UNIT, w * UNIT, h * UNIT)
}
