//! Rounding and turning for sprites by the thousand. The standard library calls a function for
//! each on most desktops, which takes as long as all the rest of a sprite.

use crate::platform::HAS_A_QUICK_FLOOR;
use macroquad::prelude::{Vec2, vec2};
use std::f64::consts::{FRAC_1_PI, PI};

/// A sum with this has no room for a fraction, and its last bit is the ones.
const LARGE: f64 = (3u64 << 51) as f64;
/// Of the Taylor series of the cosine and the sine, the highest power first.
const TERMS: [Vec2; 6] = [
    vec2(-1.0 / 3_628_800.0, -1.0 / 39_916_800.0),
    vec2(1.0 / 40_320.0, 1.0 / 362_880.0),
    vec2(-1.0 / 720.0, -1.0 / 5_040.0),
    vec2(1.0 / 24.0, 1.0 / 120.0),
    vec2(-1.0 / 2.0, -1.0 / 6.0),
    Vec2::ONE,
];

/// Unlike `round`, it treats both sides of zero alike.
#[inline(always)]
pub(super) fn nearest(place: Vec2) -> Vec2 {
    vec2(floor(place.x + 0.5), floor(place.y + 0.5))
}

#[inline(always)]
fn floor(value: f32) -> f32 {
    if HAS_A_QUICK_FLOOR {
        return value.floor();
    }
    const NEARLY_HALF: f64 = 0.5 - 1e-8;
    round(f64::from(value) - NEARLY_HALF) as f32
}

#[inline(always)]
fn round(value: f64) -> f64 {
    value + LARGE - LARGE
}

/// The cosine and the sine.
#[inline(always)]
pub(super) fn direction(radians: f32) -> Vec2 {
    let half_turns = round(f64::from(radians) * FRAC_1_PI);
    let x = (f64::from(radians) - half_turns * PI) as f32;
    let is_odd = (half_turns + LARGE).to_bits() & 1;
    let sign = [1.0, -1.0][is_odd as usize];

    // In pairs, so that few steps have to wait for each other.
    let x2 = x * x;
    let x4 = x2 * x2;
    let [f, e, d, c, b, a] = TERMS;
    let sum = (a + b * x2) + (c + d * x2) * x4 + (e + f * x2) * (x4 * x4);
    sum * vec2(sign, sign * x)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::Rng;

    #[test]
    fn they_agree_with_the_standard_library() {
        let mut rng = Rng::new(1);
        for reach in [2.0, 100.0, 1e7] {
            for _ in 0..2000 {
                let value = rng.between(-reach, reach);
                assert!(
                    direction(value).abs_diff_eq(Vec2::from_angle(value), 1e-6),
                    "{value}"
                );
                let place = vec2(value, value.round() + 0.5);
                assert_eq!(nearest(place), (place + 0.5).floor());
            }
        }
        assert_eq!(direction(0.0), Vec2::X);
    }
}
