//! Turns a gesture into a move of the focus, a scroll, or an intent for the focused row.

use super::{Intent, Kind, Menu};
use crate::pack::stock;
use crate::shell::pieces::{Gesture, Swipe};
use macroquad::math::{IVec2, Vec2};

/// In units: how far a finger travels to scroll by one row, at least.
const DRAG_PER_ROW: f32 = 14.0;
/// How far it travels before its way tells a slide from a scroll.
const SLOP: f32 = 4.0;

/// What the pointer has done since it went down.
#[derive(Default)]
pub(super) struct Grip {
    /// The row that it went down on.
    row: Option<usize>,
    is_on_a_track: bool,
    slides: bool,
    swipe: Swipe,
}

impl Menu {
    pub(super) fn steer(&mut self, gesture: Gesture, by_finger: bool) -> Intent {
        // After a scroll the focus follows the view. Pointing at a row must not scroll it away.
        self.view_leads = true;
        match gesture {
            _ if self.picker.is_some() => return Intent::Pick(gesture),
            Gesture::Wheel(notches) => self.scroll(notches),
            Gesture::Hover(at) => _ = self.point_at(at),
            Gesture::Press(at) => return self.press(at, by_finger),
            Gesture::Drag { from, at } => return self.drag(from, at),
            Gesture::Release { at, .. } => return self.release(at),
            _ => self.view_leads = false,
        }
        match gesture {
            Gesture::Confirm => return Intent::Activate,
            Gesture::Back => return Intent::Back,
            Gesture::Step { way, is_a_repeat } => return self.step(way, is_a_repeat),
            Gesture::Mash => self.focus_first(),
            _ => {}
        }
        Intent::Nothing
    }

    pub(super) fn move_focus(&mut self, way: i32, wrap: bool) {
        let count = self.rows.len() as i32;
        let ahead = (1..count).map(|distance| self.focus as i32 + distance * way);
        let reachable = ahead.filter(|index| wrap || (0..count).contains(index));
        let next = reachable
            .map(|index| index.rem_euclid(count) as usize)
            .find(|&index| self.rows[index].takes_focus());
        self.focus_on(next);
    }

    fn step(&mut self, way: IVec2, is_a_repeat: bool) -> Intent {
        let focused = self.rows.get(self.focus);
        let on_a_slider = focused.is_some_and(|row| matches!(row.kind, Kind::Slider(_)));
        if way.y != 0 {
            self.move_focus(way.y, !is_a_repeat);
        } else if on_a_slider || !is_a_repeat {
            return Intent::Nudge(self.mirror().way(way.x));
        }
        Intent::Nothing
    }

    fn focus_on(&mut self, row: Option<usize>) {
        let before = self.focus;
        self.focus = row.unwrap_or(before);
        self.sound_if(self.focus != before, stock().move_sound);
    }

    fn scroll(&mut self, rows: i32) {
        self.first_shown = self.first_shown.saturating_add_signed(rows as isize);
    }

    /// A place in game pixels, as the rows are laid out.
    fn among_rows(&self, at: Vec2) -> Vec2 {
        self.mirror().point(at / self.unit())
    }

    fn row_at(&self, at: Vec2) -> Option<usize> {
        let at = self.among_rows(at);
        let mut rows = self.rows.iter();
        rows.position(|row| row.takes_focus() && row.area.contains(at))
    }

    fn point_at(&mut self, at: Vec2) -> Option<usize> {
        let row = self.row_at(at);
        self.points_at_a_row = row.is_some();
        self.focus_on(row);
        row
    }

    /// A finger on a slider may be about to scroll, so only the mouse moves it at once.
    fn press(&mut self, at: Vec2, by_finger: bool) -> Intent {
        let row = self.point_at(at);
        let is_on_a_track = row.is_some_and(|row| self.rows[row].is_on_track(self.among_rows(at)));
        self.grip = Grip {
            row,
            is_on_a_track,
            slides: is_on_a_track && !by_finger,
            swipe: Swipe::default(),
        };
        self.slide(at)
    }

    fn drag(&mut self, from: Vec2, at: Vec2) -> Intent {
        let a_row = DRAG_PER_ROW.max(self.thumb_height());
        let moved = (at - from) / self.unit();
        let grip = &mut self.grip;
        if grip.is_on_a_track && !grip.slides && moved.abs().max_element() > SLOP {
            grip.slides = moved.x.abs() > moved.y.abs();
            grip.is_on_a_track = grip.slides;
            grip.swipe.has_scrolled = !grip.slides;
        }
        if !grip.slides {
            let rows = grip.swipe.rows(-moved.y, a_row);
            self.scroll(rows);
        }
        self.slide(at)
    }

    fn release(&mut self, at: Vec2) -> Intent {
        let is_a_tap = !self.grip.swipe.has_scrolled && self.row_at(at) == self.grip.row;
        let Some(row) = self.grip.row.filter(|_| is_a_tap) else {
            return Intent::Nothing;
        };
        self.focus = row;
        let row = &self.rows[row];
        if self.grip.is_on_a_track {
            self.grip.slides = true;
            self.slide(at)
        } else if row.kind == Kind::Choice
            && (self.among_rows(at).x - row.value_left()).abs() < 10.0
        {
            Intent::Nudge(-1)
        } else {
            Intent::Activate
        }
    }

    fn slide(&self, at: Vec2) -> Intent {
        match self.rows.get(self.focus).and_then(|row| row.track()) {
            Some(track) if self.grip.slides => {
                let share = (self.among_rows(at).x - track.x) / track.w;
                Intent::Slide(share.clamp(0.0, 1.0))
            }
            _ => Intent::Nothing,
        }
    }
}
