//! A spatial hash for each size of disc, so that a boss does not coarsen the bullets' cells.
//!
//! A disc is filed under the cell of its centre, and none is wider than its grid's cells.
//! The cells' rows follow each other through one table and wrap round at its end. So a grid
//! has no edges, and the cells beside each other in a row are read as one slice.

use super::member::{Disc, Member};
use super::sorting::sort_by_key;
use super::{Bounds, make_room};
use macroquad::math::Vec2;

/// The first grid is for discs up to `SMALLEST_CELL`, and each of the rest for twice the last.
const GRIDS: usize = 12;
const SMALLEST_CELL: f32 = 4.0;
/// For rounding.
const MARGIN: f32 = 1.001;
const FEWEST_BUCKETS: usize = 64;
/// With more, fewer far cells share a bucket, and the table takes longer to clear.
const BUCKETS_A_DISC: usize = 2;

#[derive(Default)]
pub struct Index {
    grids: [Grid; GRIDS],
    /// Each member's.
    buckets: Vec<u32>,
    /// By their buckets.
    entries: Vec<Entry>,
    /// Where each bucket begins in `entries`.
    starts: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub disc: Disc,
    pub member: u32,
    bucket: u32,
}

#[derive(Clone, Copy, Default)]
struct Grid {
    discs: usize,
    largest_radius: f32,
    cells_a_pixel: f64,
    first_bucket: usize,
    /// A power of two.
    buckets: usize,
    /// The buckets from one row to the next.
    stride: usize,
}

impl Index {
    pub fn make_room(&mut self, discs: usize) {
        make_room(&mut self.buckets, discs);
        make_room(&mut self.entries, discs);
        let buckets = discs * BUCKETS_A_DISC * 2 + GRIDS * FEWEST_BUCKETS;
        make_room(&mut self.starts, buckets + 1);
    }

    pub fn sort(&mut self, members: &[Member]) {
        self.grids = Default::default();
        for member in members {
            self.grids[grid_for(&member.disc)].add(&member.disc);
        }
        let mut buckets = 0;
        for grid in self.grids.iter_mut().filter(|grid| grid.discs > 0) {
            grid.lay_out(buckets);
            buckets += grid.buckets;
        }

        self.buckets.clear();
        self.buckets
            .extend(members.iter().map(|Member { disc, .. }| {
                let grid = &self.grids[grid_for(disc)];
                (grid.first_bucket + grid.bucket_of(grid.cell_at(disc.centre))) as u32
            }));
        let entries = members.iter().zip(&self.buckets).enumerate();
        let entries = entries.map(|(place, (member, &bucket))| Entry {
            disc: member.disc,
            member: place as u32,
            bucket,
        });
        let entries = entries.filter(|entry| !entry.disc.centre.is_nan());
        let bucket = |entry: &Entry| entry.bucket;
        sort_by_key(
            entries,
            buckets,
            bucket,
            &mut self.starts,
            &mut self.entries,
        );
    }

    /// Gives slices that have, once each, all the discs that meet the area, among others.
    pub fn search(&self, area: Bounds, mut each: impl FnMut(&[Entry])) {
        for grid in self.grids.iter().filter(|grid| grid.discs > 0) {
            self.search_grid(grid, area, &mut each);
        }
    }

    /// Gives each disc with some that it may meet. Any two that do are given together once.
    pub fn neighbours(&self, mut each: impl FnMut(&Entry, &[Entry])) {
        let grids = self.grids.iter().filter(|grid| grid.discs > 0);
        for (place, grid) in grids.clone().enumerate() {
            self.neighbours_within(grid, &mut each);
            for other in grids.clone().skip(place + 1) {
                let (few, many) = if grid.discs < other.discs {
                    (grid, other)
                } else {
                    (other, grid)
                };
                for entry in self.slice(few, 0, few.buckets) {
                    self.search_grid(many, entry.disc.bounds(), &mut |near| each(entry, near));
                }
            }
        }
    }

