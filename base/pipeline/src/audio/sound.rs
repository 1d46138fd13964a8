//! A sound as it ships, and its limits. Errors about a sound have a cause and a cure, and the
//! caller adds the file.

use crate::Result;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// The rates that every browser decodes.
pub const PLAYABLE_RATES: RangeInclusive<u32> = 8_000..=192_000;
/// Any other rate is a damaged header.
const LIKELY_RATES: RangeInclusive<u32> = 1_000..=768_000;
const MOST_MINUTES: u64 = 30;

pub struct Sound {
    pub extension: &'static str,
    pub bytes: Vec<u8>,
    pub rate: u32,
    pub frames: usize,
}

/// Whether every platform plays it as it is.
pub fn is_playable(channels: u32, rate: u32) -> bool {
    (1..=2).contains(&channels) && PLAYABLE_RATES.contains(&rate)
}

pub fn check_rate(rate: u32) -> Result<()> {
    if !LIKELY_RATES.contains(&rate) {
        return Err(format!("is at {rate} Hz; export it at 44100 Hz"));
    }
    Ok(())
}

pub fn check_length(frames: u64, rate: u32) -> Result<()> {
    if frames > MOST_MINUTES * 60 * u64::from(rate) {
        return Err(format!(
            "over the limit of {MOST_MINUTES} minutes; cut it up, or export it as stereo Ogg Vorbis"
        ));
    }
    Ok(())
}

pub fn unreadable(cause: impl Display) -> String {
    format!("cannot be read ({cause}); export it again as WAV or Ogg Vorbis")
}

pub fn cut_short() -> String {
    "is cut short or damaged; copy or export it again".into()
}
