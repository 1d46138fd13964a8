//! The rooftop, and falling onto it. Everything that stands is placed by the middle of its feet.

use crate::prelude::rules::*;

pub const WIDTH: f32 = 320.0;
pub const GROUND: f32 = 160.0;
/// They can be jumped through from below.
pub const LEDGES: [Rect; 3] = [
    Rect::new(32.0, 122.0, 64.0, 12.0),
    Rect::new(224.0, 122.0, 64.0, 12.0),
    Rect::new(128.0, 86.0, 64.0, 12.0),
];

const WALL: f32 = 6.0;
const TOE: f32 = 3.0;

/// Moves `body` one step under gravity, with `drift` from the wind. True if it ends up standing.
pub fn fall(body: &mut Moving, drift: f32) -> bool {
    body.velocity.y = (body.velocity.y + tuning::gravity()).min(tuning::fastest_fall());
    body.step();
    body.position.x = (body.position.x + drift).clamp(WALL, WIDTH - WALL);
    let floor = floor_under(body.position.x, body.previous.y);
    let standing = body.position.y >= floor;
    if standing {
        body.position.y = floor;
        body.velocity.y = 0.0;
    }
    standing
}

/// The height of the first ledge at or below a point, or else of the ground.
pub fn floor_under(x: f32, y: f32) -> f32 {
    let under = LEDGES
        .iter()
        .filter(|ledge| y <= ledge.y && (ledge.left() - TOE..=ledge.right() + TOE).contains(&x));
    under.map(|ledge| ledge.y).fold(GROUND, f32::min)
}

pub fn at_wall(x: f32) -> bool {
    x <= WALL || x >= WIDTH - WALL
}

pub fn standing_box(feet: Vec2, size: Vec2) -> Rect {
    Rect::new(feet.x - size.x / 2.0, feet.y - size.y, size.x, size.y)
}
