//! quad-snd has no limiter, and does not show its mix. So every voice is turned down while their
//! peaks could add up to more than full scale.

use super::super::convert::{BUFFER, Pcm, RATE};
use std::time::{Duration, Instant};

const CEILING: f32 = 0.99;
/// From half to full in half a second.
const RISE_A_SECOND: f32 = 1.0;
/// A sound begins up to this many buffers after it is asked for.
const BUFFERS_LATE: usize = 2;

/// How loud a sound is yet to get, from each of its buffers on. The last holds for ever.
pub struct Peaks(Vec<f32>);

impl Peaks {
    pub fn of_one_play(pcm: &Pcm) -> Self {
        let mut peaks = vec![0.0];
        let mut loudest = 0.0;
        for buffer in pcm.samples.chunks(BUFFER * pcm.channels).rev() {
            loudest = peak(buffer).max(loudest);
            peaks.push(loudest);
        }
        peaks.reverse();
        Self(peaks)
    }

    pub fn of_a_loop(parts: &[&Pcm]) -> Self {
        let peaks = parts.iter().map(|part| peak(&part.samples));
        Self(vec![peaks.fold(0.0, f32::max)])
    }

    pub fn after(&self, age: Duration) -> f32 {
        let buffers = (age.as_secs_f32() * RATE as f32) as usize / BUFFER;
        self.0[buffers.saturating_sub(BUFFERS_LATE).min(self.0.len() - 1)]
    }
}

/// The gain on every voice. It falls at once, and rises slowly.
pub struct Headroom {
    pub gain: f32,
    last_fitted: Instant,
}

impl Headroom {
    pub fn new(now: Instant) -> Self {
        Self {
            gain: 1.0,
            last_fitted: now,
        }
    }

    pub fn fit(&mut self, sum_of_peaks: f32, now: Instant) {
        let risen = self.gain + (now - self.last_fitted).as_secs_f32() * RISE_A_SECOND;
        self.gain = risen.min(CEILING / sum_of_peaks.max(CEILING));
        self.last_fitted = now;
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, one| one.abs().max(peak))
}
