//! The tag on an MP3 that the web build ships. Browsers differ in how much of the encoder's
//! silence they leave on, so it says what `xtask/web/mp3.js` should keep.

use super::pcm::Pcm;

/// `mp3.js` has the same three.
const TAG_OWNER: &[u8] = b"ends\0";
const LANDMARKS_PER_END: usize = 24;
const LANDMARK_SPACING: usize = 16;
pub const FRAMES_AT_AN_END: usize = LANDMARKS_PER_END * LANDMARK_SPACING;

/// `ends` may lack the middle of the sound, which has `length` frames in all.
pub fn of(ends: &Pcm, length: usize) -> Vec<u8> {
    id3_tag(&describe_ends(ends, length))
}

/// The rate, the length, and some levels near each end, by which the page finds the ends.
fn describe_ends(sound: &Pcm, length: usize) -> Vec<u8> {
    let frames = sound.frames();
    let from_start = (0..LANDMARKS_PER_END).map(|index| index * LANDMARK_SPACING % frames);
    let from_end = from_start.clone().map(|frame| frames - 1 - frame);
    let mut description = TAG_OWNER.to_vec();
    description.extend(sound.rate.to_be_bytes());
    description.extend((length as u32).to_be_bytes());
    for frame in from_start.chain(from_end) {
        description.extend(mono_level(sound, frame).to_be_bytes());
    }
    description
}

fn mono_level(sound: &Pcm, frame: usize) -> i16 {
    let frame_bytes = 2 * sound.channels;
    let (sides, _) = sound.bytes[frame * frame_bytes..][..frame_bytes].as_chunks();
    let levels = sides
        .iter()
        .map(|&side| i32::from(i16::from_le_bytes(side)));
    (levels.sum::<i32>() / sound.channels as i32) as i16
}

/// ID3v2.3, with one private frame. Sizes past 127 would need ID3's own way of writing them.
fn id3_tag(contents: &[u8]) -> Vec<u8> {
    let frame = [b"PRIV\0\0\0", &[contents.len() as u8, 0, 0][..], contents].concat();
    [b"ID3\x03\0\0\0\0\0", &[frame.len() as u8][..], &frame].concat()
}
