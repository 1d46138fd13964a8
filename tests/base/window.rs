//! The built game opens a window and draws in it.

use game::contract::{HOME, Rules};
use game::wiring::Game;
use macroquad::texture::Image;
use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
#[ignore = "needs a display: cargo xtask check window"]
fn the_game_starts_and_draws() {
    let home = picture_of(HOME);
    let pixels = home.get_image_data();
    assert!(
        pixels.iter().any(|pixel| *pixel != pixels[0]),
        "{HOME} is one flat colour after two seconds: draw something in its draw or draw_ui"
    );
    // A run may begin in the dark, so it only has to draw without failing.
    picture_of(Game::PLAY);
}

fn picture_of(route: &str) -> Image {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(env!("CARGO_PKG_NAME"));
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    let output = Command::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
        .args(["--scene", route, "--steps", "120"])
        .args(["--data-dir", "saves", "--screenshot", "screen.png"])
        .current_dir(&folder)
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
