//! Rewrites any uncompressed WAV as a plain 16-bit one. hound, which the game decodes with, is not
//! enough here: it misreads padded chunks and 24 bits kept in 32, and refuses 64-bit floats.

use super::audio::Sound;

const PCM: u16 = 1;
const FLOAT: u16 = 3;
/// The real kind then follows the usual fields.
const EXTENSIBLE: u16 = 0xfffe;
/// A program that writes to a pipe cannot go back to fill in a length, and leaves at least this.
const UNKNOWN_LENGTH: usize = 0x7fff_0000;

pub fn convert(file: &[u8]) -> Result<Sound, &'static str> {
    if !file.starts_with(b"RIFF") || file.get(8..12) != Some(b"WAVE") {
        return Err("no WAV header");
    }
    let cut = "it is cut short";
    let (format, data) = (
        chunk(file, b"fmt ").ok_or(cut)?,
        chunk(file, b"data").ok_or(cut)?,
    );
    let word = |at| field(format, at).map(u16::from_le_bytes).ok_or(cut);
    let kind = if word(0)? == EXTENSIBLE {
        word(24)?
    } else {
        word(0)?
    };
    let (channels, rate) = (
        word(2)?,
        field(format, 4).map(u32::from_le_bytes).ok_or(cut)?,
    );
    let width = usize::from(word(12)?.checked_div(channels).ok_or("no channels")?);

    // `level` takes one sample's bytes to -32768.0..32768.0. Unused bits are the low ones.
    let rewrite = |level: fn(&[u8]) -> f64| {
        data.chunks_exact(width)
            .flat_map(|b| (level(b).round() as i16).to_le_bytes())
            .collect()
    };
    let mut samples: Vec<u8> = match (kind, width) {
        (PCM, 1) => rewrite(|b| (f64::from(b[0]) - 128.0) * 256.0),
        (PCM, 2) => data.to_vec(),
        (PCM, 3) => rewrite(|b| f64::from(i32::from_le_bytes([0, b[0], b[1], b[2]])) / 65536.0),
        (PCM, 4) => rewrite(|b| f64::from(i32::from_le_bytes([b[0], b[1], b[2], b[3]])) / 65536.0),
        (FLOAT, 4) => {
            rewrite(|b| f64::from(f32::from_le_bytes([b[0], b[1], b[2], b[3]])) * 32768.0)
        }
        (FLOAT, 8) => rewrite(|b| field(b, 0).map_or(0.0, f64::from_le_bytes) * 32768.0),
        _ => return Err("it is compressed"),
    };
    let frames = samples.len() / 2 / usize::from(channels);
    samples.truncate(frames * 2 * usize::from(channels));

    let bytes = [header(channels.into(), rate, samples.len() as u32), samples].concat();
    Ok(Sound {
        bytes,
        channels,
        rate,
        frames,
    })
}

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
        rest = body.get(length..)?.get(length % 2..)?;
    }
}

fn field<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..)?.first_chunk().copied()
}

fn header(channels: u32, rate: u32, length: u32) -> Vec<u8> {
    let [riff, wave, fmt, data] = [*b"RIFF", *b"WAVE", *b"fmt ", *b"data"].map(u32::from_le_bytes);
    let (kind, frame) = (u32::from(PCM), 2 * channels);
    let format = [
        kind | channels << 16,
        rate,
        rate.saturating_mul(frame),
        frame | 16 << 16,
    ];
    [
        &[riff, 36 + length, wave, fmt, 16],
        &format[..],
        &[data, length],
    ]
    .concat()
    .iter()
    .flat_map(|n| n.to_le_bytes())
    .collect()
}
