//! Sound files in, the mixer's samples out: the build's conversion, then the game's.
//!
//! The Ogg files are half-scale 440 Hz sines from `oggenc -q6`: 3 s long, and 0.25 s for
//! `one_page`.

use crate::package::Package;
use crate::playback::{MIDDLE, as_played};
use rig::media::{Depth, TONE, Tone, riff, sinad};
use std::fs;

pub const STEREO: &[u8] = include_bytes!("files/48000_stereo.ogg");
pub const MONO: &[u8] = include_bytes!("files/22050_mono.ogg");
pub const ONE_PAGE: &[u8] = include_bytes!("files/one_page.ogg");

/// What the game gets of an effect, which must give no warning.
#[track_caller]
pub fn shipped(name: &str, file: &[u8]) -> Vec<u8> {
    shipped_for(false, &format!("sfx/{name}"), file).1
}

/// The extension and the bytes.
#[track_caller]
pub fn shipped_for(web: bool, path: &str, file: &[u8]) -> (String, Vec<u8>) {
    let package = Package::with(path, file);
    let report = package.report(web);
    assert_eq!([report.errors, report.warnings].concat(), [""; 0]);
    let files = Vec::from_iter(fs::read_dir(package.out().join("audio")).unwrap());
    let [Ok(file)] = &files[..] else {
        panic!("{files:?}");
    };
    let path = file.path();
    let extension = path.extension().unwrap().display().to_string();
    (extension, fs::read(path).unwrap())
}

#[test]
fn numbered_effects_make_a_set_however_the_number_is_written() {
    let package = Package::with("sfx/hit_2.ogg", MONO);
    for name in ["hit_0", "Hit 1", "hit (3)", "hit", "alone_0", "1", "2"] {
        package.add(&format!("sfx/{name}.wav"), TONE.wav());
    }
    let output = package.output();
    let (_, code) = output
        .iter()
        .find(|(path, _)| *path == "values.rs")
        .unwrap();
    let code = String::from_utf8_lossy(code);
    let (_, sets) = code.split_once("static SFX_SETS").unwrap();
    let (sets, _) = sets.split_once("];").unwrap();
    let words = sets.split(['(', ')']);
    let mut members: Vec<_> = words
        .filter_map(|word| word.strip_prefix("Sfx::"))
        .collect();
    members.sort();
    assert_eq!(members, ["Hit0", "Hit1", "Hit2", "Hit3"]);
}

#[test]
fn every_rate_keeps_its_pitch_length_and_clarity() {
    for rate in [
        8_000, 11_025, 16_000, 22_050, 32_000, 44_100, 48_000, 88_200, 96_000, 192_000, 384_000,
    ] {
        for hertz in [440.0, 3_000.0] {
            let samples = as_played(
                &shipped(
                    "a.wav",
                    &Tone {
                        hertz,
                        rate,
                        frames: rate / 5,
                        ..TONE
                    }
                    .wav(),
                ),
                false,
            );
            let sinad = sinad(&samples[MIDDLE], hertz / 10.0);
            println!("{hertz} Hz from {rate} Hz: {sinad:.1} dB");
            assert!(sinad > 80.0 && samples.len() == 8820);
        }
    }
}

#[test]
fn every_depth_keeps_its_level_and_clarity() {
    for depth in [8, 16, 24, 32]
        .map(Depth::Int)
        .into_iter()
        .chain([32, 64].map(Depth::Float))
    {
        let sinad = sinad(
            &as_played(&shipped("a.wav", &Tone { depth, ..TONE }.wav()), false)[MIDDLE],
            44.0,
        );
        println!("{depth:?}: {sinad:.1} dB");
        assert!(
            sinad
                > if matches!(depth, Depth::Int(8)) {
                    40.0
                } else {
                    88.0
                }
        );
    }
}

