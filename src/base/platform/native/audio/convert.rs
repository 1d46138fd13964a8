//! Turns a clip into the only kind of file that quad-snd plays well. Its own resampler is noisy, so
//! everything becomes 44.1 kHz here; and it garbles the seam of a loop that does not end with one
//! of its buffers, so loops are repeated and stretched until they do.

use audrey::hound::{SampleFormat, WavSpec, WavWriter};
use resampler::{Attenuation, Latency, ResamplerFir};
use std::{error::Error, io::Cursor};

const RATE: u32 = 44_100;
/// The frames that quad-snd mixes at a time.
const BUFFER: usize = 4096;
/// Three hundredths of a semitone, too little to hear.
/// A loop under 27 s may be repeated to meet it.
const MAX_STRETCH: f64 = 0.0017;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Takes a WAV or Ogg Vorbis file and returns a WAV file. It calls `rest` at every sample,
/// so that the caller can pause the work.
pub fn for_mixer(file: &[u8], looped: bool, rest: impl Fn()) -> Result<Vec<u8>> {
    let mut reader = audrey::Reader::new(Cursor::new(file))?;
    let rate = reader.description().sample_rate();
    let channels = reader.description().channel_count() as usize;
    let mut samples: Vec<f32> = Vec::new();
    for sample in reader.samples() {
        rest();
        samples.push(sample?);
    }
    // lewton leaves the encoder's padding on a short file, which would be a gap in a loop.
    if let audrey::Reader::OggVorbis(ogg) = &reader
        && let Some(frames) = ogg.get_last_absgp()
    {
        samples.truncate((frames as usize).saturating_mul(channels));
    }
    let frames = samples.len() / channels;
    // An empty loop would hang the mixer, and more channels would panic it.
    if frames == 0 || channels > 2 || !(8_000..=192_000).contains(&rate) {
        return Err("it must be mono or stereo, from 8 to 192 kHz, and not empty".into());
    }

    let length = frames as f64 * f64::from(RATE) / f64::from(rate);
    let samples = if looped {
        let (repeats, length) = fit_loop(length);
        let ratio = ((frames * repeats) as u32, length as u32);
        resample(samples.repeat(repeats), channels, ratio, length, true)?
    } else {
        resample(samples, channels, (rate, RATE), length as usize, false)?
    };

    let spec = WavSpec {
        channels: channels as u16,
        sample_rate: RATE,
        bits_per_sample: 32,
        sample_format: SampleFormat::Float,
    };
    let mut wav = Vec::new();
    let mut writer = WavWriter::new(Cursor::new(&mut wav), spec)?;
    for sample in samples {
        rest();
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(wav)
}

/// The fewest repeats of a loop that come close to whole buffers, and those buffers' frames.
fn fit_loop(length: f64) -> (usize, usize) {
    let mut repeats = 1;
    loop {
        let buffers = length * repeats as f64 / BUFFER as f64;
        if (buffers.round() / buffers - 1.0).abs() <= MAX_STRETCH {
            return (repeats, buffers.round() as usize * BUFFER);
        }
        repeats += 1;
    }
}

/// Makes `to` frames of every `from`, `length` in all.
fn resample(
    samples: Vec<f32>,
    channels: usize,
    (from, to): (u32, u32),
    length: usize,
    looped: bool,
) -> Result<Vec<f32>> {
    if from == to {
        return Ok(samples);
    }
    let mut filter =
        ResamplerFir::new_from_hz(channels, from, to, Latency::Sample32, Attenuation::Db90);
    // The filter looks past both ends. What it finds there in a loop is the other end.
    let silence = vec![0.0; filter.delay() * channels];
    let input = if looped {
        let head = &samples[..silence.len()];
        let tail = &samples[samples.len() - silence.len()..];
        [tail, &samples, head].concat()
    } else {
        [&silence[..], &samples, &silence].concat()
    };

    let mut output = vec![0.0; length * channels];
    let mut read = 0;
    let mut written = 0;
    loop {
        let (taken, made) = filter.resample(&input[read..], &mut output[written..])?;
        if taken == 0 && made == 0 {
            return Ok(output);
        }
        read += taken;
        written += made;
    }
}