    /// Each disc looks only onwards: in its own cell and the next, and in the three below.
    fn neighbours_within(&self, grid: &Grid, each: &mut impl FnMut(&Entry, &[Entry])) {
        let first = self.starts[grid.first_bucket] as usize;
        for (place, entry) in self.slice(grid, 0, grid.buckets).iter().enumerate() {
            let bucket = entry.bucket as usize - grid.first_bucket;
            let end = self.starts[grid.first_bucket + grid.buckets.min(bucket + 2)];
            each(entry, &self.entries[first + place + 1..end as usize]);
            if bucket + 1 == grid.buckets {
                each(entry, self.slice(grid, 0, 1));
            }
            let below = grid.wrapped(bucket + grid.stride - 1);
            self.row(grid, below, 3, &mut |near| each(entry, near));
        }
    }

    fn search_grid(&self, grid: &Grid, area: Bounds, each: &mut impl FnMut(&[Entry])) {
        let area = area.grown(grid.largest_radius * MARGIN);
        let [left, top] = grid.cell_at(area.min);
        let [right, bottom] = grid.cell_at(area.max);
        let columns = right.saturating_sub(left).saturating_add(1);
        let rows = bottom.saturating_sub(top).saturating_add(1);
        if columns > grid.stride as u32 || rows > (grid.buckets / grid.stride) as u32 {
            // Its rows would run into each other.
            each(self.slice(grid, 0, grid.buckets));
            return;
        }
        for row in top..=bottom {
            self.row(grid, grid.bucket_of([left, row]), columns as usize, each);
        }
    }

    #[inline]
    fn row(&self, grid: &Grid, first: usize, count: usize, each: &mut impl FnMut(&[Entry])) {
        let end = first + count;
        each(self.slice(grid, first, end.min(grid.buckets)));
        if end > grid.buckets {
            each(self.slice(grid, 0, end - grid.buckets));
        }
    }

    /// The entries of some of a grid's buckets.
    #[inline]
    fn slice(&self, grid: &Grid, first: usize, end: usize) -> &[Entry] {
        let from = self.starts[grid.first_bucket + first] as usize;
        let to = self.starts[grid.first_bucket + end] as usize;
        &self.entries[from..to]
    }
}

#[inline]
fn grid_for(disc: &Disc) -> usize {
    let smallest_cells = (disc.radius * 2.0 / SMALLEST_CELL) as u32;
    let doublings = u32::BITS - smallest_cells.leading_zeros();
    (doublings as usize).min(GRIDS - 1)
}

impl Grid {
    #[inline]
    fn add(&mut self, disc: &Disc) {
        self.discs += 1;
        if disc.radius > self.largest_radius {
            self.largest_radius = disc.radius;
        }
    }

    fn lay_out(&mut self, first_bucket: usize) {
        let cell = (self.largest_radius * 2.0 * MARGIN).clamp(SMALLEST_CELL, f32::MAX);
        self.cells_a_pixel = f64::from(cell).recip();
        self.first_bucket = first_bucket;
        self.buckets = FEWEST_BUCKETS.max((self.discs * BUCKETS_A_DISC).next_power_of_two());
        // It is odd, so that a tall column spreads over all the buckets.
        self.stride = self.buckets.isqrt() | 1;
    }

    /// Counted from far up and to the left, as dropping a fraction is quicker than `floor`.
    #[inline]
    fn cell_at(&self, place: Vec2) -> [u32; 2] {
        const MIDDLE: f64 = (1_u32 << 31) as f64;
        let column = f64::from(place.x) * self.cells_a_pixel + MIDDLE;
        let row = f64::from(place.y) * self.cells_a_pixel + MIDDLE;
        [column as u32, row as u32]
    }

    #[inline]
    fn bucket_of(&self, [column, row]: [u32; 2]) -> usize {
        self.wrapped(row.wrapping_mul(self.stride as u32).wrapping_add(column) as usize)
    }

    #[inline]
    fn wrapped(&self, bucket: usize) -> usize {
        bucket & (self.buckets - 1)
    }
}
