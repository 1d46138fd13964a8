//! A wide game on an upright phone would be too small to touch, so it is drawn on its side,
//! and a tall game likewise. That also suits a phone whose rotation is locked.

use super::{Event, os};
use crate::pack::meta;
use macroquad::math::{Vec2, Vec2Swizzles, vec2};

/// How much larger the picture must get. A tablet is big enough as it is.
const WORTH_TURNING: f32 = 1.4;

pub(super) fn is_worth_it(window: Vec2) -> bool {
    let screen = meta().screen;
    let scale = |window: Vec2| (window / screen).min_element();
    let is_larger_turned = scale(window.yx()) > scale(window) * WORTH_TURNING;
    // If only the window is the wrong shape, the player is holding the phone as they should.
    let is_held_the_other_way = os::is_held_upright(window) != (screen.y > screen.x);
    is_larger_turned && is_held_the_other_way && os::is_handheld()
}

/// The event as the game sees it, with its top along the right side of the real `window`.
pub(super) fn turn(mut event: Event, window: Vec2) -> Event {
    match &mut event {
        Event::Mouse { at, .. } | Event::Touch { at, .. } => *at = vec2(at.y, window.x - at.x),
        Event::Resized(size) => *size = size.yx(),
        _ => {}
    }
    event
}
