//! GIF, WebP and animated PNG.

use crate::package::{Package, damaged};
use crate::sheets::levels;
use crate::sprites::{PRINT_ANIMS, pictures};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

const LAMP: &[u8] = include_bytes!("files/lamp.gif");
const ROCK: &[u8] = include_bytes!("files/rock.webp");
const TWICE: &[u8] = include_bytes!("files/twice.webp");
const HALF_CLEAR: &[u8] = include_bytes!("files/lossy_half_clear.webp");

/// One row of digits, as `levels` reads them.
fn patch(left: u16, row: &str, dispose: DisposalMethod) -> Frame<'static> {
    let index = |digit: char| digit.to_digit(10).unwrap_or(0) as u8;
    Frame {
        left,
        width: row.len() as u16,
        height: 1,
        buffer: row.chars().map(index).collect(),
        transparent: Some(0),
        dispose,
        ..Frame::default()
    }
}

pub fn gif(size: [u16; 2], repeat: Option<Repeat>, frames: &[Frame]) -> Vec<u8> {
    let reds = Vec::from_iter((0..10).flat_map(|red| [red, 0, 0]));
    let mut encoder = Encoder::new(Vec::new(), size[0], size[1], &reds).unwrap();
    if let Some(repeat) = repeat {
        encoder.set_repeat(repeat).unwrap();
    }
    for frame in frames {
        encoder.write_frame(frame).unwrap();
    }
    encoder.into_inner().unwrap()
}

pub fn dots(count: usize) -> Vec<Frame<'static>> {
    vec![patch(0, "1", DisposalMethod::Keep); count]
}

#[test]
fn a_gif_is_an_animation_with_its_own_times() {
    let package = Package::with("sprites/lamp.gif", LAMP);
    assert_eq!(package.build(), [""; 0]);
    assert_eq!(package.run(PRINT_ANIMS), ["Lamp [Lamp0, Lamp1] 0.24"]);
    assert_eq!(
        pictures(&package, "[Sprite::Lamp0]"),
        [[255, 0, 0, 255].repeat(64)]
    );
}

#[test]
fn each_patch_is_disposed_of_as_it_asks() {
    let frames = [
        patch(0, "123", DisposalMethod::Keep),
        patch(1, ".44", DisposalMethod::Previous),
        patch(1, "5", DisposalMethod::Background),
        patch(3, "666", DisposalMethod::Any),
        patch(9, "7", DisposalMethod::Background),
    ];
    let package = Package::with("sprites/a.GIF", gif([4, 1], None, &frames));
    assert_eq!(
        pictures(&package, "Anim::A.frames()"),
        ["123.", "1244", "153.", "1.36", "1.36"].map(levels)
    );
}

#[test]
fn a_gif_of_one_frame_is_a_picture_and_may_be_interlaced() {
    let frame = Frame {
        width: 1,
        height: 5,
        interlaced: true,
        ..patch(0, "15324", DisposalMethod::Keep)
    };
    let package = Package::with("sprites/a.gif", gif([1, 5], None, &[frame]));
    assert_eq!(pictures(&package, "[Sprite::A]"), [levels("1 2 3 4 5")]);
}

