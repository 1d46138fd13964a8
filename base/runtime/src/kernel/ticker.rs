//! Tick sources say what time it is; the clock decides how much simulation that makes.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

/// Says when a frame is due: the window's frames in play, a [`ManualTicker`] in tests.
pub trait TickSource {
    /// Begins ticking. Calling it again restarts.
    fn start(&mut self);
    /// Called when the game stops.
    fn stop(&mut self);
    /// "Now" in monotonic seconds, if a frame is due.
    fn poll(&mut self) -> Option<f64>;
}

/// Ticks when told to. Clones share one timeline: give the game one and keep another.
#[derive(Clone, Default)]
pub struct ManualTicker(Rc<RefCell<Option<Timeline>>>);

#[derive(Default)]
struct Timeline {
    now: f64,
    /// What rounding took from `now`, carried forward so that hours of ticks do not drift.
    lost: f64,
    due: VecDeque<f64>,
}

impl ManualTicker {
    /// Queues one frame, `dt` seconds after the last. It does nothing while stopped.
    pub fn tick(&self, dt: f64) {
        if let Some(timeline) = self.0.borrow_mut().as_mut() {
            let before = timeline.now;
            let gain = dt.max(0.0) + timeline.lost;
            timeline.now += gain;
            timeline.lost = gain - (timeline.now - before);
            timeline.due.push_back(timeline.now);
        }
    }

    /// True between `start` and `stop`.
    pub fn running(&self) -> bool {
        self.0.borrow().is_some()
    }
}

impl TickSource for ManualTicker {
    fn start(&mut self) {
        self.0.replace(Some(Timeline::default()));
        self.tick(0.0);
    }

    fn stop(&mut self) {
        self.0.replace(None);
    }

    fn poll(&mut self) -> Option<f64> {
        self.0.borrow_mut().as_mut()?.due.pop_front()
    }
}
