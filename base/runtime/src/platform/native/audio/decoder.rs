//! Decodes a clip's file a block at a time. The build has checked it with the same crates.

use super::convert::{Pcm, Result};
use crate::pack::pack;
use std::io::Cursor;
use std::mem;

const BLOCK_FRAMES: usize = 8192;
/// An Ogg file's last packet is padded, so that much is held back until more follows it.
const LONGEST_PACKET: usize = 4096;
/// The first byte of an MP3 that has no tags.
const MP3_SYNC: u8 = 0xff;

/// It is handed each block, and stops the decoding by failing.
pub type Take<'a> = &'a mut dyn FnMut(Pcm) -> Result<()>;

pub fn decode(file: &[u8], take: Take) -> Result<()> {
    // The constants keep each decoder out of a game that has no file for it.
    if pack().has_mp3_clips && file.starts_with(&[MP3_SYNC]) {
        mp3(file, take)
    } else if pack().has_flac_clips && file.starts_with(b"fLaC") {
        flac(file, take)
    } else {
        wav_or_ogg(file, take)
    }
}

/// The reader takes the encoder's silence off both ends, so that a loop has no gap.
pub fn mp3(file: &[u8], take: Take) -> Result<()> {
    let options = nanomp3::Options::default().skip_scan(true);
    let mut reader = nanomp3::SliceReader::<f32>::with_options(file, options);
    let channels = reader.channels().ok_or("it is empty")?.num().into();
    let rate = reader.sample_rate();
    loop {
        let mut samples = vec![0.0; BLOCK_FRAMES * channels];
        let count = reader.read(&mut samples)?;
        if count == 0 {
            return Ok(());
        }
        samples.truncate(count);
        take(Pcm {
            samples,
            channels,
            rate,
        })?;
    }
}

pub fn flac(file: &[u8], take: Take) -> Result<()> {
    let mut reader = claxon::FlacReader::new(file)?;
    let info = reader.streaminfo();
    let full_scale = (1_u32 << (info.bits_per_sample - 1)) as f32;
    let mut blocks = reader.blocks();
    let mut buffer = Vec::new();
    while let Some(block) = blocks.read_next_or_eof(buffer)? {
        let mut samples = Vec::with_capacity(block.len() as usize);
        for frame in 0..block.duration() {
            for channel in 0..block.channels() {
                samples.push(block.sample(channel, frame) as f32 / full_scale);
            }
        }
        take(Pcm {
            samples,
            channels: block.channels() as usize,
            rate: info.sample_rate,
        })?;
        buffer = block.into_buffer();
    }
    Ok(())
}

fn wav_or_ogg(file: &[u8], take: Take) -> Result<()> {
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