#[test]
fn what_editors_add_to_a_wav_changes_nothing() {
    let tone = Tone {
        depth: Depth::Int(32),
        ..TONE
    };
    let format = &tone.format()[..];
    let data = &tone.data()[..];
    let clean = shipped("a.wav", &tone.wav());
    let with_data_length = |length: u32| [&tone.wav()[..40], &length.to_le_bytes(), data].concat();
    for (what, file) in [
        (
            "a chunk of odd length",
            riff(&[(b"bext", b"odd"), (b"fmt ", format), (b"data", data)]),
        ),
        (
            "a long fact chunk",
            riff(&[(b"fmt ", format), (b"fact", &[1; 8]), (b"data", data)]),
        ),
        (
            "tags at the end",
            riff(&[(b"fmt ", format), (b"data", data), (b"id3 ", b"title")]),
        ),
        (
            "an empty extension",
            riff(&[(b"fmt ", &[format, &[0, 0]].concat()), (b"data", data)]),
        ),
        (
            "an extensible header",
            riff(&[(b"fmt ", &tone.extensible_format(32)), (b"data", data)]),
        ),
        (
            "24 bits kept in 32",
            riff(&[(b"fmt ", &tone.extensible_format(24)), (b"data", data)]),
        ),
        ("no length, from a pipe", with_data_length(u32::MAX)),
        ("a length of nothing, from a pipe", with_data_length(0)),
        (
            "a length that counts the header in",
            with_data_length(data.len() as u32 + 36),
        ),
        (
            "a wrong length for the whole",
            [b"RIFF\x24\0\0\0", &tone.wav()[8..]].concat(),
        ),
        (
            "an odd chunk with no padding",
            [&tone.wav()[..12], b"note\x01\0\0\0!", &tone.wav()[12..]].concat(),
        ),
        (
            "the samples before their format",
            riff(&[(b"data", data), (b"fmt ", format)]),
        ),
    ] {
        assert!(shipped("a.wav", &file) == clean, "{what}");
    }
}

#[test]
fn float_samples_past_full_scale_clip_and_do_not_wrap() {
    let format = Tone {
        depth: Depth::Float(32),
        rate: 44_100,
        ..TONE
    }
    .format();
    let file = riff(&[
        (b"fmt ", &format),
        (
            b"data",
            &[2.0, -2.0, f32::NAN].map(f32::to_le_bytes).concat(),
        ),
    ]);
    assert_eq!(
        as_played(&shipped("a.wav", &file), false),
        [32767.0 / 32768.0, -1.0, 0.0]
    );
}

#[test]
fn ogg_ships_as_it_is_and_keeps_its_pitch_and_length() {
    for (file, channels, frames) in [
        (STEREO, 2, 132_300),
        (MONO, 1, 132_300),
        (ONE_PAGE, 1, 11_025),
    ] {
        assert!(shipped("a.ogg", file) == file);
        let samples: Vec<_> = as_played(file, false)
            .into_iter()
            .step_by(channels)
            .collect();
        assert_eq!(samples.len(), frames);
        // Vorbis itself leaves this much noise.
        assert!(sinad(&samples[MIDDLE], 44.0) > 35.0);
    }
}

#[test]
fn clips_know_their_length_and_only_music_loops() {
    let package = Package::with(
        "sfx/ui/Blip 2.WAV",
        Tone {
            channels: 2,
            frames: 48_000,
            ..TONE
        }
        .wav(),
    );
    package
        .add("music/theme.ogg", ONE_PAGE)
        .add("dialog/hello.ogg", MONO);
    let clips = package.run(
        r#"for c in [Sfx::UiBlip2.clip(), Music::Theme.clip(), Dialog::Hello.clip()] {
            assert!(&CLIPS[c.index] == c && !c.bytes.is_empty());
            println!("{} {} {}", c.source, c.seconds, c.looped);
        }"#,
    );
    assert_eq!(
        clips,
        [
            "sfx/ui/Blip 2.WAV 1 false",
            "music/theme.ogg 0.25 true",
            "dialog/hello.ogg 3 false"
        ]
    );
}

#[test]
fn the_web_gets_files_named_by_their_content_and_no_sound_in_the_binary() {
    let package = Package::new();
    let name_for = |tone: Tone| {
        package.add("sfx/a.wav", tone.wav());
        package.try_build_for_web().unwrap();
        assert!(
            !fs::read_to_string(package.out().join("keys.rs"))
                .unwrap()
                .contains("/audio/")
        );
        Vec::from_iter(
            package
                .out()
                .join("audio")
                .read_dir()
                .unwrap()
                .map(|file| file.unwrap().file_name()),
        )
    };
    let first = name_for(TONE);
    let second = name_for(Tone {
        hertz: 441.0,
        ..TONE
    });
    assert!(
        first.len() == 1 && second.len() == 1 && first != second,
        "{first:?} {second:?}"
    );
}
