//! The convex hull of some points, by quickhull. The corners that stick out most come first, so
//! it can stop when it has no more room.

use macroquad::math::Vec2;

/// Fills `corners` clockwise, and gives their number.
pub fn wrap(points: &[Vec2], corners: &mut [Vec2]) -> usize {
    let Some(&any) = points.first() else {
        return 0;
    };
    let [mut first, mut last] = [any; 2];
    for &point in points {
        if point.to_array() < first.to_array() {
            first = point;
        }
        if point.to_array() > last.to_array() {
            last = point;
        }
    }
    corners[0] = first;
    if first == last {
        return 1;
    }
    corners[1] = last;

    let mut count = 2;
    while count < corners.len() {
        let Some((side, point)) = farthest_outside(&corners[..count], points) else {
            break;
        };
        corners.copy_within(side + 1..count, side + 2);
        corners[side + 1] = point;
        count += 1;
    }
    count
}

/// The point that would add the most area, and the side that it lies beyond.
fn farthest_outside(corners: &[Vec2], points: &[Vec2]) -> Option<(usize, Vec2)> {
    let mut most = 0.0;
    let mut farthest = None;
    for (side, from) in corners.iter().enumerate() {
        let from = from.as_dvec2();
        let to = corners[(side + 1) % corners.len()].as_dvec2();
        for &point in points {
            let area = (point.as_dvec2() - from).perp_dot(to - from);
            if area > most {
                most = area;
                farthest = Some((side, point));
            }
        }
    }
    farthest
}
