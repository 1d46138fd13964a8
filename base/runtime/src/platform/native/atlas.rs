//! Decodes the atlas, which is in the binary.

use crate::pack::pack;
use macroquad::miniquad::gl::glGetString;
use macroquad::prelude::{ImageFormat, Texture2D};
use std::ffi::CStr;

/// Uploads the atlas's pages. It needs a window.
pub fn atlas() -> Vec<Texture2D> {
    pack().atlas_pages.iter().copied().map(upload).collect()
}

/// Whether a large picture is still on its way, as it may be on the web.
pub fn is_loading_pictures() -> bool {
    false
}

fn upload(file: &[u8]) -> Texture2D {
    // The constant keeps the decoder out of a game that has no large JPEG.
    #[cfg(feature = "jpeg")]
    if pack().has_jpeg_pages && !file.starts_with(b"\x89PNG") {
        return upload_jpeg(file);
    }
    Texture2D::from_file_with_format(file, Some(ImageFormat::Png))
}

#[cfg(feature = "jpeg")]
fn upload_jpeg(file: &[u8]) -> Texture2D {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    let samples = decoder.decode().expect("the build has decoded it");
    let info = decoder.info().expect("it has just been decoded");
    let channels = info.pixel_format.pixel_bytes();
    let mut rgba = Vec::with_capacity(samples.len() / channels * 4);
    for pixel in samples.chunks(channels) {
        rgba.extend_from_slice(&[pixel[0], pixel[channels / 2], pixel[channels - 1], u8::MAX]);
    }
    Texture2D::from_rgba8(info.width, info.height, &rgba)
}

/// What the graphics driver calls itself. It needs a window.
pub fn renderer_name() -> String {
    const GL_RENDERER: u32 = 0x1f01;
    // SAFETY: with a window, the driver gives a text that ends in a zero, and keeps it.
    let name = unsafe { CStr::from_ptr(glGetString(GL_RENDERER).cast()) };
    name.to_string_lossy().into_owned()
}
