//! Cuts a polygon into triangles, an ear at a time. The time grows with the square of its corners.

use macroquad::math::Vec2;

/// As seen on the screen, where y points down.
pub(super) fn is_clockwise(corners: &[Vec2]) -> bool {
    let Some(&first) = corners.first() else {
        return true;
    };
    let turns = corners
        .windows(2)
        .map(|side| (side[0] - first).perp_dot(side[1] - first));
    turns.sum::<f32>() >= 0.0
}

/// Takes a triangle off a clockwise polygon. `None` when no more can be taken.
pub(super) fn cut_ear(corners: &mut Vec<Vec2>) -> Option<[Vec2; 3]> {
    let count = corners.len();
    if count < 3 {
        return None;
    }
    let around = |tip: usize| [tip + count - 1, tip, tip + 1].map(|index| corners[index % count]);
    let tip = (0..count).find(|&tip| is_ear(around(tip), corners))?;
    let ear = around(tip);
    corners.remove(tip);
    Some(ear)
}

fn is_ear(triangle: [Vec2; 3], corners: &[Vec2]) -> bool {
    let [a, b, c] = triangle;
    let side = |from: Vec2, to: Vec2, point: Vec2| (to - from).perp_dot(point - from);
    let is_inside = |&point: &Vec2| {
        let within = side(a, b, point) >= 0.0 && side(b, c, point) >= 0.0;
        within && side(c, a, point) >= 0.0 && !triangle.contains(&point)
    };
    let turn = side(a, b, c);
    turn == 0.0 || (turn > 0.0 && !corners.iter().any(is_inside))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::Rng;

    fn doubled_area(corners: &[Vec2]) -> f32 {
        let next = corners.iter().cycle().skip(1);
        corners.iter().zip(next).map(|(a, b)| a.perp_dot(*b)).sum()
    }

    #[test]
    fn the_triangles_of_a_jagged_shape_add_up_to_it_and_none_is_inside_out() {
        let mut rng = Rng::new(1);
        for count in 3..40 {
            let mut corners: Vec<_> = (0..count)
                .map(|corner| corner as f32 / count as f32 * std::f32::consts::TAU)
                .map(|angle| (Vec2::from_angle(angle) * rng.between(20.0, 99.0)).round())
                .collect();
            assert!(is_clockwise(&corners));
            let mut left = doubled_area(&corners);
            while let Some(ear) = cut_ear(&mut corners) {
                assert!(doubled_area(&ear) >= 0.0);
                left -= doubled_area(&ear);
            }
            assert_eq!(left, 0.0, "with {count} corners");
        }
    }
}
