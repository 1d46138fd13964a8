//! How the game suits its display and its window.

use crate::album::open_sized;
use game::gfx::SCREEN;
use game::keys::meta;
use macroquad::prelude::{BLACK, Image, vec2};
use rig::screenshots::screenshot;
use std::process::Command;

#[test]
fn the_first_window_fits_a_small_display_and_has_the_screens_shape() {
    let folder = tempfile::tempdir().unwrap();
    let status = Command::new("xvfb-run")
        .args(["-a", "-s", "-screen 0 1024x600x24", &rig::binary()])
        .args("--data-dir saves --steps 1 --screenshot first.png".split(' '))
        .current_dir(&folder)
        .status();
    assert!(status.unwrap().success());
    let png = std::fs::read(folder.path().join("first.png")).unwrap();
    let image = Image::from_file_with_format(&png, None).unwrap();
    let size = vec2(image.width.into(), image.height.into());
    assert!(
        size.x < 1024.0 && (300.0..560.0).contains(&size.y),
        "{size}"
    );
    assert!(
        (size.x / size.y - SCREEN.x / SCREEN.y).abs() < 0.01,
        "{size}"
    );
}

#[test]
fn a_window_of_an_odd_shape_has_bars_unless_the_game_expands() {
    let base = SCREEN / SCREEN.max_element() * 500.0;
    for size in [base + vec2(133.0, 0.0), base + vec2(0.0, 101.0)] {
        let image = screenshot(&mut open_sized("--scene edges", size.round()));
        let pixels = image.get_image_data();
        let black: [u8; 4] = BLACK.into();
        let has_bars = pixels.contains(&black);
        assert_eq!(has_bars, !meta::EXPANDS, "at {size}");
    }
}
