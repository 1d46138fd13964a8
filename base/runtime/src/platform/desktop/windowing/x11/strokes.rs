//! Both connections hear every key go down and up, in the same order. So the second can tell the
//! place of each key that miniquad reports, and the key keeps its turn among miniquad's events.

use std::collections::VecDeque;
use x11_dl::xlib::{KeyPress, XKeyEvent};

/// miniquad reports a stroke within a frame. One that waits longer was never passed on.
const MOST_FRAMES: u8 = 3;

struct Stroke {
    event: XKeyEvent,
    frames_waited: u8,
}

#[derive(Default)]
pub struct Strokes(VecDeque<Stroke>);

impl Strokes {
    pub fn push(&mut self, event: XKeyEvent) {
        self.0.push_back(Stroke {
            event,
            frames_waited: 0,
        });
    }

    /// The oldest stroke, if it went the same way.
    pub fn take(&mut self, down: bool) -> Option<XKeyEvent> {
        let went_alike = |stroke: &mut Stroke| (stroke.event.type_ == KeyPress) == down;
        Some(self.0.pop_front_if(went_alike)?.event)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn begin_frame(&mut self) {
        self.0.retain_mut(|stroke| {
            stroke.frames_waited += 1;
            stroke.frames_waited <= MOST_FRAMES
        });
    }
}
