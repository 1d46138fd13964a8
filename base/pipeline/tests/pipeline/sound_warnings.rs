//! Sounds that the game cannot have, or can have only in part. None fails the build.

use crate::package::Package;
use crate::sound_formats::{LONG_FLAC, LONG_MP3};
use crate::sounds::{MONO, ONE_PAGE, STEREO};
use rig::media::{Depth, TONE, Tone, riff};

/// Of the files that have keys, as of the last build.
fn sources(package: &Package) -> Vec<String> {
    let code = package.with_values("keys.rs");
    let clips = code.lines().filter(|line| line.contains("Clip { index"));
    Vec::from_iter(clips.map(|line| line.split('"').nth(1).unwrap().into()))
}

fn with_byte(file: &[u8], at: usize, byte: u8) -> Vec<u8> {
    [&file[..at], &[byte], &file[at + 1..]].concat()
}

#[test]
fn a_sound_that_cannot_play_gets_one_warning_and_no_key() {
    let slow = Tone {
        rate: 1000,
        frames: 31 * 60_000,
        depth: Depth::Int(8),
        ..TONE
    };
    for (name, file, words) in [
        ("a.wav", &b""[..], "no sound"),
        ("a.wav", &Tone { frames: 0, ..TONE }.wav(), "no sound"),
        ("a.wav", &TONE.wav()[..30], "cut short"),
        ("a.wav", &with_byte(&TONE.wav(), 20, 0x31), "compression"),
        ("a.wav", &Tone { rate: 5, ..TONE }.wav(), "5 Hz"),
        ("a.wav", &slow.wav(), "30 minutes"),
        ("a.wav", b"<!doctype html>", "not WAV"),
        (
            "a.wav",
            b"version https://git-lfs.github.com",
            "git lfs pull",
        ),
        ("a.ogg", &STEREO[..STEREO.len() - 9], "cut short"),
        ("a.ogg", &with_byte(STEREO, 9000, 1), "damaged"),
        ("a.ogg", include_bytes!("files/tone.opus"), "Opus"),
        ("a.opus", include_bytes!("files/tone.opus"), "Opus"),
        ("a.m4a", b"\0\0\0\x1cftypM4A ", "AAC"),
        ("a.mp3", b"\xff\xf1\x50\x80", "AAC"),
        ("a.mp3", &LONG_MP3[..5000], "cut short"),
        ("a.flac", &LONG_FLAC[..5000], "cut short"),
        ("a.flac", &with_byte(LONG_FLAC, 3000, 1), "damaged"),
        // Only the header says so, as nothing is decoded before the refusal.
        ("a.flac", &with_byte(LONG_FLAC, 22, 1), "30 minutes"),
    ] {
        let package = Package::with(&format!("music/{name}"), file);
        // The second build has the first one's cache.
        for _ in 0..2 {
            package.warns(&format!("assets/music/{name}: "), &[words]);
            assert_eq!(sources(&package), [""; 0]);
        }
    }
}

#[test]
fn no_damage_to_a_header_panics_or_passes_in_silence() {
    let package = Package::new();
    let tone = Tone { frames: 4, ..TONE };
    let wav = riff(&[
        (b"fmt ", &tone.extensible_format(16)),
        (b"data", &tone.data()),
    ]);
    let files: [&[u8]; 6] = [
        &wav,
        include_bytes!("files/ms_adpcm.wav"),
        include_bytes!("files/tone.aiff"),
        include_bytes!("files/tone.flac"),
        include_bytes!("files/tone.mp3"),
        ONE_PAGE,
    ];
    let mut paths = Vec::new();
    for (index, file) in files.into_iter().enumerate() {
        for at in 0..60 {
            for (how, damaged) in [
                ("low", with_byte(file, at, 0)),
                ("high", with_byte(file, at, 255)),
                ("cut", file[..at].to_vec()),
            ] {
                let path = format!("sfx/file {index} {how} at {at}.wav");
                package.add(&path, damaged);
                paths.push(path);
            }
        }
    }
    let warnings = package.build().concat();
    let sources = sources(&package);
    for path in paths {
        assert!(
            sources.contains(&path) || warnings.contains(&path),
            "{path}"
        );
    }
}

