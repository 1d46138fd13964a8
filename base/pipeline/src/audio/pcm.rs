//! Decoded sound, on its way to a 16-bit WAV.

use super::sound::{PLAYABLE_RATES, Sound, check_length};
use super::wav;
use crate::Result;
use resampler::{Attenuation, Latency, ResamplerFir};

/// What a sound is brought to, if not every browser takes its own rate. The mixers run at it.
const USUAL_RATE: u32 = 44_100;
const FULL_SCALE: f32 = 32768.0;

pub struct Pcm {
    /// Little-endian samples of 16 bits, one for each channel in turn.
    pub bytes: Vec<u8>,
    /// 1 or 2.
    pub channels: usize,
    pub rate: u32,
}

impl Pcm {
    pub fn empty() -> Self {
        Self {
            bytes: Vec::new(),
            channels: 1,
            rate: USUAL_RATE,
        }
    }

    pub fn frames(&self) -> usize {
        self.bytes.len() / (2 * self.channels)
    }

    pub fn truncate(&mut self, frames: usize) {
        self.bytes.truncate(frames * 2 * self.channels);
    }

    /// The first part sets the rate. If any part is in stereo, the whole is.
    pub fn append(&mut self, mut next: Self) -> Result<()> {
        if self.bytes.is_empty() {
            self.rate = next.rate;
        }
        if self.channels != next.channels {
            self.make_stereo();
            next.make_stereo();
        }
        next.resample(self.rate);
        self.bytes.append(&mut next.bytes);
        check_length(self.frames() as u64, self.rate)
    }

    pub fn into_wav(mut self) -> Sound {
        if !PLAYABLE_RATES.contains(&self.rate) {
            self.resample(USUAL_RATE);
        }
        Sound {
            extension: "wav",
            bytes: wav::encode(&self),
            rate: self.rate,
            frames: self.frames(),
        }
    }

    fn make_stereo(&mut self) {
        if self.channels == 1 {
            let (samples, _) = self.bytes.as_chunks::<2>();
            let doubled = samples.iter().flat_map(|&sample| [sample, sample]);
            self.bytes = doubled.flatten().collect();
            self.channels = 2;
        }
    }

    fn resample(&mut self, rate: u32) {
        if rate == self.rate {
            return;
        }
        let (latency, attenuation) = (Latency::Sample32, Attenuation::Db90);
        let mut filter =
            ResamplerFir::new_from_hz(self.channels, self.rate, rate, latency, attenuation);
        // The filter looks past both ends.
        let mut input = vec![0.0; (filter.delay() - 1) * self.channels];
        for &sample in self.bytes.as_chunks().0 {
            input.push(f32::from(i16::from_le_bytes(sample)) / FULL_SCALE);
        }
        input.extend(vec![0.0; (filter.delay() + 1) * self.channels]);

        let frames = self.frames() as u64 * u64::from(rate) / u64::from(self.rate);
        let mut output = vec![0.0; frames as usize * self.channels];
        let (mut read, mut written) = (0, 0);
        while let Ok((taken, made)) = filter.resample(&input[read..], &mut output[written..])
            && taken + made > 0
        {
            read += taken;
            written += made;
        }
        self.bytes = to_16_bits(&output);
        self.rate = rate;
    }
}

/// Samples past full scale are clipped.
pub fn to_16_bits(samples: &[f32]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(2 * samples.len());
    for sample in samples {
        let rounded = (sample * FULL_SCALE).round() as i16;
        bytes.push(rounded as u8);
        bytes.push((rounded >> 8) as u8);
    }
    bytes
}
