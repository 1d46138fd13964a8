//! WebP files: lossy or lossless, still or animated.

use super::super::Result;
use super::Animation;
use base_image::Image;
use image_webp::{LoopCount, WebPDecoder};
use std::io::Cursor;

pub fn decode(path: &str, bytes: &[u8]) -> Result<Animation> {
    let broken = |error| format!("{path}: not a readable WebP ({error}); export it again as WebP");
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(broken)?;
    let (width, height) = decoder.dimensions();
    let [width, height] = [width as usize, height as usize];
    let count = decoder.num_frames().max(1);
    super::check_limits(path, count as usize, [width, height])?;

    let mut animation = Animation::new(match decoder.loop_count() {
        LoopCount::Forever => 0,
        LoopCount::Times(passes) => passes.get().into(),
    });
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    let mut samples = vec![0; width * height * channels];
    for _ in 0..count {
        let mut ms = 0;
        if decoder.is_animated() {
            ms = decoder.read_frame(&mut samples).map_err(broken)?;
        } else {
            decoder.read_image(&mut samples).map_err(broken)?;
        }
        let mut frame = Image::blank(width, height);
        frame.rgba.fill(u8::MAX);
        for (pixel, sample) in frame.rgba.chunks_mut(4).zip(samples.chunks(channels)) {
            pixel[..channels].copy_from_slice(sample);
        }
        animation.add(frame, ms);
    }
    Ok(animation)
}
