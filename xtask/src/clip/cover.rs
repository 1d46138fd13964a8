//! The picture that stands for a game in itch.io's lists.

use base_image::{Image, Packing};

pub const SIZE: [usize; 2] = [630, 500];

/// The middle of `picture`, enlarged until it fills the cover. Pixel art grows by a whole number.
pub fn png(picture: &Image, is_smooth: bool) -> Vec<u8> {
    let [width, height] = SIZE;
    let mut zoom = (width as f32 / picture.width as f32).max(height as f32 / picture.height as f32);
    if !is_smooth {
        zoom = zoom.ceil();
    }
    let mut cover = Image::blank(width, height);
    for (place, pixel) in cover.rgba.chunks_mut(4).enumerate() {
        let x =
            picture.width as f32 / 2.0 + ((place % width) as f32 + 0.5 - width as f32 / 2.0) / zoom;
        let y = picture.height as f32 / 2.0
            + ((place / width) as f32 + 0.5 - height as f32 / 2.0) / zoom;
        // Four points in the pixel, so that smooth art stays smooth.
        let reach = if is_smooth { 0.25 / zoom.min(1.0) } else { 0.0 };
        let corners = [
            [-reach, -reach],
            [reach, -reach],
            [-reach, reach],
            [reach, reach],
        ];
        let colors = corners.map(|[across, down]| color_at(picture, x + across, y + down));
        for channel in 0..3 {
            pixel[channel] = (colors
                .iter()
                .map(|color| u16::from(color[channel]))
                .sum::<u16>()
                / 4) as u8;
        }
        pixel[3] = u8::MAX;
    }
    cover.to_png(if is_smooth {
        Packing::Shaded
    } else {
        Packing::Flat
    })
}

fn color_at(picture: &Image, x: f32, y: f32) -> &[u8] {
    let column = (x as usize).min(picture.width - 1);
    let row = (y as usize).min(picture.height - 1);
    &picture.rgba[(row * picture.width + column) * 4..][..4]
}
