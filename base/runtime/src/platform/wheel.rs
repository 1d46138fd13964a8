//! Turns scrolling into notches. A wheel sends one event a notch, and a trackpad a stream
//! of small ones.

/// After this long with no scrolling, any is a whole notch: some wheels report a slow one as tiny.
const REST_SECONDS: f64 = 0.15;

#[derive(Default)]
pub(super) struct Wheel {
    /// What has not yet made a notch, in notches.
    gathered: f32,
    last_moved: Option<f64>,
}

impl Wheel {
    /// `share` is in notches, and positive is down. It gives -1, 0 or 1.
    pub fn turn(&mut self, share: f32, now: f64) -> i32 {
        if share == 0.0 {
            return 0;
        }
        let last_moved = self.last_moved.replace(now);
        if last_moved.is_none_or(|last| now - last > REST_SECONDS) {
            self.gathered = share.signum();
        } else {
            self.gathered += share;
        }
        if self.gathered.abs() < 1.0 {
            return 0;
        }
        std::mem::take(&mut self.gathered).signum() as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notches(share: f32, seconds_apart: f64) -> i32 {
        let mut wheel = Wheel::default();
        (0..33)
            .map(|event| wheel.turn(share, f64::from(event) * seconds_apart))
            .sum()
    }

    #[test]
    fn a_trackpads_events_add_up_and_a_wheels_count_each() {
        assert_eq!(notches(0.125, 0.01), 5);
        assert_eq!(notches(-2.4, 0.01), -33);
        assert_eq!(notches(0.05, 0.5), 33);
    }
}
