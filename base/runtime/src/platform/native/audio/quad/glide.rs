//! A volume that takes a little time over each change.

use super::super::mixer::GLIDE;
use std::time::Instant;

pub struct Glide {
    from: f32,
    pub to: f32,
    since: Instant,
}

impl Glide {
    pub fn new(volume: f32, now: Instant) -> Self {
        Self {
            from: volume,
            to: volume,
            since: now,
        }
    }

    pub fn head_for(&mut self, volume: f32, now: Instant) {
        self.from = self.at(now);
        self.to = volume;
        self.since = now;
    }

    pub fn at(&self, now: Instant) -> f32 {
        let share = (now - self.since).div_duration_f32(GLIDE);
        if share < 1.0 {
            self.from + (self.to - self.from) * share
        } else {
            self.to
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_mind_starts_from_where_it_has_got_to() {
        let start = Instant::now();
        let mut glide = Glide::new(1.0, start);
        glide.head_for(0.0, start);
        glide.head_for(1.0, start + GLIDE / 2);
        assert_eq!(glide.at(start + GLIDE), 0.75);
        assert_eq!(glide.at(start + GLIDE * 2), 1.0);
    }
}
