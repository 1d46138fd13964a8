//! MP3 and FLAC, decoded to 16-bit WAV, so that the game needs no decoder for either.

#![cfg(any(feature = "mp3", feature = "flac"))]

use super::{Sound, wav};
use std::error::Error;

/// Half an hour of stereo at 48 kHz.
const MOST_SAMPLES: u64 = 30 * 60 * 48_000 * 2;
const TOO_LONG: &str = "it is over the limit of 30 minutes";
/// More than an MP3's header can ask to have taken off its ends.
#[cfg(feature = "mp3")]
const MOST_SILENT_FRAMES: usize = 10_000;

/// The encoder's own silence is taken off, so that a loop has no gap.
#[cfg(feature = "mp3")]
pub fn mp3(file: &[u8]) -> Result<Sound, Box<dyn Error>> {
    let mut reader = nanomp3::SliceReader::<i16>::new(file);
    let promised = reader.total_samples().unwrap_or_default();
    let channels = reader.channels().ok_or("no MP3 frames")?.num();
    if promised * u64::from(channels) > MOST_SAMPLES {
        return Err(TOO_LONG.into());
    }
    let mut bytes = Vec::new();
    let mut samples = [0; 4096];
    while let count @ 1.. = reader.read(&mut samples)? {
        bytes.extend(
            samples[..count]
                .iter()
                .flat_map(|sample| sample.to_le_bytes()),
        );
    }
    let sound = wav::of_samples(bytes, channels.into(), reader.sample_rate());
    if (sound.frames as u64) < promised {
        return Err("it is cut short".into());
    }
    // The reader stops where the first header says, and would drop the rest without a word.
    let present: usize = nanomp3::frames(file).map(|frame| frame.samples).sum();
    if present > sound.frames + MOST_SILENT_FRAMES {
        return Err("it is several files joined".into());
    }
    Ok(sound)
}

#[cfg(feature = "flac")]
pub fn flac(file: &[u8]) -> Result<Sound, Box<dyn Error>> {
    let mut reader = claxon::FlacReader::new(file)?;
    let info = reader.streaminfo();
    let promised = info.samples.unwrap_or_default();
    let mut bytes = Vec::new();
    for sample in reader.samples() {
        if (promised * u64::from(info.channels)).max(bytes.len() as u64 / 2) > MOST_SAMPLES {
            return Err(TOO_LONG.into());
        }
        let high_bits = (sample? << (32 - info.bits_per_sample) >> 16) as i16;
        bytes.extend_from_slice(&high_bits.to_le_bytes());
    }
    let sound = wav::of_samples(bytes, info.channels as u16, info.sample_rate);
    if (sound.frames as u64) < promised {
        return Err("it is cut short".into());
    }
    Ok(sound)
}
