//! A spatial hash for each size of box, so that a boss does not coarsen the bullets' cells.
//!
//! A box is filed under the cell of its top left corner, and no box is larger than its grid's
//! cells. The cells' rows follow each other through one table and wrap round at its end. So a grid
//! has no edges, and the cells beside each other in a row are read as one slice.

use super::sorting::sort_by_key;
use super::{Bounds, make_room};
use macroquad::math::Vec2;

/// The first grid is for boxes up to `SMALLEST_CELL`, and each of the rest for twice the last.
const GRIDS: usize = 12;
const SMALLEST_CELL: f32 = 4.0;
const FEWEST_BUCKETS: usize = 64;
/// With more, fewer far cells share a bucket, and the table takes longer to clear.
const BUCKETS_A_BOX: usize = 2;

#[derive(Default)]
pub struct Index {
    grids: [Grid; GRIDS],
    unsorted: Vec<Entry>,
    /// By their buckets.
    entries: Vec<Entry>,
    /// Where each bucket begins in `entries`.
    starts: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub bounds: Bounds,
    pub member: u32,
    bucket: u32,
}

#[derive(Clone, Copy, Default)]
struct Grid {
    boxes: usize,
    largest_side: f32,
    cells_a_pixel: f64,
    first_bucket: usize,
    /// A power of two.
    buckets: usize,
    /// The buckets from one row to the next.
    stride: usize,
}

impl Index {
    pub fn make_room(&mut self, boxes: usize) {
        make_room(&mut self.unsorted, boxes);
        make_room(&mut self.entries, boxes);
        let buckets = boxes * BUCKETS_A_BOX * 2 + GRIDS * FEWEST_BUCKETS;
        make_room(&mut self.starts, buckets + 1);
    }

    pub fn sort(&mut self, boxes: &[Bounds]) {
        self.grids = Default::default();
        self.unsorted.clear();
        for (member, &bounds) in boxes.iter().enumerate() {
            let side = bounds.size().max_element();
            // An empty shape's is negative.
            if side >= 0.0 {
                let grid = grid_for(side);
                self.grids[grid].add(side);
                self.unsorted.push(Entry {
                    bounds,
                    member: member as u32,
                    bucket: grid as u32,
                });
            }
        }
        let mut buckets = 0;
        for grid in self.grids.iter_mut().filter(|grid| grid.boxes > 0) {
            grid.lay_out(buckets);
            buckets += grid.buckets;
        }
        for entry in &mut self.unsorted {
            let grid = &self.grids[entry.bucket as usize];
            let bucket = grid.bucket_of(grid.cell_at(entry.bounds.min));
            entry.bucket = (grid.first_bucket + bucket) as u32;
        }
        let bucket = |entry: &Entry| entry.bucket as usize;
        let (starts, entries) = (&mut self.starts, &mut self.entries);
        sort_by_key(&self.unsorted, buckets, bucket, starts, entries);
    }

    /// Gives slices that have, once each, all the boxes that meet the area, among others.
    pub fn search(&self, area: Bounds, mut each: impl FnMut(&[Entry])) {
        for grid in self.grids.iter().filter(|grid| grid.boxes > 0) {
            self.search_grid(grid, area, &mut each);
        }
    }

    /// Gives each box with some that it may meet. Any two that do are given together once.
    pub fn neighbours(&self, mut each: impl FnMut(&Entry, &[Entry])) {
        let grids = self.grids.iter().filter(|grid| grid.boxes > 0);
        for (place, grid) in grids.clone().enumerate() {
            self.neighbours_within(grid, &mut each);
            for other in grids.clone().skip(place + 1) {
                let (few, many) = if grid.boxes < other.boxes {
                    (grid, other)
                } else {
                    (other, grid)
                };
                for entry in self.slice(few, 0, few.buckets) {
                    self.search_grid(many, entry.bounds, &mut |near| each(entry, near));
                }
            }
        }
    }

    /// Each box looks only onwards: in its own cell and the next, and in the three below.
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
        // A box that begins in the cell before may reach into the area.
        let [left, top] = grid.cell_at(area.min).map(|at| at.saturating_sub(1));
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
fn grid_for(side: f32) -> usize {
    let smallest_cells = (side / SMALLEST_CELL) as u32;
    let doublings = u32::BITS - smallest_cells.leading_zeros();
    (doublings as usize).min(GRIDS - 1)
}

impl Grid {
    #[inline]
    fn add(&mut self, side: f32) {
        self.boxes += 1;
        if side > self.largest_side {
            self.largest_side = side;
        }
    }

    fn lay_out(&mut self, first_bucket: usize) {
        // A little larger, so that rounding cannot make a box span three cells.
        let cell = f64::from(self.largest_side.max(SMALLEST_CELL)) * 1.001;
        self.cells_a_pixel = cell.recip();
        self.first_bucket = first_bucket;
        self.buckets = FEWEST_BUCKETS.max((self.boxes * BUCKETS_A_BOX).next_power_of_two());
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
