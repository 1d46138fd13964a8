//! Debug builds only: brings the textures and the shaders up to what `cargo xtask dev` has sent.

use super::{Canvas, materials, shading};
use crate::pack::{Pack, pack};
use crate::platform::pages;

impl Canvas {
    /// Call it between frames.
    pub(crate) fn catch_up(&mut self, before: &Pack) {
        for (place, &page) in pack().atlas_pages.iter().enumerate() {
            // One that is still as it was built is sent empty.
            if !std::ptr::eq(before.atlas_pages, pack().atlas_pages)
                && !page.is_empty()
                && before.atlas_pages.get(place) != Some(&page)
            {
                self.batch.set_page(place, pages::upload(page));
            }
        }
        if before.shaders != pack().shaders {
            self.picture_finish = None;
            self.batch.materials.forget_shaders();
        }
    }

    /// What the graphics driver has against those of `shaders` that have changed.
    pub(crate) fn faults_of(shaders: &[(&str, &str)]) -> Vec<String> {
        let mut faults = Vec::new();
        for (&(path, source), &(_, before)) in shaders.iter().zip(pack().shaders) {
            if source != before
                && let Err(complaint) = materials::compile(source, false)
            {
                faults.push(shading::locate(path, &complaint));
            }
        }
        faults
    }
}
