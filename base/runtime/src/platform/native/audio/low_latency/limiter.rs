//! Turns the whole mix down for as long as it would clip. It hears each frame a moment before it
//! lets it through, so that the gain is down in time and gets there by a slope.

use super::super::convert::RATE;
use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// It leaves room for what the gain rises while a frame waits.
const CEILING: f32 = 0.99;
/// One and a half milliseconds.
const LOOK_AHEAD: usize = 64;
/// Longer than half a wave of the lowest note, which would otherwise be bent.
const HOLD_FRAMES: u32 = RATE / 40;
/// The gain doubles in a quarter of a second.
const RISE_A_FRAME: f32 = 1.0 + 2.8 / RATE as f32;

pub struct Limiter {
    waiting: [Frame; LOOK_AHEAD],
    oldest: usize,
    gain: f32,
    /// The gain that the loudest recent frame needs, and how fast it is approached.
    target: f32,
    fall_a_frame: f32,
    frames_to_hold: u32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self {
            waiting: [Frame::ZERO; LOOK_AHEAD],
            oldest: 0,
            gain: 1.0,
            target: 1.0,
            fall_a_frame: 0.0,
            frames_to_hold: 0,
        }
    }
}

impl Limiter {
    fn limit(&mut self, newest: Frame) -> Frame {
        let needed = CEILING / newest.left.abs().max(newest.right.abs());
        if needed < self.target {
            self.target = needed;
            let fall = (self.gain - needed) / LOOK_AHEAD as f32;
            self.fall_a_frame = self.fall_a_frame.max(fall);
            self.frames_to_hold = HOLD_FRAMES;
        } else if self.frames_to_hold > 0 {
            self.frames_to_hold -= 1;
        } else {
            self.target = (self.target * RISE_A_FRAME).min(1.0);
            self.fall_a_frame = 0.0;
        }
        self.gain = (self.gain - self.fall_a_frame).max(self.target);

        let oldest = std::mem::replace(&mut self.waiting[self.oldest], newest);
        self.oldest = (self.oldest + 1) % LOOK_AHEAD;
        oldest * self.gain
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info) {
        for frame in frames {
            *frame = self.limit(*frame);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::Rng;

    fn limited(samples: &[f32]) -> Vec<f32> {
        let mut limiter = Limiter::default();
        let limit = |&sample: &f32| limiter.limit(Frame::new(sample, 0.0)).left;
        samples.iter().map(limit).skip(LOOK_AHEAD).collect()
    }

    #[test]
    fn bursts_of_any_loudness_never_clip() {
        let mut rng = Rng::new(1);
        let mut samples = Vec::new();
        for _ in 0..200 {
            let level = rng.pick(&[0.1, 1.0, 1.5, 5.0, 50.0]);
            let length = rng.pick(&[1, 30, 500, 4000]);
            samples.extend((0..length).map(|_| rng.between(-level, level)));
        }
        let peak = limited(&samples)
            .into_iter()
            .map(f32::abs)
            .fold(0.0, f32::max);
        assert!((0.98..1.0).contains(&peak), "{peak}");
    }

    #[test]
    fn a_quiet_mix_is_untouched_and_comes_back_after_a_bang() {
        let mut samples = vec![0.9; RATE as usize];
        samples[1000] = 4.0;
        let heard = limited(&samples);
        assert_eq!(heard[..1000 - LOOK_AHEAD], samples[..1000 - LOOK_AHEAD]);
        assert!(heard[1001] < 0.25);
        assert_eq!(heard.last(), Some(&0.9));
    }
}
