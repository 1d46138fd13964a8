//! Which levels of a world touch, or lie right above each other.

use super::Keyed;

struct Placed<'a> {
    index: usize,
    world: &'a str,
    depth: i32,
    from: [f32; 2],
    to: [f32; 2],
}

/// For each level, its neighbours' places in `levels`, in order.
pub(super) fn of_all(levels: &[Keyed]) -> Vec<Vec<usize>> {
    let mut placed = Vec::new();
    for (index, keyed) in levels.iter().enumerate() {
        if let Some(place) = &keyed.level.in_world {
            let [x, y, width, height] = keyed.level.bounds;
            let from = [place.offset[0] + x, place.offset[1] + y];
            placed.push(Placed {
                index,
                world: &place.world,
                depth: place.depth,
                from,
                to: [from[0] + width, from[1] + height],
            });
        }
    }
    // From left to right, so that each is compared only with those in its own columns.
    placed.sort_by(|a, b| a.world.cmp(b.world).then(a.from[0].total_cmp(&b.from[0])));

    let mut neighbours = vec![Vec::new(); levels.len()];
    for (at, a) in placed.iter().enumerate() {
        let later = placed[at + 1..].iter();
        for b in later.take_while(|b| b.world == a.world && b.from[0] <= a.to[0]) {
            if a.is_next_to(b) {
                neighbours[a.index].push(b.index);
                neighbours[b.index].push(a.index);
            }
        }
    }
    for own in &mut neighbours {
        own.sort();
    }
    neighbours
}

impl Placed<'_> {
    fn is_next_to(&self, other: &Self) -> bool {
        let overlap =
            |axis: usize| self.to[axis].min(other.to[axis]) - self.from[axis].max(other.from[axis]);
        let least = overlap(0).min(overlap(1));
        match self.depth.abs_diff(other.depth) {
            0 => least >= 0.0,
            1 => least > 0.0,
            _ => false,
        }
    }
}
