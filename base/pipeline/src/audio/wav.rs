//! The chunks of a WAV file. Programs get their lengths and their lesser fields wrong in ways that
//! players pass over and symphonia does not, so it is given a tidy copy.

use super::decode;
use super::pcm::Pcm;
use super::sound::{check_length, cut_short, is_playable, unreadable};
use crate::Result;
use crate::report::CURE_FOR_A_CUT_FILE;

const PCM: u16 = 1;
const MICROSOFT_ADPCM: u16 = 2;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const IMA_ADPCM: u16 = 0x11;
const MP3: u16 = 0x55;
const EXTENSIBLE: u16 = 0xfffe;

/// Where the `fmt ` chunk has its fields.
const CHANNELS_AT: usize = 2;
const RATE_AT: usize = 4;
const BLOCK_BYTES_AT: usize = 12;
const BITS_AT: usize = 14;
const EXTENSION_AT: usize = 16;
const VALID_BITS_AT: usize = 18;

/// A program that writes to a pipe cannot go back to fill in a length, and leaves 0 or at least this.
const UNKNOWN_LENGTH: usize = 0x7fff_0000;

pub struct Chunk<'a> {
    /// What its header says.
    length: usize,
    /// From its body to the end of the file.
    rest: &'a [u8],
}

impl<'a> Chunk<'a> {
    /// The first with this name. An AIFF file has chunks too, with big-endian lengths.
    pub fn find(file: &'a [u8], name: &[u8; 4]) -> Option<Self> {
        let is_aiff = file.starts_with(b"FORM");
        let mut rest = file.get(12..)?;
        loop {
            let length = number(rest, 4)?;
            let length = if is_aiff { length.swap_bytes() } else { length } as usize;
            if rest.starts_with(name) {
                let rest = &rest[8..];
                return Some(Self { length, rest });
            }
            rest = rest[8..].get(length..)?;
            // A byte of padding follows an odd length, unless the writer forgot it.
            if length % 2 == 1 && !rest.first()?.is_ascii_alphabetic() {
                rest = &rest[1..];
            }
        }
    }

    pub fn body(&self) -> &'a [u8] {
        self.rest.get(..self.length).unwrap_or(self.rest)
    }
}

pub fn decode(file: &[u8], warnings: &mut Vec<String>) -> Result<Pcm> {
    let format = Chunk::find(file, b"fmt ").ok_or_else(cut_short)?.body();
    let data = Chunk::find(file, b"data").ok_or_else(cut_short)?;
    let kind = word(format, 0).ok_or_else(cut_short)?;
    let format = tidy_format(format, kind).ok_or_else(|| unreadable("its header is damaged"))?;
    let samples = samples_of(file, &data, warnings);
    if let Some(sound) = as_it_is(&format, samples) {
        check_length(sound.frames() as u64, sound.rate)?;
        return Ok(sound);
    }
    match kind {
        MICROSOFT_ADPCM | IMA_ADPCM => decode_adpcm(file, &format, samples),
        _ => decode::decode(&riff(&format, samples)),
    }
}

/// symphonia takes only whole blocks. The `fact` chunk says where the sound ends in the last.
fn decode_adpcm(file: &[u8], format: &[u8], samples: &[u8]) -> Result<Pcm> {
    let block_bytes = usize::from(word(format, BLOCK_BYTES_AT).unwrap_or(0).max(1));
    let mut blocks = samples.to_vec();
    blocks.resize(samples.len().next_multiple_of(block_bytes), 0);
    let mut sound = decode::decode(&riff(format, &blocks))?;
    let frames_per_block = sound.frames() * block_bytes / blocks.len().max(1);
    let padding = (blocks.len() - samples.len()) * 2 / sound.channels;
    sound.truncate(sound.frames().saturating_sub(padding));
    let fact = Chunk::find(file, b"fact").and_then(|fact| number(fact.body(), 0));
    if let Some(frames @ 1..) = fact.map(|frames| frames as usize)
        && frames + frames_per_block > sound.frames()
    {
        sound.truncate(frames);
    }
    Ok(sound)
}

