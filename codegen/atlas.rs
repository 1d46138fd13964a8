//! Packs sprites, glyphs and a white pixel into as few and as small textures as will hold them,
//! so that a frame can be one draw call. Images are never rotated or trimmed.

use super::image::{Image, MAX_SIDE};
use super::keys::lines;
use super::{Result, files};
use rect_packer::DensePacker;
use std::{cmp::Reverse, path::Path};

pub struct Atlas {
    images: Vec<Image>,
    is_smooth: bool,
}

/// An image's index, and the position of its top-left pixel.
type Place = (usize, usize, usize);

impl Atlas {
    pub fn new(is_smooth: bool) -> Self {
        Self {
            images: vec![Image::white(1, 1, &[255])],
            is_smooth,
        }
    }

    /// Edge pixels are repeated this far, so that filtering never reads a neighbour.
    /// A smooth game also reads from copies of the page at a half and a quarter of its size.
    fn border(&self) -> usize {
        if self.is_smooth { 4 } else { 1 }
    }

    /// What an image takes beyond its own size: the border on both sides and a clear gap.
    fn margin(&self) -> usize {
        2 * self.border() + 1
    }

    /// Takes an image and returns a Rust expression for its `Region`.
    pub fn add(&mut self, image: Image) -> String {
        self.images.push(image);
        format!("REGIONS[{}]", self.images.len() - 1)
    }

    /// Writes the pages to `out/atlas` and returns the code that describes them.
    pub fn write(&self, out: &Path) -> Result<String> {
        let folder = out.join("atlas");
        files::clear_folder(&folder)?;
        let pages = self.pack();
        if pages.len() > 256 {
            return Err("assets/sprites: over 256 atlas pages; use fewer or smaller images".into());
        }
        let mut regions = vec![[0; 5]; self.images.len()];
        for (number, (page, places)) in pages.iter().enumerate() {
            files::write(
                &folder.join(format!("{number}.png")),
                page.to_png(self.is_smooth),
            )?;
            for &(i, x, y) in places {
                regions[i] = [number, x, y, self.images[i].width, self.images[i].height];
            }
        }
        let regions = lines(regions, |[page, x, y, width, height]| {
            format!("Region {{ page: {page}, x: {x}, y: {y}, width: {width}, height: {height} }},")
        });
        let pages = lines(0..pages.len(), |number| {
            format!("include_bytes!(concat!(env!(\"OUT_DIR\"), \"/atlas/{number}.png\")),")
        });
        Ok(format!(
            "const REGIONS: &[Region] = &[\n{regions}];\n\
             /// Tint and stretch it to draw a rectangle without changing texture.\n\
             pub const WHITE_PIXEL: Region = REGIONS[0];\n\
             /// The textures as PNG files, indexed by [`Region::page`].\n\
             pub static ATLAS_PAGES: &[&[u8]] = &[\n{pages}];\n"
        ))
    }

    fn pack(&self) -> Vec<(Image, Vec<Place>)> {
        let size = |i: usize| (self.images[i].width, self.images[i].height);
        let (huge, mut waiting): (Vec<_>, Vec<_>) = (0..self.images.len())
            .filter(|&i| !self.images[i].rgba.is_empty())
            .partition(|&i| size(i).0.max(size(i).1) + self.margin() > MAX_SIDE);
        // Tallest first packs tightest. The white pixel leads, to be sure of page 0.
        waiting[1..].sort_by_key(|&i| Reverse((size(i).1, size(i).0)));

        let mut pages = Vec::new();
        while !waiting.is_empty() {
            let (places, left_over) = self.fit_smallest(&waiting);
            pages.push((self.draw(&places, self.border()), places));
            waiting = left_over;
        }
        // With no room for a margin, an image gets a page to itself.
        for i in huge {
            let places = vec![(i, 0, 0)];
            pages.push((self.draw(&places, 0), places));
        }
        pages
    }

    /// Like `fit`, on the smallest page that takes them all, or else on the largest.
    fn fit_smallest(&self, waiting: &[usize]) -> (Vec<Place>, Vec<usize>) {
        let mut side = 64;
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
        for &i in waiting {
            let Image { width, height, .. } = self.images[i];
            match packer.pack(
                (width + self.margin()) as i32,
                (height + self.margin()) as i32,
                false,
            ) {
                Some(cell) => places.push((
                    i,
                    cell.x as usize + self.border(),
                    cell.y as usize + self.border(),
                )),
                None => left_over.push(i),
            }
        }
        (places, left_over)
    }

    fn draw(&self, places: &[Place], border: usize) -> Image {
        let mut width = 0;
        let mut height = 0;
        for &(i, x, y) in places {
            width = width.max(x + self.images[i].width + border);
            height = height.max(y + self.images[i].height + border);
        }
        // Powers of two make every texture coordinate an exact float.
        let mut page = Image::blank(width.next_power_of_two(), height.next_power_of_two());
        for &(i, x, y) in places {
            page.paste(&self.images[i], x, y, border);
        }
        page
    }
}
