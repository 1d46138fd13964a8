//! Remembers the size that the player gave the window. It is stored apart from the preferences,
//! because it belongs to one machine.

use crate::kernel::{Document, Migration};
use crate::platform::{Placement, Storage, Window};
use crate::services::{save::Stored, telemetry::Telemetry};
use crate::stage::Ctx;
use macroquad::math::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Seconds. A window has its new size a moment before it says that it is maximised or fullscreen.
const SETTLING: f64 = 0.3;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Remembered {
    /// When it is neither maximised nor fullscreen. `None` until the player has changed it.
    size: Option<Vec2>,
    maximised: bool,
}

impl Document for Remembered {
    const KEY: &str = "window";
    const MIGRATIONS: &[Migration] = &[];
}

/// To be called once a frame. As a closure, none of this gets into a build that never makes one.
pub(super) type Follower = Box<dyn FnMut(&Window, &Ctx)>;

pub(super) struct WindowSize {
    stored: Stored<Remembered>,
    /// The first that was seen, which the player did not choose.
    opening: Option<Vec2>,
    latest: Option<Remembered>,
    seconds_unchanged: f64,
}

impl WindowSize {
    pub fn recall(storage: Arc<dyn Storage>) -> Self {
        Self {
            stored: Stored::open(storage),
            opening: None,
            latest: None,
            seconds_unchanged: 0.0,
        }
    }

    /// Its place is left to the system: the display that it was on may be gone.
    pub fn placement(&self) -> Option<Placement> {
        Some(Placement {
            size: self.stored.load().size?,
            position: IVec2::ZERO,
        })
    }

    pub fn into_follower(mut self) -> Follower {
        let mut must_maximise = self.stored.load().maximised;
        Box::new(move |window, cx| {
            if std::mem::take(&mut must_maximise) {
                window.maximise();
            }
            if !cx.preferences.load().fullscreen {
                self.follow(window, cx.clock.dt());
            }
            self.report_faults(&cx.telemetry);
        })
    }

    fn follow(&mut self, window: &Window, seconds: f64) {
        let now = self.look_at(window);
        self.seconds_unchanged += seconds;
        if now != self.latest {
            self.latest = now;
            self.seconds_unchanged = 0.0;
        }
        if self.seconds_unchanged >= SETTLING {
            self.keep_latest();
        }
        self.stored.tick(seconds);
    }

    /// A lost size is not worth a toast.
    fn report_faults(&mut self, telemetry: &Telemetry) {
        while let Some(notice) = self.stored.notices.pop_front() {
            telemetry.capture_error(notice.fault(), self.stored.place());
        }
    }

    /// `None` while the window shows nothing of the player's choice.
    fn look_at(&mut self, window: &Window) -> Option<Remembered> {
        let state = window.state();
        if state.minimised || state.fullscreen {
            return None;
        }
        let now = window.size_to_open_at();
        let kept = self.stored.load().size;
        let is_untouched = kept.is_none() && now == *self.opening.get_or_insert(now);
        let size = if state.maximised || is_untouched {
            kept
        } else {
            Some(now)
        };
        Some(Remembered {
            size,
            maximised: state.maximised,
        })
    }

    fn keep_latest(&mut self) {
        if let Some(latest) = &self.latest {
            self.stored.edit().clone_from(latest);
        }
    }
}

impl Drop for WindowSize {
    fn drop(&mut self) {
        self.keep_latest();
    }
}
