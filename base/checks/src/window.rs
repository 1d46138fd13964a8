//! The built game opens a window and draws in it.

use base_runtime::shell::front;
use macroquad::texture::Image;
use std::fs;
use std::path::Path;
use std::process::Command;

/// `folder` is emptied, and gets its saves and pictures.
pub fn the_game_starts_and_draws(program: &str, folder: &str) {
    let picture_of = |route| picture_of(route, program, Path::new(folder));
    let home = picture_of(front().home());
    let pixels = home.get_image_data();
    assert!(
        pixels.iter().any(|pixel| *pixel != pixels[0]),
        "{} is one flat colour after two seconds: draw something in its draw or draw_ui",
        front().home()
    );
    // A run may begin in the dark, so it only has to draw without failing.
    picture_of(front().play);
}

fn picture_of(route: &str, program: &str, folder: &Path) -> Image {
    if folder.exists() {
        fs::remove_dir_all(folder).unwrap();
    }
    fs::create_dir_all(folder).unwrap();
    let output = Command::new(program)
        .args(["--scene", route, "--steps", "120"])
        .args(["--data-dir", "saves", "--screenshot", "screen.png"])
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{route} fails in a window; `cargo run -- --scene {route}` shows it:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let png = fs::read(folder.join("screen.png")).unwrap();
    Image::from_file_with_format(&png, None).unwrap()
}