#[test]
fn a_wav_that_is_cut_short_plays_what_it_has_with_a_warning() {
    let package = Package::with("sfx/a.wav", &TONE.wav()[..44 + 9600]);
    package.warns("assets/sfx/a.wav: ", &["only 50%"]);
    assert!(package.generated("values.rs").contains("seconds: 0.1,"));
}

#[test]
fn of_one_name_in_several_formats_an_effect_takes_wav_and_music_takes_ogg() {
    let package = Package::new();
    for name in ["sfx/step_1_2", "music/a"] {
        package.add(&format!("{name}.mp3"), LONG_MP3);
        package.add(&format!("{name}.ogg"), ONE_PAGE);
        package.add(&format!("{name}.wav"), TONE.wav());
    }
    let expected = [
        ("sfx/step_1_2.ogg", "sfx/step_1_2.wav"),
        ("sfx/step_1_2.mp3", "sfx/step_1_2.wav"),
        ("music/a.mp3", "music/a.ogg"),
        ("music/a.wav", "music/a.ogg"),
    ];
    let expected = expected.map(|(left, used)| {
        format!("assets/{left}: assets/{used} has the same name, and is used instead; remove or rename one")
    });
    assert_eq!(package.build(), expected);
    assert_eq!(sources(&package), ["sfx/step_1_2.wav", "music/a.ogg"]);
    assert!(package.generated("keys.rs").contains(" Step12,"));
}

#[test]
fn a_broken_file_leaves_its_key_to_another_format_or_to_the_stock_sound() {
    let package = Package::with("sfx/ui/move.wav", "broken");
    package.add("../base/assets/sfx/ui/move.ogg", ONE_PAGE);
    package.warns("assets/sfx/ui/move.wav: ", &[]);
    assert_eq!(sources(&package), ["sfx/ui/move.ogg"]);

    package.add("sfx/ui/move.mp3", LONG_MP3);
    package.warns("assets/sfx/ui/move.wav: ", &[]);
    assert_eq!(sources(&package), ["sfx/ui/move.mp3"]);
}

#[test]
fn a_key_that_another_name_has_taken_is_a_warning() {
    let package = Package::with("sfx/big hit.ogg", MONO);
    package.add("sfx/big_hit.wav", TONE.wav());
    package.warns("assets/sfx/big_hit.wav: ", &["Sfx::BigHit", "big hit.ogg"]);
}

#[test]
fn loop_points_and_markers_are_named_unless_they_are_at_the_ends() {
    let wav_with = |name, numbers: &[u32]| {
        let body = Vec::from_iter(numbers.iter().flat_map(|number| number.to_le_bytes()));
        riff(&[
            (b"fmt ", &TONE.format()),
            (b"data", &TONE.data()),
            (name, &body),
        ])
    };
    let looped = |start, end| {
        wav_with(
            b"smpl",
            &[0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, start, end, 0, 0],
        )
    };
    let marked = |frame| wav_with(b"cue ", &[1, 1, frame, 0, 0, 0, frame]);
    let id3 = b"ID3\x03\0\0\0\0\0\x18TXXX\0\0\0\x0e\0\0\0LOOPSTART\x00500";
    let marker = b"MARK\0\0\0\x0a\0\x01\0\x01\0\0\0\x64\0\0";
    let aiff = include_bytes!("files/tone.aiff");
    let length = (aiff.len() + marker.len() - 8) as u32;
    let marked_aiff = [b"FORM", &length.to_be_bytes()[..], &aiff[8..], marker].concat();
    for (file, words) in [
        (looped(100, 9599), "loop points"),
        (looped(0, 5000), "loop points"),
        (marked(100), "markers"),
        (marked_aiff, "markers"),
        (
            include_bytes!("files/loop_points.ogg").to_vec(),
            "loop points",
        ),
        ([id3, LONG_MP3].concat(), "loop points"),
    ] {
        let package = Package::with("music/a.wav", file);
        package.warns("assets/music/a.wav: ", &[words]);
        assert_eq!(sources(&package), ["music/a.wav"]);
    }
    for file in [looped(0, 9599), marked(0)] {
        assert_eq!(Package::with("music/a.wav", file).build(), [""; 0]);
    }
}
