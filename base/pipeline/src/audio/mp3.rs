//! MP3, which ships without its tags, as they may hold a cover picture. The game decodes it with
//! nanomp3, and so does this. symphonia would refuse a free-format file.

use super::import::Use;
use super::mp3_tag;
use super::pcm::Pcm;
use super::sound::{Sound, check_length, cut_short, unreadable};
use crate::Result;
use nanomp3::{Frame, SliceReader, VbrTag};

/// A flag in the second byte of a frame.
const NO_CHECKSUM: u8 = 1;

pub fn import(file: &[u8], purpose: Use) -> Result<Sound> {
    let file = nanomp3::strip_tags(file);
    let Some(first) = nanomp3::frames(file).next() else {
        return Err(unreadable("it is not WAV, AIFF, Ogg, MP3 or FLAC"));
    };
    let frames = frames_of(&file[first.offset..], &first);
    check_length((frames.len() * first.samples) as u64, first.sample_rate)?;
    let is_free_format = first.bitrate_kbps == 0;
    if is_free_format {
        return Ok(decode(file)?.into_wav());
    }

    let mut bytes = frames.concat();
    mend_header(&mut bytes, &first, frames.len());
    let is_regular = frames.iter().all(|frame| is_like(frame, &first));
    let (ends, length) = match is_regular.then(|| decode_ends(&bytes)).flatten() {
        Some(ends_and_length) => ends_and_length,
        None => {
            let whole = decode(&bytes)?;
            let length = whole.frames();
            (whole, length)
        }
    };
    let is_kept = if purpose.web {
        // Not every browser decodes the other two.
        first.layer == 3
    } else {
        !purpose.is_short_effect(length, ends.rate)
    };
    if !is_kept || length == 0 {
        return Ok(decode(&bytes)?.into_wav());
    }
    if purpose.web {
        bytes = [mp3_tag::of(&ends, length), bytes].concat();
    }
    Ok(Sound {
        extension: "mp3",
        bytes,
        rate: ends.rate,
        frames: length,
    })
}

/// Whether it is a whole frame of layer III, with the rate and the channels of `first`.
fn is_like(frame: &[u8], first: &Frame) -> bool {
    let is_mono = |frame: &[u8]| frame[3] >> 6 == 0b11;
    length_of(frame, first) == Some(frame.len()) && is_mono(frame) == is_mono(first.data)
}

/// Without whatever is between them or after them, at which a decoder would stop.
fn frames_of<'a>(mut rest: &'a [u8], first: &Frame) -> Vec<&'a [u8]> {
    let mut frames = Vec::new();
    loop {
        // nanomp3 trusts a frame only if ten more follow, and so would miss those before a gap.
        if let Some((frame, after)) = length_of(rest, first).and_then(|n| rest.split_at_checked(n))
        {
            frames.push(frame);
            rest = after;
        } else if let Some(frame) = nanomp3::frames(rest).next() {
            frames.push(frame.data);
            rest = &rest[frame.offset + frame.data.len()..];
        } else {
            return frames;
        }
    }
}

/// Of the frame that `bytes` start with, if it is in layer III and of the same kind as `first`.
fn length_of(bytes: &[u8], first: &Frame) -> Option<usize> {
    const MPEG_1_KBPS: [usize; 14] = [
        32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320,
    ];
    const MPEG_2_KBPS: [usize; 14] = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
    const RATE_BITS: u8 = 0b1100;
    let &[0xff, kind, rates, ..] = bytes else {
        return None;
    };
    let is_alike =
        (kind ^ first.data[1]) & !NO_CHECKSUM == 0 && (rates ^ first.data[2]) & RATE_BITS == 0;
    if first.layer != 3 || !is_alike {
        return None;
    }
    let table = if first.samples == 1152 {
        MPEG_1_KBPS
    } else {
        MPEG_2_KBPS
    };
    let kbps = table.get(usize::from(rates >> 4).checked_sub(1)?)?;
    let padding = usize::from(rates >> 1 & 1);
    Some(first.samples / 8 * kbps * 1000 / first.sample_rate as usize + padding)
}

/// The first frame may hold no sound, but the number of frames and the encoder's silence.
fn mend_header(file: &mut Vec<u8>, first: &Frame, frames: usize) {
    // LAME puts those in one place with or without a checksum. nanomp3 finds them only without.
    let mut header = first.data.to_vec();
    header[1] |= NO_CHECKSUM;
    let Some(counted) = VbrTag::parse(&header).and_then(|header| header.frames) else {
        return;
    };
    if frames > counted as usize + 2 {
        // Files have been joined, and decoders would stop at the end of the first.
        file.drain(..header.len());
    } else {
        file[..header.len()].copy_from_slice(&header);
    }
}

/// Its start and its end, joined, and its whole length. To decode the rest would take seconds at
/// each edit, and regular frames always play. `None` if it is not as long as it says.
fn decode_ends(file: &[u8]) -> Option<(Pcm, usize)> {
    let mut reader = SliceReader::<i16>::new(file);
    let channels = usize::from(reader.channels()?.num());
    let length = reader.total_samples()?;
    let mut start = vec![0; mp3_tag::FRAMES_AT_AN_END * channels];
    let wanted = start.len();
    // Longer, so that a sound which goes on shows.
    let mut end = vec![0; wanted + channels];
    let from_start = reader.read(&mut start).ok()?;
    let near_the_end = length.checked_sub(mp3_tag::FRAMES_AT_AN_END as u64)?;
    reader.seek(near_the_end).ok()?;
    let from_end = reader.read(&mut end).ok()?;
    if [from_start, from_end] != [wanted; 2] {
        return None;
    }
    let samples = start.iter().chain(&end[..wanted]);
    let ends = Pcm {
        bytes: samples.flat_map(|sample| sample.to_le_bytes()).collect(),
        channels,
        rate: reader.sample_rate(),
    };
    Some((ends, length as usize))
}

/// The encoder's own silence is taken off, so that a loop has no gap.
fn decode(file: &[u8]) -> Result<Pcm> {
    let mut reader = SliceReader::<i16>::new(file);
    let promised = reader.total_samples().unwrap_or_default();
    let mut sound = Pcm {
        bytes: Vec::new(),
        channels: reader.channels().ok_or_else(cut_short)?.num().into(),
        rate: reader.sample_rate(),
    };
    while let Some(samples) = reader.read_frame().map_err(unreadable)? {
        for sample in samples {
            sound.bytes.extend_from_slice(&sample.to_le_bytes());
        }
    }
    if (sound.frames() as u64) < promised {
        return Err(cut_short());
    }
    Ok(sound)
}
