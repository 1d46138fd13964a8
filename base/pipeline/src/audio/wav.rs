//! Rewrites any uncompressed WAV as a plain 16-bit one. hound, which the game decodes with, is not
//! enough here: it misreads padded chunks and 24 bits kept in 32, and refuses 64-bit floats.
//! symphonia 0.6 panics on some damaged headers, and refuses a `fact` chunk of another length.

use super::Sound;

const PCM: u16 = 1;
const FLOAT: u16 = 3;
/// The real kind then follows the usual fields.
const EXTENSIBLE: u16 = 0xfffe;
/// A program that writes to a pipe cannot go back to fill in a length, and leaves at least this.
const UNKNOWN_LENGTH: usize = 0x7fff_0000;

const CUT_SHORT: &str = "it is cut short";

/// What the `fmt ` chunk says.
struct Format {
    kind: u16,
    channels: u16,
    rate: u32,
    bytes_per_frame: u16,
}

pub fn convert(file: &[u8]) -> Result<Sound, &'static str> {
    if !file.starts_with(b"RIFF") || file.get(8..12) != Some(b"WAVE") {
        return Err("no WAV header");
    }
    let format = chunk(file, b"fmt ")
        .and_then(read_format)
        .ok_or(CUT_SHORT)?;
    let data = chunk(file, b"data").ok_or(CUT_SHORT)?;
    let Format { channels, rate, .. } = format;
    if channels == 0 {
        return Err("no channels");
    }

    let samples = match (format.kind, format.bytes_per_frame / channels) {
        (PCM, 1) => to_16_bits(data, |[byte]| (f64::from(byte) - 128.0) / 128.0),
        (PCM, 2) => data.to_vec(),
        (PCM, 3) => to_16_bits(data, |[low, middle, high]| level([0, low, middle, high])),
        (PCM, 4) => to_16_bits(data, level),
        (FLOAT, 4) => to_16_bits(data, |bytes| f32::from_le_bytes(bytes).into()),
        (FLOAT, 8) => to_16_bits(data, f64::from_le_bytes),
        _ => return Err("it is compressed"),
    };
    Ok(of_samples(samples, channels, rate))
}

/// `samples` are 16-bit and little-endian, one for each channel in turn.
pub fn of_samples(mut samples: Vec<u8>, channels: u16, rate: u32) -> Sound {
    let bytes_per_frame = 2 * usize::from(channels);
    let frames = samples.len() / bytes_per_frame;
    samples.truncate(frames * bytes_per_frame);

    let bytes = [header(channels, rate, samples.len() as u32), samples].concat();
    Sound {
        bytes,
        channels,
        rate,
        frames,
    }
}

fn read_format(chunk: &[u8]) -> Option<Format> {
    let word = |at| field(chunk, at).map(u16::from_le_bytes);
    let kind = match word(0)? {
        EXTENSIBLE => word(24)?,
        kind => kind,
    };
    Some(Format {
        kind,
        channels: word(2)?,
        rate: u32::from_le_bytes(field(chunk, 4)?),
        bytes_per_frame: word(12)?,
    })
}

/// `level` turns one sample's bytes into a number from -1 to 1.
fn to_16_bits<const N: usize>(data: &[u8], level: impl Fn([u8; N]) -> f64) -> Vec<u8> {
    let (samples, _) = data.as_chunks();
    samples
        .iter()
        .map(|&sample| (level(sample) * 32768.0).round() as i16)
        .flat_map(i16::to_le_bytes)
        .collect()
}

/// A 32-bit sample, from -1 to 1. Where a file uses fewer bits, they are the high ones.
fn level(sample: [u8; 4]) -> f64 {
    f64::from(i32::from_le_bytes(sample)) / -f64::from(i32::MIN)
}

/// The body of the first chunk with this name.
fn chunk<'a>(file: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = &file[12..];
    loop {
        let length = u32::from_le_bytes(field(rest, 4)?) as usize;
        let body = &rest[8..];
        if rest.starts_with(name) {
            return if length >= UNKNOWN_LENGTH {
                Some(body)
            } else {
                body.get(..length)
            };
        }
        // A chunk of odd length is followed by a byte of padding.
        rest = body.get(length..)?.get(length % 2..)?;
    }
}

fn field<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..)?.first_chunk().copied()
}

/// All that comes before `length` bytes of 16-bit samples.
fn header(channels: u16, rate: u32, length: u32) -> Vec<u8> {
    const FORMAT_LENGTH: u32 = 16;
    const BITS: u16 = 16;
    let bytes_per_frame = channels.saturating_mul(2);
    let bytes_per_second = rate.saturating_mul(bytes_per_frame.into());

    let mut header = Vec::new();
    header.extend(b"RIFF");
    // The length of all that follows: the rest of this header, and the samples.
    header.extend((36 + length).to_le_bytes());
    header.extend(b"WAVE");
    header.extend(b"fmt ");
    header.extend(FORMAT_LENGTH.to_le_bytes());
    header.extend(PCM.to_le_bytes());
    header.extend(channels.to_le_bytes());
    header.extend(rate.to_le_bytes());
    header.extend(bytes_per_second.to_le_bytes());
    header.extend(bytes_per_frame.to_le_bytes());
    header.extend(BITS.to_le_bytes());
    header.extend(b"data");
    header.extend(length.to_le_bytes());
    header
}
