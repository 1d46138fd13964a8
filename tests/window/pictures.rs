//! Screenshots through `--drive`.

use crate::desk::Desk;
use game::gfx::SCREEN;
use game::kernel::Viewport;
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
        screen: SCREEN,
        window: vec2(window.width.into(), window.height.into()),
    };
    let mut image = Image::gen_image_color(SCREEN.x as u16, SCREEN.y as u16, BLACK);
    for (index, pixel) in image.get_image_data_mut().iter_mut().enumerate() {
        let at = viewport
            .to_window(vec2(index as f32 % SCREEN.x, (index / SCREEN.x as usize) as f32) + within);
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

#[test]
fn a_held_game_keeps_its_picture_crisp_and_letterboxed_at_an_odd_size() {
    let mut desk = Desk::open("--drive --scene play");
    assert_eq!(desk.send(json!({ "advance": 1 }))["frame"], 60);
    let before = game_pixels(&screenshot(&mut desk), 0.5);

    desk.resize(2333, 1001);
    let after = (0..100)
        .map(|_| screenshot(&mut desk))
        .find(|image| image.width == 2333)
        .expect("the new size");
    for within in [0.25, 0.5, 0.75] {
        assert_eq!(differing_pixels(&before, &game_pixels(&after, within)), 0);
    }
    assert_eq!(
        (
            after.get_pixel(0, 500),
            desk.send(json!({ "advance": 0 }))["frame"].as_u64()
        ),
        (BLACK, Some(60))
    );
}
