//! Keeps the loop from spinning when vsync is off or the window is minimised.

use super::system;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// The cap is a little over the display's rate, so that vsync sets the pace where it works.
const HEADROOM: f64 = 1.1;
/// The window may have moved to another display.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// Shorter than the clock's catch-up clamp, so that a game which runs minimised loses no time.
const NAP: Duration = Duration::from_millis(50);

/// Sleeps between frames.
#[derive(Default)]
pub struct Pacer {
    period: Duration,
    last_look: Option<Instant>,
    due: Option<Instant>,
    naps: u32,
}

impl Pacer {
    /// Sleeps for what is left of this frame, if anything is.
    pub fn wait_for_frame(&mut self) {
        let now = Instant::now();
        if self.last_look.is_none_or(|last| now - last > BETWEEN_LOOKS) {
            self.last_look = Some(now);
            self.period = system::refresh_rate().map_or(Duration::ZERO, |hertz| {
                Duration::from_secs_f64(1.0 / (hertz * HEADROOM))
            });
        }
        // A late frame earns no quick ones after it.
        let due = self.due.map_or(now, |due| due.max(now));
        sleep(due - now);
        self.due = Some(due + self.period);
    }

    /// Sleeps in place of a frame that nobody would see. True when miniquad must have a turn.
    pub fn nap(&mut self) -> bool {
        sleep(NAP);
        self.naps = (self.naps + 1) % system::NAPS_A_FRAME;
        self.naps == 0
    }
}
