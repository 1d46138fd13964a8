//! A screen is laid out from the left, and then mirrored for a language that is read from the right.

use crate::gfx::{Align, Style};
use crate::pack::{LangId, pack};
use macroquad::math::{Rect, Vec2, vec2};

#[derive(Clone, Copy, Default)]
pub(in crate::shell) struct Mirror {
    is_on: bool,
    /// Twice the place of its axis.
    span: f32,
}

impl Mirror {
    /// It swaps the two sides of `area`, if `lang` is read from the right.
    pub fn about(area: Rect, lang: LangId) -> Self {
        Self {
            is_on: lang.is_right_to_left(),
            span: area.x + area.right(),
        }
    }

    /// In a release build with no such language it is a constant, and the rest costs nothing.
    #[inline(always)]
    pub fn is_on(self) -> bool {
        pack().has_right_to_left && self.is_on
    }

    #[inline(always)]
    pub fn point(self, at: Vec2) -> Vec2 {
        if self.is_on() {
            vec2(self.span - at.x, at.y)
        } else {
            at
        }
    }

    #[inline(always)]
    pub fn area(self, mut area: Rect) -> Rect {
        if self.is_on() {
            area.x = self.span - area.right();
        }
        area
    }

    /// A step sideways.
    #[inline(always)]
    pub fn way(self, way: i32) -> i32 {
        if self.is_on() { -way } else { way }
    }

    #[inline(always)]
    pub fn style(self, mut style: Style) -> Style {
        if self.is_on() {
            style.align = match style.align {
                Align::Left => Align::Right,
                Align::Centre => Align::Centre,
                Align::Right => Align::Left,
            };
        }
        style
    }
}
