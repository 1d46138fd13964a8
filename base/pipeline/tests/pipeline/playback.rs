//! What the native back end does to a clip before quad-snd sees it.

use audrey::hound::WavReader;
use game::platform::convert::{self, BUFFER, Pcm};
use rig::media::{Depth, TONE, Tone, sinad};

/// A tenth of a second, clear of the abrupt start and end.
pub const MIDDLE: std::ops::Range<usize> = 2205..6615;

fn decode(file: &[u8]) -> convert::Result<Pcm> {
    Pcm::decode(file, &|| ())
}

/// The samples that the mixer plays for a WAV or Ogg Vorbis file.
pub fn as_played(file: &[u8], looped: bool) -> Vec<f32> {
    let pcm = convert::Pcm::decode(file, &|| ()).unwrap();
    let converted = if looped {
        pcm.for_a_loop()
    } else {
        pcm.for_one_play()
    };
    let wav = converted.unwrap().to_wav(&|| ()).unwrap();
    let reader = WavReader::new(&wav[..]).unwrap();
    assert_eq!(reader.spec().sample_rate, 44_100);
    reader.into_samples().map(Result::unwrap).collect()
}

#[test]
fn what_is_too_high_for_the_new_rate_is_removed_and_not_folded_down() {
    let samples = as_played(
        &Tone {
            hertz: 30_000.0,
            rate: 96_000,
            frames: 19_200,
            ..TONE
        }
        .wav(),
        false,
    );
    assert!(samples[MIDDLE].iter().all(|sample| sample.abs() < 0.0001));
}

#[test]
fn stereo_channels_stay_apart() {
    let samples = as_played(
        &Tone {
            channels: 2,
            ..TONE
        }
        .wav(),
        false,
    );
    let (left, right): (Vec<_>, Vec<_>) =
        samples.chunks(2).map(|frame| (frame[0], frame[1])).unzip();
    assert!(left.iter().all(|&sample| sample == 0.0));
    assert!(sinad(&right[MIDDLE], 44.0) > 80.0);
}

#[test]
fn a_loop_of_any_length_fills_whole_buffers_in_tune_and_has_no_seam() {
    for (rate, frames, cycles) in [
        (44_100, 100, 1),
        (48_000, 4801, 44),
        (22_050, 30_011, 600),
        (44_100, 8192, 80),
    ] {
        let hertz = f64::from(cycles * rate) / f64::from(frames);
        let samples = as_played(
            &Tone {
                hertz,
                rate,
                frames,
                channels: 1,
                depth: Depth::Int(24),
            }
            .wav(),
            true,
        );
        assert_eq!(samples.len() % BUFFER, 0);
        let in_tune = hertz * samples.len() as f64 / 44_100.0;
        // Whole cycles with nothing else, right to both ends, leave no room for a seam.
        let whole = (in_tune / f64::from(cycles)).round() * f64::from(cycles);
        assert!(
            sinad(&samples, whole) > 90.0,
            "{frames} frames at {rate} Hz"
        );
        let cents = 1200.0 * (whole / in_tune).log2();
        assert!(cents.abs() < 3.0, "{cents} cents");
    }
}

#[test]
fn an_intro_at_another_rate_is_clean_right_up_to_its_loop() {
    let file = Tone {
        hertz: 480.0,
        rate: 48_000,
        frames: 9600,
        ..TONE
    }
    .wav();
    let [intro, next] = [&file; 2].map(|file| decode(file).unwrap().into_stereo());
    let intro = intro.leading_into(&next).unwrap();
    let left: Vec<_> = intro.samples.into_iter().step_by(2).collect();
    assert_eq!(left.len(), 8820);
    assert!(sinad(&left[4410..], 48.0) > 80.0);
}

#[test]
fn a_single_frame_plays_and_loops() {
    assert_eq!(
        as_played(
            &Tone {
                rate: 8_000,
                frames: 1,
                ..TONE
            }
            .wav(),
            true
        )
        .len()
            % BUFFER,
        0
    );
    let shortest = Tone {
        rate: 192_000,
        frames: 1,
        ..TONE
    }
    .wav();
    assert_eq!(as_played(&shortest, true).len() % BUFFER, 0);
    assert!(as_played(&shortest, false).len() <= 1);
}

#[test]
fn what_would_panic_or_hang_the_mixer_is_refused() {
    for file in [
        &TONE.wav()[..500],
        b"",
        &Tone { frames: 0, ..TONE }.wav(),
        &Tone {
            channels: 6,
            ..TONE
        }
        .wav(),
    ] {
        assert!(decode(file).is_err());
    }
}
