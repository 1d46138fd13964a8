//! Decodes a page of the atlas. A release build for the web leaves that to the browser.

use macroquad::prelude::{ImageFormat, Texture2D};

/// It needs a window.
pub fn upload(file: &[u8]) -> Texture2D {
    // The constant keeps the decoder out of a game that has no large JPEG.
    #[cfg(feature = "jpeg")]
    if crate::pack::pack().has_jpeg_pages && !file.starts_with(b"\x89PNG") {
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
