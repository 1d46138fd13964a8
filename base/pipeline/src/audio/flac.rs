//! FLAC, which ships without its tags, cover picture and padding. The game decodes it with claxon.

use super::decode;
use super::import::Use;
use super::sound::{Sound, check_length, is_playable};
use crate::Result;
use claxon::FlacReader;
use claxon::frame::FrameReader;
use claxon::metadata::StreamInfo;
use std::io::Cursor;

/// The marker, and the first block of metadata, which describes the stream.
const HEADER_BYTES: usize = 42;
/// Where that has the low 32 bits of the number of frames.
const FRAMES_AT: usize = 22;
/// A flag in a block's first byte.
const LAST_BLOCK: u8 = 0x80;

pub fn import(file: &[u8], purpose: Use) -> Result<Sound> {
    if let Some(bare) = without_metadata(file)
        && let Ok(reader) = FlacReader::new(&bare[..])
    {
        let info = reader.streaminfo();
        check_length(info.samples.unwrap_or_default(), info.sample_rate)?;
        if let Some(sound) = for_the_game(&bare, info)
            && !purpose.is_short_effect(sound.frames, sound.rate)
        {
            return Ok(sound);
        }
    }
    Ok(decode::decode(file)?.into_wav())
}

fn without_metadata(file: &[u8]) -> Option<Vec<u8>> {
    let mut bare = file.get(..HEADER_BYTES)?.to_vec();
    bare[4] |= LAST_BLOCK;
    let mut rest = &file[4..];
    loop {
        let (&[flags, high, middle, low], body) = rest.split_first_chunk()?;
        rest = body.get(u32::from_be_bytes([0, high, middle, low]) as usize..)?;
        if flags & LAST_BLOCK != 0 {
            bare.extend_from_slice(rest);
            return Some(bare);
        }
    }
}

/// `None` if claxon or some browser would not play all of it.
fn for_the_game(bare: &[u8], info: StreamInfo) -> Option<Sound> {
    let is_usual_depth = matches!(info.bits_per_sample, 8 | 16 | 24);
    if !is_playable(info.channels, info.sample_rate) || !is_usual_depth {
        return None;
    }
    let mut reader = FrameReader::new(Cursor::new(&bare[HEADER_BYTES..]));
    let mut frames = 0;
    let mut buffer = Vec::new();
    // A tag may follow the last frame. A file that went through a pipe does not state its length.
    while Some(frames) != info.samples
        && let Some(block) = reader.read_next_or_eof(buffer).ok()?
    {
        if block.channels() != info.channels {
            return None;
        }
        frames += u64::from(block.duration());
        check_length(frames, info.sample_rate).ok()?;
        buffer = block.into_buffer();
    }
    if frames < info.samples.unwrap_or_default() {
        return None;
    }
    let end = HEADER_BYTES + reader.into_inner().position() as usize;
    let mut bytes = bare[..end].to_vec();
    bytes[FRAMES_AT..][..4].copy_from_slice(&(frames as u32).to_be_bytes());
    Some(Sound {
        extension: "flac",
        bytes,
        rate: info.sample_rate,
        frames: frames as usize,
    })
}
