//! Keeps one request for a frame in miniquad's queue, and no more.
//!
//! Input waits in the same queue, so each spare request ahead of it is a frame of lag.
//! macroquad adds one at every resize and resume, and nothing tells how many there are. So
//! after those the game asks for no frame until the frames stop coming.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Default)]
struct State {
    begun: u64,
    has_spares: bool,
}

#[derive(Clone, Default)]
pub struct Frames(Arc<Mutex<State>>);

impl Frames {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Call it first in every frame.
    pub fn begin(&self) {
        self.state().begun += 1;
    }

    pub fn expect_spares(&self) {
        self.state().has_spares = true;
    }

    /// Calls `ask`, or leaves the next frame to a spare request and gives a [`Fallback`].
    pub fn ask_for_next(&self, ask: impl FnOnce()) -> Option<Fallback> {
        let state = self.state();
        if !state.has_spares {
            ask();
            return None;
        }
        Some(Fallback {
            frames: self.clone(),
            begun: state.begun,
        })
    }
}

/// For another thread, as the game's sleeps once there is no request left.
pub struct Fallback {
    frames: Frames,
    begun: u64,
}

impl Fallback {
    /// Call it once a spare request would have begun its frame.
    pub fn ask_if_none_came(self, ask: impl FnOnce()) {
        let mut state = self.frames.state();
        if state.begun == self.begun {
            state.has_spares = false;
            ask();
        }
    }
}
