//! Decodes the atlas, which is in the binary.

use crate::pack::pack;
use crate::platform::pages::upload;
use macroquad::miniquad::gl::glGetString;
use macroquad::prelude::Texture2D;
use std::ffi::CStr;

/// Uploads the atlas's pages. It needs a window.
pub fn atlas() -> Vec<Texture2D> {
    pack().atlas_pages.iter().copied().map(upload).collect()
}

/// Whether a large picture is still on its way, as it may be on the web.
pub fn is_loading_pictures() -> bool {
    false
}

/// What the graphics driver calls itself. It needs a window.
pub fn renderer_name() -> String {
    const GL_RENDERER: u32 = 0x1f01;
    // SAFETY: with a window, the driver gives a text that ends in a zero, and keeps it.
    let name = unsafe { CStr::from_ptr(glGetString(GL_RENDERER).cast()) };
    name.to_string_lossy().into_owned()
}
