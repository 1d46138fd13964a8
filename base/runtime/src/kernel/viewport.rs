//! Where the game's fixed-size picture sits in a window of any size.

use macroquad::math::{Rect, Vec2};

/// How far a phone's camera, rounded corners and bars reach into the window, in physical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    /// From the left side.
    pub left: f32,
    /// From the top.
    pub top: f32,
    /// From the right side.
    pub right: f32,
    /// From the bottom.
    pub bottom: f32,
}

impl From<[f32; 4]> for Insets {
    /// Clockwise from the left.
    fn from([left, top, right, bottom]: [f32; 4]) -> Self {
        Self {
            left,
            top,
            right,
            bottom,
        }
    }
}

/// Converts between the game's pixels and the window's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The picture's size in game pixels.
    pub screen: Vec2,
    /// The window's size in physical pixels.
    pub window: Vec2,
}

impl Viewport {
    /// Physical pixels to a game pixel.
    pub fn scale(&self) -> f32 {
        (self.window.max(Vec2::ONE) / self.screen).min_element()
    }

    /// The picture in physical pixels. The rest of the window is letterbox.
    pub fn picture(&self) -> Rect {
        let size = (self.screen * self.scale()).round();
        let corner = ((self.window - size) / 2.0).floor();
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// A point in the window, in game pixels. In the letterbox it is off the picture.
    pub fn to_game(&self, physical: Vec2) -> Vec2 {
        (physical - self.picture().point()) / self.scale()
    }

    /// A point in the game, in the window's physical pixels.
    pub fn to_window(&self, game: Vec2) -> Vec2 {
        game * self.scale() + self.picture().point()
    }
}
