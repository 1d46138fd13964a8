//! Turns a frame's input into a move of the focus, a scroll, or an intent for the focused row.

use super::picker::Gesture;
use super::{Intent, Kind, Menu};
use crate::kernel::Actions;
use crate::pack::stock;
use crate::platform::Phase;
use crate::rules::MenuAction;
use crate::services::input::Input;
use macroquad::math::Vec2;

const REPEAT_DELAY: f32 = 0.35;
const REPEAT_INTERVAL: f32 = 0.08;
/// How far a finger travels to scroll by one row, at least.
const DRAG_PER_ROW: f32 = 14.0;
const DIRECTIONS: [MenuAction; 4] = [
    MenuAction::MenuUp,
    MenuAction::MenuDown,
    MenuAction::MenuLeft,
    MenuAction::MenuRight,
];

#[derive(Default)]
pub(super) struct Steering {
    /// The direction being held, and the seconds until it acts again.
    repeat: Option<(MenuAction, f32)>,
    grip: Option<Grip>,
    /// After a scroll the focus follows the view. Otherwise the view follows the focus.
    pub scrolled: bool,
    /// The pointer, and not a key, was used last.
    pub is_pointing: bool,
    pub points_at_a_row: bool,
}

#[derive(Clone, Copy)]
enum Grip {
    /// It becomes a click if it ends on the row where it began.
    Press {
        y: f32,
        row: Option<usize>,
    },
    Slider,
}

impl Menu {
    pub(super) fn steer(&mut self, input: &Input, dt: f32) -> Intent {
        let ui = input.ui();
        self.steering.scrolled = false;
        if ui.pointer.is_some() || ui.pressed != Actions::NONE {
            self.steering.is_pointing = ui.pointer.is_some();
        }
        if self.picker.is_some() {
            return self
                .gesture(input, dt)
                .map_or(Intent::Nothing, Intent::Pick);
        }
        self.scroll(ui.scroll);
        if let Some((phase, at)) = ui.pointer {
            return self.point(phase, at / self.unit());
        }
        if ui.pressed.has(MenuAction::Confirm) {
            return Intent::Activate;
        }
        if ui.pressed.has(MenuAction::Back) {
            return Intent::Back;
        }
        let Some((direction, repeating)) = self.direction(input, dt) else {
            return Intent::Nothing;
        };
        let way = if matches!(direction, MenuAction::MenuUp | MenuAction::MenuLeft) {
            -1
        } else {
            1
        };
        let on_slider = self
            .rows
            .get(self.focus)
            .is_some_and(|row| matches!(row.kind, Kind::Slider(_)));
        match direction {
            MenuAction::MenuUp | MenuAction::MenuDown => self.move_focus(way, !repeating),
            _ if on_slider || !repeating => return Intent::Nudge(way),
            _ => {}
        }
        Intent::Nothing
    }

    fn gesture(&mut self, input: &Input, dt: f32) -> Option<Gesture> {
        let ui = input.ui();
        if let Some((phase, at)) = ui.pointer {
            return Some(Gesture::Point(phase, at / self.unit()));
        }
        let action = if ui.pressed.has(MenuAction::Confirm) {
            MenuAction::Confirm
        } else if ui.pressed.has(MenuAction::Back) {
            MenuAction::Back
        } else {
            self.direction(input, dt)?.0
        };
        Some(Gesture::Press(action))
    }

    /// The direction that acts this frame, and whether that is a repeat.
    fn direction(&mut self, input: &Input, dt: f32) -> Option<(MenuAction, bool)> {
        if let Some(pressed) = DIRECTIONS
            .into_iter()
            .find(|&direction| input.ui().pressed.has(direction))
        {
            self.steering.repeat = Some((pressed, REPEAT_DELAY));
            return Some((pressed, false));
        }
        let (held, wait) = self.steering.repeat?;
        if !input.held().has(held) {
            self.steering.repeat = None;
            return None;
        }
        let due = wait <= dt;
        self.steering.repeat = Some((held, if due { REPEAT_INTERVAL } else { wait - dt }));
        due.then_some((held, true))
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

    fn focus_on(&mut self, row: Option<usize>) {
        let before = self.focus;
        self.focus = row.unwrap_or(before);
        self.sound_if(self.focus != before, stock().move_sound);
    }

    fn scroll(&mut self, rows: i32) {
        self.first_shown = self.first_shown.saturating_add_signed(rows as isize);
        if rows != 0 {
            self.steering.scrolled = true;
        }
    }

    fn point(&mut self, phase: Phase, at: Vec2) -> Intent {
        let under = self
            .rows
            .iter()
            .position(|row| row.takes_focus() && row.area.contains(at));
        self.steering.points_at_a_row = under.is_some();
        // Pointing at a row must not scroll it away from under the pointer.
        self.steering.scrolled = true;
        match (phase, self.steering.grip.take()) {
            (Phase::Began, _) => {
                self.focus_on(under);
                let on_track = under.is_some_and(|row| self.rows[row].is_on_track(at));
                self.steering.grip = Some(if on_track {
                    Grip::Slider
                } else {
                    Grip::Press {
                        y: at.y,
                        row: under,
                    }
                });
            }
            (Phase::Moved, None) => self.focus_on(under),
            (Phase::Moved, Some(Grip::Press { y, row })) => {
                let per_row = DRAG_PER_ROW.max(self.thumb_height());
                let rows = ((y - at.y) / per_row).trunc();
                self.scroll(rows as i32);
                self.steering.grip = Some(Grip::Press {
                    y: y - rows * per_row,
                    row: if rows == 0.0 { row } else { None },
                });
            }
            (Phase::Moved, slider) => self.steering.grip = slider,
            (Phase::Ended, Some(Grip::Press { row: Some(row), .. })) if under == Some(row) => {
                let row = &self.rows[row];
                let on_left_arrow =
                    row.kind == Kind::Choice && (at.x - row.value_left()).abs() < 10.0;
                return if on_left_arrow {
                    Intent::Nudge(-1)
                } else {
                    Intent::Activate
                };
            }
            _ => {}
        }
        let track = self.rows.get(self.focus).and_then(|row| row.track());
        match (self.steering.grip, track) {
            (Some(Grip::Slider), Some(track)) => {
                Intent::Slide(((at.x - track.x) / track.w).clamp(0.0, 1.0))
            }
            _ => Intent::Nothing,
        }
    }
}
