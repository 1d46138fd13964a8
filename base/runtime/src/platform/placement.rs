//! A desktop window's size and place, so that another can open just like it.

use macroquad::math::{IVec2, Vec2, ivec2};
use macroquad::miniquad::window;
use serde::{Deserialize, Serialize};

/// The most that a frame reaches to the left of its window, and above it.
const THICKEST_FRAME: IVec2 = ivec2(32, 64);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Placement {
    /// In the units that a window is opened with.
    pub size: Vec2,
    /// miniquad does not know it on macOS or under Wayland, where it stays zero.
    pub position: IVec2,
}

/// All false where the system does not tell.
#[derive(Clone, Copy, Default)]
pub(crate) struct WindowState {
    pub minimised: bool,
    pub maximised: bool,
    pub fullscreen: bool,
}

/// Follows the window from frame to frame.
#[derive(Default)]
pub(super) struct Tracker {
    last_report: Option<Placement>,
    position: IVec2,
}

impl Tracker {
    /// `None` while the window is minimised.
    pub fn placement(&mut self) -> Option<Placement> {
        let report = Placement {
            size: size(),
            position: position(),
        };
        if report.size.min_element() <= 1.0 {
            return None;
        }
        let is_believable = match self.last_report.replace(report) {
            None => true,
            Some(last) if last.position == report.position => false,
            // X11 tells a resized window its place within its frame, not on the screen.
            Some(last) => last.size == report.size || !is_within_a_frame(report.position),
        };
        if is_believable {
            self.position = report.position;
        }
        Some(Placement {
            position: self.position,
            ..report
        })
    }
}

fn is_within_a_frame(position: IVec2) -> bool {
    position.clamp(IVec2::ZERO, THICKEST_FRAME) == position
}

pub(super) fn move_window(position: IVec2) {
    if position != IVec2::ZERO {
        window::set_window_position(position.x as u32, position.y as u32);
    }
}

pub(super) fn size() -> Vec2 {
    let pixels = Vec2::from(window::screen_size());
    if super::os::sizes_windows_in_points() {
        pixels / window::dpi_scale()
    } else {
        pixels
    }
}

#[cfg(any(windows, target_os = "linux"))]
fn position() -> IVec2 {
    let (x, y) = window::get_window_position();
    ivec2(x as i32, y as i32)
}

#[cfg(not(any(windows, target_os = "linux")))]
fn position() -> IVec2 {
    IVec2::ZERO
}
