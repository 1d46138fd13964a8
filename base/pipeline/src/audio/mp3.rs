//! An MP3 as the web build ships it. Every browser decodes MP3, but they differ in how much of
//! the encoder's silence they leave on, so a tag says what `xtask/web/mp3.js` should keep.

#![cfg(feature = "mp3")]

use super::Sound;

/// `mp3.js` has the same three.
const TAG_OWNER: &[u8] = b"ends\0";
const LANDMARKS_PER_END: usize = 24;
const LANDMARK_SPACING: usize = 16;

/// The frames of `file` under our tag. Its own tags go, as they may hold a cover picture.
/// `None` for the rare kinds of MP3 that not every browser decodes.
pub fn for_browsers(file: &[u8], decoded: &Sound) -> Option<Vec<u8>> {
    let mut shipped = id3_tag(&describe_ends(decoded));
    for frame in nanomp3::frames(file) {
        let is_free_format = frame.bitrate_kbps == 0;
        if frame.layer != 3 || is_free_format {
            return None;
        }
        shipped.extend(frame.data);
    }
    Some(shipped)
}

/// The rate, the length, and some levels near each end, by which the page finds the ends.
fn describe_ends(sound: &Sound) -> Vec<u8> {
    let from_start = (0..LANDMARKS_PER_END).map(|index| index * LANDMARK_SPACING % sound.frames);
    let from_end = from_start.clone().map(|frame| sound.frames - 1 - frame);
    let mut description = TAG_OWNER.to_vec();
    description.extend(sound.rate.to_be_bytes());
    description.extend((sound.frames as u32).to_be_bytes());
    for frame in from_start.chain(from_end) {
        description.extend(mono_level(sound, frame).to_be_bytes());
    }
    description
}

fn mono_level(wav: &Sound, frame: usize) -> i16 {
    let frame_bytes = 2 * usize::from(wav.channels);
    // The samples are the last thing in the file.
    let start = wav.bytes.len() - (wav.frames - frame) * frame_bytes;
    let (sides, _) = wav.bytes[start..start + frame_bytes].as_chunks();
    let levels = sides
        .iter()
        .map(|&side| i32::from(i16::from_le_bytes(side)));
    (levels.sum::<i32>() / i32::from(wav.channels)) as i16
}

/// ID3v2.3, with one private frame. Sizes past 127 would need ID3's own way of writing them.
fn id3_tag(contents: &[u8]) -> Vec<u8> {
    let frame = [b"PRIV\0\0\0", &[contents.len() as u8, 0, 0][..], contents].concat();
    [b"ID3\x03\0\0\0\0\0", &[frame.len() as u8][..], &frame].concat()
}
