//! Packs sprites, tiles, glyphs and a white pixel into as few and as small textures as will hold
//! them, so that a frame can be one draw call. A large picture has a texture to itself instead.
//! Images are never rotated or trimmed.

mod layout;
mod packing;

use super::cache::{self, Cache};
use super::keys::lines;
use super::pictures::{Art, Style};
use super::values::Values;
use super::{Result, files};
use base_image::Image;
use layout::{LargePage, Layout};
use std::collections::BTreeSet;
use std::path::Path;

const MOST_PAGES: usize = 256;

pub struct Atlas {
    /// Empty where a large picture is.
    images: Vec<Image>,
    /// Each with its place in `images`.
    large: Vec<(usize, Art)>,
    style: Style,
}

/// The pages so far.
struct Pages<'a> {
    out: &'a Path,
    /// `None` for one that the running game has.
    files: Vec<Option<String>>,
    /// Each image's page and top-left pixel.
    corners: Vec<Option<[usize; 3]>>,
}

impl Pages<'_> {
    fn write(&mut self, name: String, file: &[u8]) -> Result<()> {
        files::write(&self.out.join(&name), file)?;
        self.files.push(Some(name));
        Ok(())
    }
}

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
    /// by its page's number. For a reload, `out` has the running game's layout.
    pub fn write(
        &self,
        out: &Path,
        is_a_reload: bool,
        cache: &mut Cache,
        values: &mut Values,
    ) -> Result<()> {
        files::clear_folder(&out.join("atlas"))?;
        files::clear_folder(&out.join("pictures"))?;
        let mut pages = Pages {
            out,
            files: Vec::new(),
            corners: vec![None; self.images.len()],
        };
        let layout = if is_a_reload {
            self.add_to(Layout::read(out)?, &mut pages, cache)?
        } else {
            self.lay_out(&mut pages, cache)?
        };
        layout.write(out)?;
        if pages.files.len() > MOST_PAGES {
            return Err(format!(
                "assets/sprites: over {MOST_PAGES} atlas pages and large pictures; use fewer or smaller images"
            ));
        }
        self.add_values(&pages, values);
        Ok(())
    }

    fn lay_out(&self, pages: &mut Pages, cache: &mut Cache) -> Result<Layout> {
        self.write_shared(pages, cache)?;
        let mut layout = Layout {
            shared_pages: pages.files.len(),
            ..Layout::default()
        };
        for (image, corner) in self.images.iter().zip(&pages.corners) {
            if let Some(corner) = corner {
                layout.places.insert(image.fingerprint(), *corner);
            }
        }
        layout.large = self.write_large(pages, cache, |_| false)?;
        Ok(layout)
    }

    /// Only the pictures that the running game lacks are packed, on pages after its own.
    fn add_to(&self, mut running: Layout, pages: &mut Pages, cache: &mut Cache) -> Result<Layout> {
        pages.files.resize(running.shared_pages, None);
        for (image, corner) in self.images.iter().zip(&mut pages.corners) {
            *corner = running.places.get(&image.fingerprint()).copied();
        }
        let large = self.write_large(pages, cache, |page| running.large.contains(page))?;
        running.large.retain(|page| large.contains(page));
        self.write_shared(pages, cache)?;
        Ok(running)
    }

    /// It packs the pictures that have no place yet.
    fn write_shared(&self, pages: &mut Pages, cache: &mut Cache) -> Result<()> {
        let is_waiting = |&i: &usize| pages.corners[i].is_none() && !self.images[i].rgba.is_empty();
        for places in self.pack((0..self.images.len()).filter(is_waiting).collect()) {
            let page = self.draw(&places);
            let key = format!("page {} {:?}", page.width, cache::checksum(&page.rgba));
            let png = cache.get(&key, |job| job.store(&page.to_png(self.style.packing)))?;
            let number = pages.files.len();
            for (i, x, y) in places {
                pages.corners[i] = Some([number, x, y]);
            }
            pages.write(format!("atlas/{number}.png"), &cache.load(&png)?)?;
        }
        Ok(())
    }

    fn write_large(
        &self,
        pages: &mut Pages,
        cache: &Cache,
        is_kept: impl Fn(&LargePage) -> bool,
    ) -> Result<BTreeSet<LargePage>> {
        let mut large = BTreeSet::new();
        for (i, art) in &self.large {
            let number = pages.files.len();
            pages.corners[*i] = Some([number, 0, 0]);
            let file = cache.load(&art.blob)?;
            let page = (number, cache::checksum(&file));
            if is_kept(&page) {
                pages.files.push(None);
            } else {
                let extension = art.extension.as_deref().unwrap_or_default();
                pages.write(format!("pictures/{number}.{extension}"), &file)?;
            }
            large.insert(page);
        }
        Ok(large)
    }

    fn add_values(&self, pages: &Pages, values: &mut Values) {
        let mut sizes = Vec::from_iter(self.images.iter().map(|image| [image.width, image.height]));
        let mut large_sizes = Vec::new();
        for (i, art) in &self.large {
            sizes[*i] = [art.width, art.height];
            large_sizes.push(sizes[*i]);
        }
        let regions = lines(pages.corners.iter().zip(sizes), |(corner, size)| {
            let [page, x, y] = corner.unwrap_or_default();
            let [width, height] = corner.map_or([0, 0], |_| size);
            format!("Region {{ page: {page}, x: {x}, y: {y}, width: {width}, height: {height} }},")
        });
        let files = lines(&pages.files, |file| match file {
            Some(file) => format!("include_bytes!({}),", files::in_out_dir(file)),
            None => "&[],".into(),
        });
        let is_a_jpeg = |(_, art): &(usize, Art)| art.extension.as_deref() == Some("jpg");
        values.add_part("REGIONS", "Region", &regions);
        values.add("WHITE_PIXEL", "Region", "REGIONS[0]");
        values.add_list("ATLAS_PAGES", "&[u8]", &files);
        values.add("LARGE_PAGES", "&[[u32; 2]]", format!("&{large_sizes:?}"));
        values.add("HAS_JPEG_PAGES", "bool", self.large.iter().any(is_a_jpeg));
    }
}
