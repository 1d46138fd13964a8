//! Sound files as other programs save them, and what the game's decoders make of what ships.
//!
//! Unless a test says otherwise, the files are half-scale 440 Hz sines from sox, ffmpeg, oggenc,
//! lame and flac: 0.2 s long, and 2.5 s at 8 kHz for `long`.

use crate::package::Package;
use crate::playback::{MIDDLE, as_played};
use crate::sounds::{MONO, ONE_PAGE, STEREO, shipped, shipped_for};
use game::platform::convert::{Pcm, Result};
use game::platform::decoder::{self, Take};
use rig::media::{TONE, Tone, riff, sinad};

pub const LONG_MP3: &[u8] = include_bytes!("files/long.mp3");
pub const LONG_FLAC: &[u8] = include_bytes!("files/long.flac");
/// A tenth of a second of 441 Hz.
const SHORT_MP3: &[u8] = include_bytes!("files/tone.mp3");
const END_OF_STREAM: u8 = 4;

type Decoder = fn(&[u8], Take) -> Result<()>;

fn samples_from(decoder: Decoder, file: &[u8]) -> Vec<f32> {
    let mut samples = Vec::new();
    let mut take = |mut block: Pcm| {
        samples.append(&mut block.samples);
        Ok(())
    };
    decoder(file, &mut take).unwrap();
    samples
}

pub fn last_page(ogg: &[u8]) -> usize {
    ogg.windows(4).rposition(|bytes| bytes == b"OggS").unwrap()
}

#[test]
fn each_format_keeps_its_level_pitch_and_length() {
    for (name, file, decibels) in [
        ("a.wav", &include_bytes!("files/ms_adpcm.wav")[..], 25.0),
        ("b.wav", include_bytes!("files/ima_adpcm.wav"), 20.0),
        ("c.wav", include_bytes!("files/a_law.wav"), 35.0),
        ("d.aiff", include_bytes!("files/tone.aiff"), 70.0),
        ("e.oga", include_bytes!("files/flac.oga"), 70.0),
    ] {
        let samples = as_played(&shipped(name, file), false);
        let sinad = sinad(&samples[MIDDLE], 44.0);
        assert!(sinad > decibels, "{name}: {sinad} dB");
        assert_eq!(samples.len(), 8820, "{name}");
    }
}

#[test]
fn a_rate_that_browsers_refuse_is_converted() {
    let tone = Tone {
        rate: 4000,
        frames: 800,
        ..TONE
    };
    let wav = shipped("a.wav", &tone.wav());
    assert_eq!(wav[24..28], 44_100_u32.to_le_bytes());
    let samples = as_played(&wav, false);
    assert!(sinad(&samples[MIDDLE], 44.0) > 70.0 && samples.len() == 8820);
}

#[test]
fn surround_is_mixed_down_to_the_right_sides() {
    // The share of the left or the right in a mix of five that cannot clip, and of one behind.
    let (front, rear) = (0.414_213_6, 0.292_893_2);
    let side = |samples: &[f32], side: usize, share: f32| {
        let samples = samples.iter().skip(side).step_by(2);
        Vec::from_iter(samples.map(|sample| sample / share))
    };

    let wav = Tone {
        channels: 6,
        ..TONE
    }
    .wav();
    let samples = as_played(&shipped("a.wav", &wav), false);
    assert!(side(&samples, 0, 1.0).iter().all(|&sample| sample == 0.0));
    assert!(sinad(&side(&samples, 1, rear)[MIDDLE], 44.0) > 70.0);

    // It has 440 Hz at the front left, 700 Hz at the rear right, and 50 Hz for the subwoofer.
    let ogg = include_bytes!("files/surround.ogg");
    let samples = as_played(&shipped("a.ogg", ogg), false);
    assert!(sinad(&side(&samples, 0, front)[MIDDLE], 44.0) > 30.0);
    assert!(sinad(&side(&samples, 1, rear)[MIDDLE], 70.0) > 30.0);
}

#[test]
fn a_wrong_extension_changes_nothing() {
    for (right, file) in [
        ("a.wav", &TONE.wav()[..]),
        ("a.ogg", MONO),
        ("a.mp3", LONG_MP3),
        ("a.flac", LONG_FLAC),
    ] {
        for wrong in ["a.wav", "a.ogg", "a.mp3"] {
            assert!(
                shipped(wrong, file) == shipped(right, file),
                "{right} as {wrong}"
            );
        }
    }
    let wrapped = riff(&[(b"fmt ", &[0x55, 0, 1, 0]), (b"data", LONG_MP3)]);
    assert!(shipped("a.wav", &wrapped) == LONG_MP3);
}