#[test]
fn a_gif_repeats_and_waits_as_in_a_browser() {
    let mut frames = dots(3);
    frames[1].delay = 1;
    frames[2].delay = 2;
    let package = Package::with("sprites/a.gif", gif([1, 1], None, &frames));
    package
        .add(
            "sprites/b.gif",
            gif([1, 1], Some(Repeat::Finite(1)), &frames),
        )
        .add(
            "sprites/c.gif",
            gif([1, 1], Some(Repeat::Infinite), &frames),
        );
    let lines = package
        .run(r#"for anim in Anim::ALL { println!("{} {:?}", anim.seconds(), anim.at(2.2)) }"#);
    assert_eq!(lines, ["0.22 A2", "0.44 B2", "0.22 C0"]);
}

#[test]
fn a_webp_may_be_lossless_or_lossy_and_have_clear_pixels() {
    let package = Package::with("sprites/rock.webp", ROCK);
    package
        .add("sprites/same.png", include_bytes!("files/sheet.png"))
        .add("sprites/blue.webp", include_bytes!("files/lossy_blue.webp"))
        .add("sprites/half.WEBP", HALF_CLEAR);
    let found = pictures(
        &package,
        "[Sprite::Rock, Sprite::Same, Sprite::Blue, Sprite::Half]",
    );
    assert_eq!(found[0], found[1]);
    let is_near =
        |pixels: &[u8], color: [u8; 4]| color.iter().zip(pixels).all(|(a, &b)| a.abs_diff(b) < 4);
    assert!(
        found[2]
            .chunks(4)
            .all(|pixel| is_near(pixel, [40, 40, 200, 255]))
    );
    assert!(is_near(&found[3], [200, 40, 40, 255]) && found[3].ends_with(&[0]));
}

#[test]
fn an_animated_webp_keeps_its_times_and_its_count_of_passes() {
    let package = Package::with("sprites/a.webp", TWICE);
    assert_eq!(package.run(PRINT_ANIMS), ["A [A0, A1, A2, A0, A1, A2] 0.8"]);
    assert_eq!(
        pictures(&package, "Sprite::ALL"),
        ["1...", "..2.", "...3"].map(levels)
    );
}

#[test]
fn either_may_be_a_sheet() {
    let sheet = gif([2, 1], None, &[patch(0, "12", DisposalMethod::Keep)]);
    let package = Package::with("sprites/a@1x1.gif", sheet);
    package
        .add("sprites/b.webp", TWICE)
        .add("sprites/b.toml", "grid = [2, 1]");
    assert_eq!(
        pictures(&package, "[Sprite::A0, Sprite::A1, Sprite::B]"),
        ["1", "2", "1."].map(levels)
    );
    package.warns("assets/sprites/b.toml: ", &["first frame"]);
}

#[test]
fn an_animated_png_says_that_it_stands_still() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&levels("1")).unwrap();
    writer.write_image_data(&levels("2")).unwrap();
    writer.finish().unwrap();
    let package = Package::with("sprites/a.png", bytes);
    package.warns("assets/sprites/a.png: ", &["first frame", "WebP"]);
    assert_eq!(pictures(&package, "[Sprite::A]"), [levels("1")]);
}

#[test]
fn one_that_is_broken_or_too_large_is_named() {
    let mut vast = TWICE.to_vec();
    vast[24..30].fill(0x20);
    vast[26] = 0;
    vast[29] = 0;
    for (name, bytes, words) in [
        ("a.gif", LAMP[..90].to_vec(), "as GIF"),
        ("a.gif", gif([1, 1], None, &[]), "export it again"),
        ("a.gif", gif([65535, 65535], None, &dots(1)), "4096"),
        ("a.gif", gif([4096, 4096], None, &dots(5)), "64 megapixels"),
        ("a.gif", gif([1, 1], None, &dots(8193)), "8192 frames"),
        ("a.webp", ROCK[..50].to_vec(), "as WebP"),
        ("a.webp", vast, "4096"),
    ] {
        Package::with(&format!("sprites/{name}"), bytes)
            .warns(&format!("assets/sprites/{name}: "), &[words]);
    }
}

#[test]
fn no_damage_fails_the_build() {
    let package = Package::new();
    let mut random = oorandom::Rand32::new(1);
    for (name, whole) in [("a.gif", LAMP), ("b.webp", TWICE), ("c.webp", HALF_CLEAR)] {
        for copy in 0..200 {
            package.add(
                &format!("sprites/{copy}{name}"),
                damaged(whole, 30, &mut random),
            );
        }
    }
    let warnings = package.build();
    assert!((50..550).contains(&warnings.len()), "{}", warnings.len());
}
