//! `art = "smooth"`: fringes, distance fields and kerning.

use crate::font_file::ttf;
use crate::package::{MANIFEST, Package};
use crate::sprites::{PRINT_REGION, page, parse_region, pixels};
use rig::media::rgba;

const MANROPE: &[u8] = include_bytes!("../../../assets/smooth/fonts/manrope.ttf");

pub fn smooth_game() -> Package {
    let manifest = MANIFEST.replace("[320, 180]", "[1920, 1080]\nart = 'Smooth'");
    let package = Package::with("../Cargo.toml", manifest);
    package.add("../base/assets/smooth/fonts/manrope.ttf", MANROPE);
    package
}

#[test]
fn clear_pixels_take_their_neighbours_colour() {
    let package = smooth_game();
    let row = [[0; 4], [250, 20, 0, 255], [0, 20, 250, 9], [0; 4]];
    package.add("sprites/dot.png", rgba(4, 1, row.as_flattened()));
    let lines = package.run(&format!("let r = Sprite::Dot.region(); {PRINT_REGION}"));
    let bled = [[250, 20, 0, 0], row[1], row[2], [0, 20, 250, 0]];
    assert_eq!(
        pixels(&page(&package, 0), parse_region(&lines[0])),
        bled.as_flattened()
    );
}

#[test]
fn the_stock_font_grows_with_the_screen_and_is_kerned() {
    let lines = smooth_game().run(
        r#"let font = FontId::of(Font::Body);
        println!("{} {}", font.line_height(), font.advance('1') == font.advance('8'));
        println!("{} {}", font.kerning('T', 'o') < -1.0, font.kerning('H', 'H'));"#,
    );
    assert_eq!(lines, ["60 true", "true 0"]);
}

#[test]
fn a_glyphs_field_crosses_one_half_at_its_edge() {
    let package = smooth_game();
    package.add("fonts/box.ttf", ttf('A'));
    let lines = package.run(&format!(
        "let r = Font::Box.glyph('A').unwrap().region; {PRINT_REGION}"
    ));
    let [number, x, y, width, height] = parse_region(&lines[0]);
    let row = pixels(&page(&package, 0), [number, x, y + height / 2, width, 1]);
    let inside = row.chunks(4).filter(|pixel| pixel[3] > 127).count();
    // Half an em wide, with four pixels of field on each side.
    assert_eq!([inside, width], [20, 28]);
}

#[test]
fn an_unknown_kind_of_art_or_fit_is_named() {
    for (line, key, cure) in [
        ("art = 'hd'", "art", "smooth"),
        ("fit = true", "fit", "expand"),
    ] {
        let package = Package::with("../Cargo.toml", format!("{MANIFEST}{line}"));
        package.fails(&format!("Cargo.toml: package.metadata.game.{key}"), &[cure]);
    }
}
