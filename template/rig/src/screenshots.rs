//! Screenshots through `--drive`.

use crate::desk::Desk;
use base_runtime::kernel::Viewport;
use base_runtime::pack::meta;
use macroquad::prelude::{BLACK, Image, vec2};
use serde_json::json;

pub fn screenshot(desk: &mut Desk) -> Image {
    assert!(
        desk.send(json!({ "screenshot": "shot.png" }))
            .get("error")
            .is_none()
    );
    Image::from_file_with_format(&std::fs::read(desk.path("shot.png")).unwrap(), None).unwrap()
}

/// The colour at one point of each game pixel: `within` is 0.5 for its middle.
pub fn game_pixels(window: &Image, within: f32) -> Image {
    let viewport = Viewport {
        screen: meta().screen,
        window: vec2(window.width.into(), window.height.into()),
    };
    let mut image = Image::gen_image_color(meta().screen.x as u16, meta().screen.y as u16, BLACK);
    for (index, pixel) in image.get_image_data_mut().iter_mut().enumerate() {
        let at = viewport.to_window(
            vec2(
                index as f32 % meta().screen.x,
                (index / meta().screen.x as usize) as f32,
            ) + within,
        );
        *pixel = window.get_image_data()[at.y as usize * window.width() + at.x as usize];
    }
    image
}

/// Drivers round blended colours differently, so near misses do not count.
pub fn differing_pixels(a: &Image, b: &Image) -> usize {
    let differs = |(a, b): &(&[u8; 4], &[u8; 4])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 6);
    a.get_image_data()
        .iter()
        .zip(b.get_image_data())
        .filter(differs)
        .count()
}
