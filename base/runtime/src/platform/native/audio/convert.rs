//! Brings a whole clip to 44.1 kHz, with a cleaner filter than either mixer has. quad-snd garbles
//! the seam of a loop that does not end with one of its buffers, so its loops are also repeated and
//! stretched until they do.

use super::decoder;
use audrey::hound::{SampleFormat, WavSpec, WavWriter};
use resampler::{Attenuation, Latency, ResamplerFir};
use std::{error::Error, io::Cursor};

pub const RATE: u32 = 44_100;
/// The frames that quad-snd mixes at a time.
pub const BUFFER: usize = 4096;
/// Three hundredths of a semitone, too little to hear.
/// A loop under 27 s may be repeated to meet it.
const MAX_STRETCH: f64 = 0.0017;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Decoded sound, mono or stereo.
pub struct Pcm {
    /// One for each channel in turn.
    pub samples: Vec<f32>,
    pub channels: usize,
    pub rate: u32,
}

impl Pcm {
    /// Takes a clip's file. It calls `rest` often, so that the caller can pause the work.
    pub fn decode(file: &[u8], rest: &dyn Fn()) -> Result<Self> {
        let mut whole = Self {
            samples: Vec::new(),
            channels: 1,
            rate: RATE,
        };
        decoder::decode(file, &mut |mut block| {
            rest();
            whole.samples.append(&mut block.samples);
            whole.channels = block.channels;
            whole.rate = block.rate;
            Ok(())
        })?;
        Ok(whole)
    }

    pub fn frames(&self) -> usize {
        self.samples.len() / self.channels
    }

    /// How many frames it has at the mixer's rate.
    pub fn length(&self) -> f64 {
        self.frames() as f64 * f64::from(RATE) / f64::from(self.rate)
    }

    pub fn into_stereo(mut self) -> Self {
        if self.channels == 1 {
            self.samples = self.samples.iter().flat_map(|&one| [one, one]).collect();
            self.channels = 2;
        }
        self
    }

    pub fn for_one_play(self) -> Result<Self> {
        let samples = resample(&self, (self.rate, RATE), self.length() as usize, [&[], &[]])?;
        Ok(self.replaced_by(samples))
    }

    pub fn for_a_loop(mut self) -> Result<Self> {
        let (repeats, length) = fit_loop(self.length());
        if repeats > 1 {
            self.samples = self.samples.repeat(repeats);
        }
        let ratio = (self.frames() as u32, length as u32);
        let samples = resample(&self, ratio, length, [&self.samples, &self.samples])?;
        Ok(self.replaced_by(samples))
    }

    /// For an intro. `next` has as many channels.
    pub fn leading_into(self, next: &Self) -> Result<Self> {
        let length = self.length().ceil() as usize;
        let mut after: &[f32] = &[];
        if next.rate == self.rate {
            after = &next.samples;
        }
        let ratio = (self.frames() as u32, length as u32);
        let samples = resample(&self, ratio, length, [&[], after])?;
        Ok(self.replaced_by(samples))
    }

    pub fn to_wav(&self, rest: &dyn Fn()) -> Result<Vec<u8>> {
        let spec = WavSpec {
            channels: self.channels as u16,
            sample_rate: self.rate,
            bits_per_sample: 32,
            sample_format: SampleFormat::Float,
        };
        let mut wav = Vec::new();
        let mut writer = WavWriter::new(Cursor::new(&mut wav), spec)?;
        for &sample in &self.samples {
            rest();
            writer.write_sample(sample)?;
        }
        writer.finalize()?;
        Ok(wav)
    }

    fn replaced_by(self, resampled: Option<Vec<f32>>) -> Self {
        Self {
            samples: resampled.unwrap_or(self.samples),
            channels: self.channels,
            rate: RATE,
        }
    }
}

/// The fewest repeats of a loop that come close to whole buffers, and those buffers' frames.
pub fn fit_loop(length: f64) -> (usize, usize) {
    let mut repeats = 1;
    loop {
        let buffers = length * repeats as f64 / BUFFER as f64;
        if (buffers.round() / buffers - 1.0).abs() <= MAX_STRETCH {
            return (repeats, buffers.round() as usize * BUFFER);
        }
        repeats += 1;
    }
}

/// It makes `to` frames of every `from`.
pub fn filter(channels: usize, from: u32, to: u32) -> ResamplerFir {
    ResamplerFir::new_from_hz(channels, from, to, Latency::Sample32, Attenuation::Db90)
}

/// Makes `to` frames of every `from`, `length` in all, or `None` if that would change nothing.
/// The filter looks past both ends, where it finds `before` and `after`, and then silence.
fn resample(
    pcm: &Pcm,
    (from, to): (u32, u32),
    length: usize,
    [before, after]: [&[f32]; 2],
) -> Result<Option<Vec<f32>>> {
    if from == to {
        return Ok(None);
    }
    let channels = pcm.channels;
    let mut filter = filter(channels, from, to);
    // Its middle tap is the last of its first half.
    let behind = vec![0.0; (filter.delay() - 1) * channels];
    let ahead = vec![0.0; (filter.delay() + 1) * channels];
    let before = &before[before.len().saturating_sub(behind.len())..];
    let after = &after[..ahead.len().min(after.len())];

    let mut output = vec![0.0; length * channels];
    let mut written = 0;
    let inputs = [
        &behind[before.len()..],
        before,
        &pcm.samples,
        after,
        &ahead[after.len()..],
    ];
    for mut input in inputs {
        loop {
            let (taken, made) = filter.resample(input, &mut output[written..])?;
            if taken == 0 && made == 0 {
                break;
            }
            input = &input[taken..];
            written += made;
        }
    }
    Ok(Some(output))
}