#[test]
fn an_ogg_that_ends_in_an_empty_packet_plays_to_its_end() {
    let file = include_bytes!("files/empty_last_packet.ogg");
    let package = Package::with("sfx/beep.ogg", file);
    let seconds = package.run(r#"println!("{}", Sfx::Beep.clip().seconds)"#);
    assert_eq!(seconds, ["0.2"]);
    let ogg = shipped("beep.ogg", file);
    assert!(ogg.starts_with(b"OggS"));
    assert_eq!(as_played(&ogg, false).len(), 8820);
}

#[test]
fn an_ogg_with_no_mark_at_its_end_is_given_one() {
    let ogg = shipped("a.ogg", &STEREO[..last_page(STEREO)]);
    assert_eq!(ogg[last_page(&ogg) + 5], END_OF_STREAM);
    let samples = samples_from(decoder::decode, &ogg);
    assert!(samples.len() > 2 * 48_000);
    assert!(samples_from(decoder::decode, STEREO).starts_with(&samples));
}

/// `ffmpeg -ss 1 -c copy` keeps the first second, and gives it places before zero.
#[test]
fn an_ogg_whose_start_was_cut_off_loses_it_to_within_a_packet() {
    let ogg = shipped("a.ogg", include_bytes!("files/cut_start.ogg"));
    let samples = samples_from(decoder::decode, &ogg);
    assert!((44_100..44_100 + 1024).contains(&samples.len()));
    let whole = samples_from(decoder::decode, MONO);
    let mut likely_starts = 22_050 - 1024..=22_050;
    assert!(likely_starts.any(|start| whole[start..].starts_with(&samples[..40_000])));
}

#[test]
fn chained_oggs_play_one_after_another() {
    let twice = as_played(&shipped("a.ogg", &ONE_PAGE.repeat(2)), false);
    assert_eq!(twice.len(), 2 * 11_025);
    assert!(twice[..11_025] == twice[11_025..]);

    // The first is in mono at 22,050 Hz, and the second in stereo at 48,000 Hz.
    let mixed = as_played(&shipped("a.ogg", &[MONO, STEREO].concat()), false);
    let right = Vec::from_iter(mixed.into_iter().skip(1).step_by(2));
    assert_eq!(right.len(), 2 * 132_300);
    for part in right.chunks(132_300) {
        assert!(sinad(&part[MIDDLE], 44.0) > 35.0);
    }
}

#[test]
fn id3_tags_round_any_format_stay_behind() {
    let front = [&b"ID3\x03\0\0\0\0\x01\0"[..], &[0; 128]].concat();
    let back = [&b"TAG"[..], &[b' '; 125]].concat();
    for file in [&TONE.wav()[..], MONO, LONG_MP3, LONG_FLAC] {
        let tagged = [&front, file, &back].concat();
        assert!(shipped("a.ogg", &tagged) == shipped("a.ogg", file));
    }
}

#[test]
fn a_long_mp3_or_flac_ships_compressed_and_plays_with_no_silence_added() {
    let decoders: [Decoder; 2] = [decoder::mp3, decoder::flac];
    let files = [("mp3", LONG_MP3, 20.0), ("flac", LONG_FLAC, 80.0)];
    for (decoder, (extension, file, decibels)) in decoders.into_iter().zip(files) {
        for (web, folder) in [(false, "sfx"), (false, "music"), (true, "music")] {
            let (shipped_as, bytes) = shipped_for(web, &format!("{folder}/a.{extension}"), file);
            assert_eq!(shipped_as, extension);
            assert!(bytes.len().abs_diff(file.len()) < 200);
            let samples = samples_from(decoder, &bytes);
            assert_eq!(samples.len(), 20_000);
            let sinad = sinad(&samples, 1100.0);
            assert!(sinad > decibels, "{extension}: {sinad} dB");
        }
    }
}

#[test]
fn only_a_game_that_ships_an_mp3_or_a_flac_asks_for_its_decoder() {
    let code = r#"println!("{} {}", pack().has_mp3_clips, pack().has_flac_clips)"#;
    let package = Package::with("sfx/a.mp3", SHORT_MP3);
    package.add("sfx/b.flac", include_bytes!("files/tone.flac"));
    assert_eq!(package.run(code), ["false false"]);
    assert_eq!(
        package.add("music/a.mp3", SHORT_MP3).run(code),
        ["true false"]
    );
    assert_eq!(
        package.add("sfx/c.flac", LONG_FLAC).run(code),
        ["true true"]
    );
}

#[test]
fn an_mp3_with_checksums_loses_its_encoders_silence_too() {
    let (_, mp3) = shipped_for(false, "music/a.mp3", include_bytes!("files/checksums.mp3"));
    assert_eq!(samples_from(decoder::mp3, &mp3).len(), 4410);
}

#[test]
fn padding_round_an_mp3_costs_it_nothing() {
    let padded = [&[0; 500], LONG_MP3, &[0; 500]].concat();
    let mp3 = shipped("a.mp3", &padded);
    assert!(samples_from(decoder::mp3, &mp3) == samples_from(decoder::mp3, LONG_MP3));
}

#[test]
fn joined_mp3s_play_past_the_first() {
    let (_, mp3) = shipped_for(false, "music/a.mp3", &SHORT_MP3.repeat(3));
    assert!(samples_from(decoder::mp3, &mp3).len() >= 3 * 4410);
}

#[test]
fn a_flac_from_a_pipe_is_given_its_length() {
    let piped = [&LONG_FLAC[..22], &[0; 4], &LONG_FLAC[26..]].concat();
    assert!(shipped("a.flac", &piped) == shipped("a.flac", LONG_FLAC));
}
