//! JPEG files, turned upright as a camera's note in them says.

use super::Result;
use base_image::Image;
use jpeg_decoder::{Decoder, PixelFormat};

const UPRIGHT: u32 = 1;

/// The picture, and whether the game can show the file as it is.
pub fn decode(path: &str, bytes: &[u8]) -> Result<(Image, bool)> {
    let broken = |error| format!("{path}: not a readable JPEG ({error}); export it again as JPEG");
    let mut decoder = Decoder::new(bytes);
    decoder.read_info().map_err(broken)?;
    let info = decoder.info().expect("it has just been read");
    let [width, height] = [info.width, info.height].map(usize::from);
    base_image::check_size(path, width, height)?;
    let step = match info.pixel_format {
        PixelFormat::RGB24 => 1,
        PixelFormat::L8 => 0,
        _ => {
            return Err(format!(
                "{path}: is in CMYK or has 16 bits; export it as 8-bit RGB"
            ));
        }
    };
    let samples = decoder.decode().map_err(broken)?;
    let mut image = Image::blank(width, height);
    let pixels = image.rgba.as_chunks_mut::<4>().0.iter_mut();
    for (pixel, sample) in pixels.zip(samples.chunks(1 + step * 2)) {
        *pixel = [sample[0], sample[step], sample[step * 2], 255];
    }

    let orientation = decoder.exif_data().and_then(orientation).unwrap_or(UPRIGHT);
    let flips_x = matches!(orientation, 2 | 3 | 6 | 7);
    let flips_y = matches!(orientation, 3 | 4 | 7 | 8);
    let is_transposed = matches!(orientation, 5..=8);
    if flips_x || flips_y || is_transposed {
        return Ok((image.turned(is_transposed, flips_x, flips_y), false));
    }
    Ok((image, true))
}

fn orientation(exif: &[u8]) -> Option<u32> {
    let notes = exif::Reader::new().read_raw(exif.into()).ok()?;
    let field = notes.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?;
    field.value.get_uint(0)
}