/// The frames of an MP3 that has been given a WAV's header.
pub fn mp3_inside(file: &[u8]) -> Option<&[u8]> {
    if !file.starts_with(b"RIFF") || word(Chunk::find(file, b"fmt ")?.body(), 0)? != MP3 {
        return None;
    }
    Some(Chunk::find(file, b"data")?.body())
}

/// A plain 16-bit file.
pub fn encode(sound: &Pcm) -> Vec<u8> {
    const BITS: u16 = 16;
    let channels = sound.channels as u16;
    let bytes_per_frame = 2 * channels;
    let mut format = Vec::new();
    format.extend(PCM.to_le_bytes());
    format.extend(channels.to_le_bytes());
    format.extend(sound.rate.to_le_bytes());
    format.extend((sound.rate * u32::from(bytes_per_frame)).to_le_bytes());
    format.extend(bytes_per_frame.to_le_bytes());
    format.extend(BITS.to_le_bytes());
    riff(&format, &sound.bytes)
}

/// Most files are already what ships, and a build script is too slow to decode them for nothing.
fn as_it_is(format: &[u8], samples: &[u8]) -> Option<Pcm> {
    let channels = word(format, CHANNELS_AT)?;
    let rate = number(format, RATE_AT)?;
    let is_16_bit = word(format, 0)? == PCM && word(format, BITS_AT)? == 16;
    if !is_16_bit || !is_playable(channels.into(), rate) {
        return None;
    }
    let mut sound = Pcm {
        bytes: samples.to_vec(),
        channels: channels.into(),
        rate,
    };
    sound.truncate(sound.frames());
    Some(sound)
}

fn samples_of<'a>(file: &[u8], data: &Chunk<'a>, warnings: &mut Vec<String>) -> &'a [u8] {
    let Chunk { mut length, rest } = *data;
    // An RF64 file keeps its lengths apart.
    if let Some(lengths) = Chunk::find(file, b"ds64") {
        length = number(lengths.body(), 8).unwrap_or_default() as usize;
    }
    let is_in_a_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b' ';
    let is_at_a_chunk = rest.iter().take(4).all(is_in_a_name);
    if length >= UNKNOWN_LENGTH || (length == 0 && !is_at_a_chunk) {
        return rest;
    }
    // Some programs count the header in.
    if length > file.len() {
        warnings.push(format!(
            "has only {}% of the sound that its header gives; {CURE_FOR_A_CUT_FILE}",
            rest.len() as u64 * 100 / length as u64
        ));
    }
    rest.get(..length).unwrap_or(rest)
}

/// Where a sample has fewer bits than its bytes hold, they are the high ones, so all may be read.
fn tidy_format(format: &[u8], kind: u16) -> Option<Vec<u8>> {
    let channels = word(format, CHANNELS_AT)?;
    let sample_bytes = word(format, BLOCK_BYTES_AT)?.checked_div(channels)?;
    let sample_bytes = sample_bytes.max(word(format, BITS_AT)?.div_ceil(8));
    let bits = sample_bytes.saturating_mul(8).to_le_bytes();
    let mut tidy = format.to_vec();
    match kind {
        PCM | FLOAT | A_LAW | MU_LAW => {
            tidy[BITS_AT..EXTENSION_AT].copy_from_slice(&bits);
            tidy.truncate(EXTENSION_AT);
            tidy.extend([0, 0]);
        }
        EXTENSIBLE => {
            tidy[BITS_AT..EXTENSION_AT].copy_from_slice(&bits);
            let valid_bits = tidy.get_mut(VALID_BITS_AT..VALID_BITS_AT + 2)?;
            valid_bits.copy_from_slice(&bits);
        }
        _ => {}
    }
    Some(tidy)
}

fn riff(format: &[u8], samples: &[u8]) -> Vec<u8> {
    let length_of = |bytes: usize| (bytes as u32).to_le_bytes();
    // All that follows it: "WAVE", and two chunks with their headers.
    let length = 4 + 8 + format.len() + 8 + samples.len();
    let mut file = [*b"RIFF", length_of(length), *b"WAVE"].concat();
    for (name, body) in [(b"fmt ", format), (b"data", samples)] {
        file.extend(name);
        file.extend(length_of(body.len()));
        file.extend_from_slice(body);
    }
    file
}

pub fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

pub fn number(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}
