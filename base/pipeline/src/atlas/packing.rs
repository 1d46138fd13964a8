//! Finds each image a place on a shared page, and draws the page.

use super::Atlas;
use base_image::{Image, MAX_SIDE};
use rect_packer::DensePacker;
use std::cmp::Reverse;

/// An image's index, and the position of its top-left pixel.
type Place = (usize, usize, usize);

impl Atlas {
    /// Edge pixels are repeated this far, so that filtering never reads a neighbour.
    /// A smooth game also reads from copies of the page at a half and a quarter of its size.
    fn border(&self) -> usize {
        if self.style.is_smooth { 4 } else { 1 }
    }

    /// What an image takes: its own size, the border on both sides and a clear gap.
    fn cell(&self, i: usize) -> [usize; 2] {
        let Image { width, height, .. } = self.images[i];
        [width, height].map(|side| side + 2 * self.border() + 1)
    }

    pub(super) fn pack(&self, mut waiting: Vec<usize>) -> Vec<Vec<Place>> {
        // Tallest first packs tightest. The white pixel leads, to be sure of page 0.
        waiting.sort_by_cached_key(|&i| {
            Reverse((i == 0, self.images[i].height, self.images[i].width))
        });

        let mut pages = Vec::new();
        while !waiting.is_empty() {
            let (places, left_over) = self.fit_smallest(&waiting);
            pages.push(places);
            waiting = left_over;
        }
        pages
    }

    /// Like `fit`, on the smallest page that takes them all, or else on the largest.
    fn fit_smallest(&self, waiting: &[usize]) -> (Vec<Place>, Vec<usize>) {
        let area: usize = waiting
            .iter()
            .map(|&i| self.cell(i)[0] * self.cell(i)[1])
            .sum();
        let mut side = area.isqrt().next_power_of_two().clamp(64, MAX_SIDE);
        loop {
            let (places, left_over) = self.fit(waiting, side);
            if left_over.is_empty() || side == MAX_SIDE {
                return (places, left_over);
            }
            side *= 2;
        }
    }

    /// Places what it can on a square page, and returns the rest as well.
    fn fit(&self, waiting: &[usize], side: usize) -> (Vec<Place>, Vec<usize>) {
        let mut packer = DensePacker::new(side as i32, side as i32);
        let mut places = Vec::new();
        let mut left_over = Vec::new();
        let border = self.border();
        for &i in waiting {
            let [width, height] = self.cell(i);
            match packer.pack(width as i32, height as i32, false) {
                Some(cell) => places.push((i, cell.x as usize + border, cell.y as usize + border)),
                None => left_over.push(i),
            }
        }
        (places, left_over)
    }

    pub(super) fn draw(&self, places: &[Place]) -> Image {
        let mut width = 0;
        let mut height = 0;
        for &(i, x, y) in places {
            width = width.max(x + self.images[i].width + self.border());
            height = height.max(y + self.images[i].height + self.border());
        }
        // Powers of two make every texture coordinate an exact float.
        let mut page = Image::blank(width.next_power_of_two(), height.next_power_of_two());
        for &(i, x, y) in places {
            page.paste(&self.images[i], x, y, self.border());
        }
        page
    }
}
