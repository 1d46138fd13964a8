//! Decodes a WAV or Ogg Vorbis file a block at a time.

use super::convert::{Pcm, Result};
use std::io::Cursor;
use std::mem;

const BLOCK_FRAMES: usize = 8192;
/// An Ogg file's last packet is padded, so that much is held back until more follows it.
const LONGEST_PACKET: usize = 4096;

/// Hands each block to `take`, and stops if that fails.
pub fn decode(file: &[u8], take: &mut dyn FnMut(Pcm) -> Result<()>) -> Result<()> {
    let mut reader = audrey::Reader::new(Cursor::new(file))?;
    let rate = reader.description().sample_rate();
    let channels = reader.description().channel_count() as usize;
    if !(1..=2).contains(&channels) || !(8_000..=192_000).contains(&rate) {
        return Err("it must be mono or stereo, from 8 to 192 kHz".into());
    }
    let block_of = |samples| Pcm {
        samples,
        channels,
        rate,
    };

    let mut samples: Vec<f32> = Vec::new();
    let mut frames_taken = 0;
    for sample in reader.samples() {
        samples.push(sample?);
        if samples.len() > (BLOCK_FRAMES + LONGEST_PACKET) * channels {
            let held_back = samples.split_off(BLOCK_FRAMES * channels);
            take(block_of(mem::replace(&mut samples, held_back)))?;
            frames_taken += BLOCK_FRAMES;
        }
    }
    // lewton leaves the padding on a short file, which would be a gap in a loop.
    if let audrey::Reader::OggVorbis(ogg) = &reader
        && let Some(frames) = ogg.get_last_absgp()
    {
        let frames_left = (frames as usize).saturating_sub(frames_taken);
        samples.truncate(frames_left.saturating_mul(channels));
    }
    // An empty loop would never end.
    if frames_taken == 0 && samples.len() < channels {
        return Err("it is empty".into());
    }
    take(block_of(samples))
}
