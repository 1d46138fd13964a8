//! JPEG, MP3, FLAC, font collections, data files and large pictures.

use crate::font_file::ttf;
use crate::package::Package;
use crate::sprites::pictures;
use rig::media::{png, rgba};

const JPEG: &[u8] = include_bytes!("files/red_blue.jpg");
const MP3: &[u8] = include_bytes!("files/tone.mp3");
const FLAC: &[u8] = include_bytes!("files/tone.flac");

#[test]
fn a_jpeg_is_turned_as_its_camera_says() {
    let package = Package::with("sprites/a.JPG", JPEG);
    package.add(
        "sprites/b.jpeg",
        include_bytes!("files/red_blue_on_its_side.jpg"),
    );
    let reds = |pixels: &Vec<u8>| Vec::from_iter(pixels.chunks(4).map(|pixel| pixel[0] > 200));
    let pictures = pictures(&package, "Sprite::ALL");
    assert_eq!(
        reds(&pictures[0]),
        [[true; 8], [false; 8]].concat().repeat(8)
    );
    assert_eq!(reds(&pictures[1]), [[true; 64], [false; 64]].concat());
    Package::with("sprites/a.jpg", &JPEG[..99]).warns("assets/sprites/a.jpg: ", &["JPEG"]);
}

/// Each is a tenth of a second of 441 Hz.
#[test]
fn mp3_and_flac_keep_their_length_and_their_phase() {
    for (name, file, tolerance) in [("a.mp3", MP3, 2500.0), ("a.FLAC", FLAC, 1.0)] {
        let output = Package::with(&format!("sfx/{name}"), file).output();
        let (_, wav) = output
            .iter()
            .find(|(path, _)| path.ends_with(".wav"))
            .unwrap();
        let samples = wav[44..].as_chunks().0;
        assert_eq!(samples.len(), 4410);
        for (at, &sample) in samples.iter().enumerate().skip(200).take(4000) {
            let expected = 16000.0 * (at as f64 * std::f64::consts::TAU / 100.0).sin();
            assert!(
                (f64::from(i16::from_le_bytes(sample)) - expected).abs() <= tolerance,
                "{name} at {at}"
            );
        }
        for broken in [&file[..file.len() * 2 / 3], b"", b"not a sound"] {
            Package::with(&format!("sfx/{name}"), broken)
                .warns(&format!("assets/sfx/{name}: "), &["export"]);
        }
    }
}

#[test]
fn a_font_collection_gives_its_first_font() {
    let mut font = ttf('日');
    // Each table is now 16 bytes further from the start of the file.
    for table in 0..usize::from(font[5]) {
        let place = &mut font[12 + table * 16 + 10..][..2];
        let moved = u16::from_be_bytes([place[0], place[1]]) + 16;
        place.copy_from_slice(&moved.to_be_bytes());
    }
    let package = Package::with(
        "fonts/cjk.ttc",
        [b"ttcf\0\x01\0\0\0\0\0\x01\0\0\0\x10", &font[..]].concat(),
    );
    package.add("lang/en.toml", "language.name = '日'");
    assert_eq!(
        package.run(r#"println!("{}", Font::Cjk.glyph('日').unwrap().advance)"#),
        ["9"]
    );
}

#[test]
fn any_data_file_has_its_bytes_and_perhaps_its_text() {
    let package = Package::with("data/story/intro.txt", "\u{feff}a\r\nb");
    package
        .add("data/waves.csv", "1")
        .add("data/waves.bin", [0xff])
        .add("data/Thumbs.db", "");
    let lines = package.run(r#"for data in Data::ALL { println!("{data:?} {} {:?}", data.bytes().len(), data.text()) }"#);
    assert_eq!(
        lines,
        [
            r#"StoryIntro 7 Some("a\nb")"#,
            "WavesBin 1 None",
            r#"WavesCsv 1 Some("1")"#
        ]
    );
}

#[test]
fn a_large_picture_ships_as_its_own_file_on_a_page_of_its_own_size() {
    let large = png((600, 500), 0, 8, &[], &[7; 300_000]);
    let package = Package::with("sprites/sky.png", &large);
    package.add("sprites/dot.png", rgba(1, 1, &[9; 4]));
    assert!(package.output().contains(&("pictures/1.png".into(), large)));
    let lines = package.run(r#"println!("{:?} {LARGE_PAGES:?}", Sprite::Sky.region())"#);
    assert_eq!(
        lines,
        ["Region { page: 1, x: 0, y: 0, width: 600, height: 500 } [[600, 500]]"]
    );
}
