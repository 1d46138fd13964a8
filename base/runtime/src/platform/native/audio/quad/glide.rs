//! A voice's volume over the last moments. Each change takes a little time.

use super::super::convert::{BUFFER, RATE};
use super::super::mixer::GLIDE;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

const ONE_BUFFER: Duration = Duration::from_micros(BUFFER as u64 * 1_000_000 / RATE as u64);

/// The corners of its graph, in order. There is always one.
pub struct Glide(VecDeque<(Instant, f32)>);

impl Glide {
    pub fn new(volume: f32, now: Instant) -> Self {
        Self([(now, volume)].into())
    }

    pub fn head_for(&mut self, volume: f32, now: Instant) {
        let present = self.after(Duration::ZERO, now);
        self.0.retain(|&(time, _)| time < now);
        self.0.extend([(now, present), (now + GLIDE, volume)]);
    }

    /// The volume a buffer ago, and now.
    pub fn over_a_buffer(&mut self, now: Instant) -> [f32; 2] {
        while self.0.len() > 1 && self.0[1].0 + ONE_BUFFER <= now {
            self.0.pop_front();
        }
        [self.after(ONE_BUFFER, now), self.after(Duration::ZERO, now)]
    }

    /// True once `over_a_buffer` has given its last change.
    pub fn is_steady(&self) -> bool {
        self.0.len() == 1
    }

    /// The volume now, as heard `delay` late.
    fn after(&self, delay: Duration, now: Instant) -> f32 {
        let (mut from_time, mut from) = self.0[0];
        for &(to_time, to) in &self.0 {
            if now < to_time + delay {
                let passed = now.saturating_duration_since(from_time + delay);
                let whole = (to_time - from_time).max(Duration::from_nanos(1));
                return from + (to - from) * passed.div_duration_f32(whole);
            }
            from_time = to_time;
            from = to;
        }
        from
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_takes_time_and_is_remembered_for_a_buffer() {
        let start = Instant::now();
        let mut glide = Glide::new(1.0, start);
        glide.head_for(0.0, start);
        assert_eq!(glide.over_a_buffer(start + GLIDE / 2), [1.0, 0.5]);
        assert_eq!(
            glide.over_a_buffer(start + ONE_BUFFER + GLIDE / 2),
            [0.5, 0.0]
        );
        assert!(!glide.is_steady());
        assert_eq!(glide.over_a_buffer(start + ONE_BUFFER + GLIDE), [0.0, 0.0]);
        assert!(glide.is_steady());
    }

    #[test]
    fn a_change_of_mind_starts_from_where_it_has_got_to() {
        let start = Instant::now();
        let mut glide = Glide::new(1.0, start);
        glide.head_for(0.0, start);
        glide.head_for(1.0, start + GLIDE / 2);
        assert_eq!(glide.over_a_buffer(start + GLIDE), [1.0, 0.75]);
    }
}
