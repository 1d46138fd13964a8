//! The mouse and the fingers, as the rules see them: in whole pixels of the game.

use macroquad::math::{IVec2, Vec2};

/// The furthest from the origin that a place may be. Up to here, a float holds every whole number.
pub(super) const FURTHEST: i32 = 1 << 24;
/// A zoom of 1, as a whole number.
pub(super) const UNZOOMED: i32 = 1024;

/// The mouse or one finger, during one step. A tap shorter than a step is down for one whole step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub(super) id: usize,
    pub(super) now: Point,
    pub(super) was_down: bool,
    pub(super) view: View,
    pub(super) pressed_at: Vec2,
}

impl Pointer {
    /// From 0 to 4, and the same for as long as it stays down. The mouse is 0.
    pub fn id(self) -> usize {
        self.id
    }

    /// Where it is on the screen, in game pixels. In the letterbox, that is off the screen.
    pub fn screen(self) -> Vec2 {
        self.now.at.as_vec2()
    }

    /// Where it is in the world. That is `screen`, unless the scene has a camera or calls
    /// `cx.run.set_view`.
    pub fn world(self) -> Vec2 {
        self.view.to_world(self.screen())
    }

    /// True while the finger, or the mouse's left button, is down.
    pub fn down(self) -> bool {
        self.now.contact == Contact::Down
    }

    /// True on the step when it goes down.
    pub fn pressed(self) -> bool {
        self.down() && !self.was_down
    }

    /// True on the step when the player lets go.
    pub fn released(self) -> bool {
        self.was_down && self.now.contact == Contact::Up
    }

    /// True in place of `released` when a menu or the system cuts a press short. Put back
    /// whatever was being dragged.
    pub fn cancelled(self) -> bool {
        self.was_down && self.now.contact == Contact::Cancelled
    }

    /// Where in the world it last went down.
    pub fn pressed_at(self) -> Vec2 {
        self.pressed_at
    }

    /// How far through the world it has come since it went down. It is zero while it only hovers.
    pub fn drag(self) -> Vec2 {
        if self.is_in_use() {
            self.world() - self.pressed_at
        } else {
            Vec2::ZERO
        }
    }

    pub(super) fn is_in_use(self) -> bool {
        self.down() || self.was_down
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub at: IVec2,
    pub contact: Contact,
}

impl Point {
    pub fn new(at: Vec2, contact: Contact) -> Self {
        let at = whole(at);
        Self { at, contact }
    }
}

/// Replays store these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Contact {
    #[default]
    Up = 0,
    Down = 1,
    Cancelled = 2,
}

/// The part of the world that is on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub corner: IVec2,
    pub zoom: i32,
}

impl Default for View {
    fn default() -> Self {
        Self {
            corner: IVec2::ZERO,
            zoom: UNZOOMED,
        }
    }
}

impl View {
    pub fn new(corner: Vec2, zoom: f32) -> Self {
        Self {
            corner: whole(corner),
            zoom: ((zoom * UNZOOMED as f32).round() as i32).clamp(1, FURTHEST),
        }
    }

    pub fn zoom(self) -> f32 {
        self.zoom as f32 / UNZOOMED as f32
    }

    pub fn to_world(self, screen: Vec2) -> Vec2 {
        self.corner.as_vec2() + screen * (UNZOOMED as f32 / self.zoom as f32)
    }
}

fn whole(place: Vec2) -> IVec2 {
    let furthest = IVec2::splat(FURTHEST);
    place.round().as_ivec2().clamp(-furthest, furthest)
}
