//! What a layout does with a gesture, besides moving its focus: the wheel, the scroll bars, the
//! page keys and the keys that change tabs.

use super::Layout;
use super::part::Part;
use crate::kernel::{Button, Control, Device, Key};
use crate::pack::stock;
use crate::shell::pieces::Gesture;
use crate::shell::units;
use crate::stage::Ctx;
use macroquad::math::{Rect, Vec2};

/// In units: how wide a scroll bar is to a pointer.
const BAR_REACH: f32 = 10.0;

impl Layout {
    pub(super) fn steer(&mut self, cx: &mut Ctx) {
        let before = self.parts.focus;
        if let Gesture::Press(at) = self.gesture {
            self.held_bar = self.bar_at(at);
            if self.held_bar.is_some() || self.parts.part_at(at).is_some() {
                cx.input.withhold_pointers();
            }
        }
        self.chosen = None;
        match (self.gesture, self.held_bar) {
            (Gesture::Press(at) | Gesture::Drag { at, .. }, Some(place)) => {
                self.pull_bar(place, at)
            }
            (Gesture::Release { .. }, Some(_)) => self.held_bar = None,
            (Gesture::Wheel(notches), _) => self.wheel(notches, cx.input.pointer()),
            (gesture, _) => {
                let by_finger = cx.input.device() == Device::Touch;
                let chosen = self.parts.steer(gesture, 1.0, by_finger);
                self.chosen = chosen.map(|spot| (spot, self.parts.all[spot.part].cells));
                if chosen.is_some() && self.steering.is_pointing {
                    // Another item may slide under the second half of a double click.
                    cx.input.screen_opened();
                }
            }
        }

        self.tab_step = 0;
        // A key that the game has made one of the menu's is no shortcut.
        match cx
            .input
            .ui()
            .control
            .filter(|_| self.gesture == Gesture::Nothing)
        {
            Some(Control::Key(Key::Q) | Control::Pad(Button::LeftBumper)) => self.step_tab(-1),
            Some(Control::Key(Key::E) | Control::Pad(Button::RightBumper)) => self.step_tab(1),
            Some(Control::Key(Key::PageUp) | Control::Pad(Button::LeftTrigger)) => {
                self.turn_page(-1)
            }
            Some(Control::Key(Key::PageDown) | Control::Pad(Button::RightTrigger)) => {
                self.turn_page(1)
            }
            _ => {}
        }
        if self.parts.focus != before {
            self.feedback = Some(stock().move_sound);
        }
    }

    fn step_tab(&mut self, way: i32) {
        self.tab_step = if self.lang.is_right_to_left() {
            -way
        } else {
            way
        };
    }

    fn turn_page(&mut self, way: isize) {
        let mut focus = self.parts.focus;
        let Some(part) = self.parts.all.get_mut(focus.part) else {
            return;
        };
        let rows = way * part.rows_in_sight() as isize;
        let index = focus
            .index
            .saturating_add_signed(rows * part.columns() as isize);
        focus.index = part.at_most_last(index);
        part.scroll(rows);
        self.parts.focus_on(focus);
    }

    /// It scrolls the part under the pointer, or else the first that can.
    fn wheel(&mut self, notches: i32, pointer: Vec2) {
        let all = &self.parts.all;
        let under = self
            .parts
            .part_at(pointer)
            .filter(|&place| all[place].scrolls());
        if let Some(place) = under.or(all.iter().position(Part::scrolls)) {
            self.parts.scroll(place, notches as isize);
        }
    }

    fn bar_at(&self, at: Vec2) -> Option<usize> {
        if self.parts.part_at(at).is_some() {
            return None;
        }
        self.parts.all.iter().position(|part| {
            let area = part.cells.area;
            let reach = Rect::new(area.right(), area.y, BAR_REACH * units::unit(), area.h);
            part.scrolls() && part.mirror.area(reach).contains(at)
        })
    }

    fn pull_bar(&mut self, place: usize, at: Vec2) {
        let Some(part) = self.parts.all.get(place) else {
            return;
        };
        let share = (at.y - part.cells.area.y) / part.cells.area.h;
        let middle = (share * part.rows() as f32) as isize;
        let rows = middle - part.rows_in_sight() as isize / 2 - part.first_row as isize;
        self.parts.scroll(place, rows);
    }
}
