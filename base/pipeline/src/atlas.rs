//! Packs sprites, tiles, glyphs and a white pixel into as few and as small textures as will hold
//! them, so that a frame can be one draw call. A large picture has a texture to itself instead.
//! Images are never rotated or trimmed.

use super::cache::{self, Cache};
use super::keys::lines;
use super::pictures::{Art, Style};
use super::values::Values;
use super::{Result, files};
use base_image::{Image, MAX_SIDE};
use rect_packer::DensePacker;
use std::{cmp::Reverse, path::Path};

const MOST_PAGES: usize = 256;

pub struct Atlas {
    /// Empty where a large picture is.
    images: Vec<Image>,
    /// Each with its place in `images`.
    large: Vec<(usize, Art)>,
    style: Style,
}

/// An image's index, and the position of its top-left pixel.
type Place = (usize, usize, usize);

impl Atlas {
    pub fn new(style: Style) -> Self {
        Self {
            images: vec![Image::white(1, 1, &[255])],
            large: Vec::new(),
            style,
        }
    }

    /// Takes an image and returns a Rust expression for its `Region`.
    pub fn add(&mut self, image: Image) -> String {
        self.images.push(image);
        format!("REGIONS[{}]", self.images.len() - 1)
    }

    pub fn add_art(&mut self, art: &Art, cache: &Cache) -> Result<String> {
        if art.extension.is_none() {
            return Ok(self.add(art.image(cache)?));
        }
        self.large.push((self.images.len(), art.clone()));
        Ok(self.add(Image::blank(0, 0)))
    }

    /// Writes the shared pages to `out/atlas` and the large pictures to `out/pictures`, each named
    /// by its page's number.
    pub fn write(&self, out: &Path, cache: &mut Cache, values: &mut Values) -> Result<()> {
        files::clear_folder(&out.join("atlas"))?;
        files::clear_folder(&out.join("pictures"))?;
        let mut regions = vec![[0; 5]; self.images.len()];
        let mut pages = Vec::new();
        for places in self.pack() {
            let page = self.draw(&places);
            let key = format!("page {} {:?}", page.width, cache::checksum(&page.rgba));
            let png = cache.get(&key, |job| job.store(&page.to_png(self.style.packing)))?;
            for (i, x, y) in places {
                regions[i] = [
                    pages.len(),
                    x,
                    y,
                    self.images[i].width,
                    self.images[i].height,
                ];
            }
            pages.push((format!("atlas/{}.png", pages.len()), png));
        }
        for (i, art) in &self.large {
            regions[*i] = [pages.len(), 0, 0, art.width, art.height];
            let extension = art.extension.as_deref().unwrap_or_default();
            pages.push((
                format!("pictures/{}.{extension}", pages.len()),
                art.blob.clone(),
            ));
        }
        if pages.len() > MOST_PAGES {
            return Err(format!(
                "assets/sprites: over {MOST_PAGES} atlas pages and large pictures; use fewer or smaller images"
            ));
        }
        for (file, blob) in &pages {
            files::write(&out.join(file), cache.load(blob)?)?;
        }

        let regions = lines(regions, |[page, x, y, width, height]| {
            format!("Region {{ page: {page}, x: {x}, y: {y}, width: {width}, height: {height} }},")
        });
        let has_jpeg = pages.iter().any(|(file, _)| file.ends_with(".jpg"));
        let sizes: Vec<_> = self
            .large
            .iter()
            .map(|(_, art)| [art.width, art.height])
            .collect();
        let pages = lines(pages, |(file, _)| {
            format!("include_bytes!({}),", files::in_out_dir(&file))
        });
        values.add_part("REGIONS", "Region", &regions);
        values.add("WHITE_PIXEL", "Region", "REGIONS[0]");
        values.add_list("ATLAS_PAGES", "&[u8]", &pages);
        values.add("LARGE_PAGES", "&[[u32; 2]]", format!("&{sizes:?}"));
        values.add("HAS_JPEG_PAGES", "bool", has_jpeg);
        Ok(())
    }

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

    fn pack(&self) -> Vec<Vec<Place>> {
        let mut waiting: Vec<_> = (0..self.images.len())
            .filter(|&i| !self.images[i].rgba.is_empty())
            .collect();
        // Tallest first packs tightest. The white pixel leads, to be sure of page 0.
        waiting[1..]
            .sort_by_cached_key(|&i| Reverse((self.images[i].height, self.images[i].width)));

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

    fn draw(&self, places: &[Place]) -> Image {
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
