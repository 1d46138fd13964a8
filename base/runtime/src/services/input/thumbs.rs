//! The sticks that appear under a thumb. Places are in physical pixels.

use crate::kernel::{Feed, Side, Viewport};
use crate::rules::scheme;
use macroquad::math::Vec2;

/// How far a thumb goes for a full tilt, as a share of the window's shorter side: about 8 mm.
const REACH: f32 = 0.12;

#[derive(Clone, Copy)]
pub(crate) struct Thumb {
    finger: u64,
    stick: usize,
    pub centre: Vec2,
    pub at: Vec2,
}

#[derive(Default)]
pub(super) struct Thumbs([Option<Thumb>; 2]);

pub(crate) fn thumb_reach(viewport: Viewport) -> f32 {
    viewport.window.min_element().max(1.0) * REACH
}

/// The stick that a thumb on this side of the window tilts.
pub(crate) fn thumb_stick(side: Side) -> Option<usize> {
    let feed = Feed::thumb(side);
    scheme()
        .sticks
        .iter()
        .position(|stick| stick.feeds.contains(&feed))
}

impl Thumbs {
    /// False if that side has no stick, or a thumb already.
    pub fn land(&mut self, finger: u64, at: Vec2, viewport: Viewport) -> bool {
        let side = if at.x < viewport.window.x / 2.0 {
            Side::Left
        } else {
            Side::Right
        };
        let (Some(stick), None) = (thumb_stick(side), self.on(side)) else {
            return false;
        };
        self.0[side as usize] = Some(Thumb {
            finger,
            stick,
            centre: at,
            at,
        });
        true
    }

    /// Past its reach the stick comes along, so that turning back answers at once.
    pub fn slide(&mut self, finger: u64, at: Vec2, viewport: Viewport) {
        for thumb in self.0.iter_mut().flatten() {
            if thumb.finger == finger {
                thumb.at = at;
                thumb.centre = at - (at - thumb.centre).clamp_length_max(thumb_reach(viewport));
            }
        }
    }

    pub fn lift(&mut self, finger: u64) {
        for thumb in &mut self.0 {
            thumb.take_if(|thumb| thumb.finger == finger);
        }
    }

    pub fn follows(&self, finger: u64) -> bool {
        self.0.iter().flatten().any(|thumb| thumb.finger == finger)
    }

    pub fn on(&self, side: Side) -> Option<Thumb> {
        self.0[side as usize]
    }

    pub fn tilt(&self, stick: usize, viewport: Viewport) -> Option<Vec2> {
        let thumb = self.0.iter().flatten().find(|thumb| thumb.stick == stick)?;
        Some((thumb.at - thumb.centre) / thumb_reach(viewport))
    }
}
