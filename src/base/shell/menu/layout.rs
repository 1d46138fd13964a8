//! Where the rows go. Long text wraps; rows tighten to fit, and past that they scroll, a
//! whole row at a time.

use super::{Kind, Menu, Row};
use crate::gfx::{Align, Style, measure};
use crate::services::input::SAME_PLACE;
use crate::shell::theme;
use macroquad::math::{Rect, Vec2, vec2};

pub(super) const BORDER: f32 = 5.0;
/// Inside a row, at each end. The pointer goes in the left one.
pub(super) const MARGIN: f32 = 12.0;
pub(super) const ICON_WIDTH: f32 = 28.0;
/// Room for a choice's arrow or a toggle's box.
pub(super) const MARK_WIDTH: f32 = 12.0;
const NUMBER_WIDTH: f32 = 18.0;
pub(super) const GAP: f32 = 6.0;
const NARROWEST: f32 = 128.0;

impl Row {
    pub(super) fn takes_focus(&self) -> bool {
        self.kind != Kind::Label
    }

    pub(super) fn value_style(&self) -> Style {
        Style {
            align: Align::Right,
            width: self.area.w * 0.6,
            ..theme::BODY
        }
    }

    pub(super) fn label_left(&self) -> f32 {
        let column = match (self.icon, self.number) {
            (Some(_), _) => ICON_WIDTH,
            (None, Some(_)) => NUMBER_WIDTH,
            (None, None) => 0.0,
        };
        self.area.x + MARGIN + column
    }

    pub(super) fn value_left(&self) -> f32 {
        let words = measure(&self.value, self.value_style()).x;
        let width = match self.kind {
            Kind::Slider(_) => self.area.w * 0.45,
            Kind::Field => self.area.w * 0.6 + GAP,
            Kind::Choice => words + MARK_WIDTH * 2.0,
            Kind::Toggle(_) => words + MARK_WIDTH,
            _ => words,
        };
        (self.area.right() - MARGIN - width).floor()
    }

    pub(super) fn label_style(&self) -> Style {
        let centred = matches!(self.kind, Kind::Label | Kind::Button);
        let width =
            self.value_left() - self.label_left() - if self.value.is_empty() { 0.0 } else { GAP };
        Style {
            align: if centred { Align::Centre } else { Align::Left },
            width,
            ..theme::BODY
        }
    }

    /// A slider's bar.
    pub(super) fn track(&self) -> Option<Rect> {
        let Kind::Slider(_) = self.kind else {
            return None;
        };
        let left = self.value_left();
        let right = self.area.right() - MARGIN - 24.0;
        Some(Rect::new(
            left,
            (self.area.center().y - 3.0).floor(),
            right - left,
            6.0,
        ))
    }

    fn content_height(&self) -> f32 {
        let words = measure(&self.label, self.label_style())
            .y
            .max(measure(&self.value, self.value_style()).y);
        words.max(self.icon.map_or(0.0, |icon| icon.size().y))
    }
}

impl Menu {
    pub(super) fn title_style(&self) -> Style {
        Style {
            width: self.bounds().w - (BORDER + MARGIN) * 2.0,
            ..theme::HEADING
        }
    }

    /// A centred menu of nothing but labels and buttons is only as wide as its words.
    fn fitted_bounds(&self) -> Rect {
        let bounds = self.bounds();
        if self.bounds.is_some()
            || self
                .rows
                .iter()
                .any(|row| !matches!(row.kind, Kind::Label | Kind::Button))
        {
            return bounds;
        }
        let labels = self
            .rows
            .iter()
            .map(|row| measure(&row.label, theme::BODY).x);
        let words = labels.fold(measure(&self.title, self.title_style()).x, f32::max);
        let spare = bounds.w - (words + (BORDER + MARGIN + GAP) * 2.0).max(NARROWEST);
        theme::shrunk(bounds, vec2((spare / 2.0).floor().max(0.0), 0.0))
    }

    pub(super) fn lay_out(&mut self) {
        let bounds = self.fitted_bounds();
        let inside = theme::shrunk(bounds, Vec2::splat(BORDER));
        let heading = if self.title.is_empty() {
            0.0
        } else {
            measure(&self.title, self.title_style()).y + GAP
        };
        let room = inside.h - heading;
        for row in &mut self.rows {
            row.area = inside;
            row.height = row.content_height();
        }
        let padding = ((room - self.height(0, self.rows.len())) / self.rows.len() as f32)
            .floor()
            .clamp(2.0, 8.0);
        for row in &mut self.rows {
            row.height += padding;
        }
        let end = self.scroll_and_focus(room);

        let height = self.height(0, self.rows.len()).min(room) + heading + BORDER * 2.0;
        self.panel = Rect {
            y: (bounds.center().y - height / 2.0).floor(),
            h: height,
            ..bounds
        };
        let mut corner = vec2(inside.x, self.panel.y + BORDER + heading);
        for (index, row) in self.rows.iter_mut().enumerate() {
            let height = if (self.first_shown..end).contains(&index) {
                row.height
            } else {
                0.0
            };
            row.area = Rect::new(corner.x, corner.y, inside.w, height);
            corner.y += height;
        }
        if let Some(pointer) = self.avoided {
            self.move_clear_of(pointer, bounds);
        }
    }

    /// A tall menu may have no room to clear every row. The last, which is Yes, matters most.
    fn move_clear_of(&mut self, pointer: Vec2, bounds: Rect) {
        let room = (self.panel.y - bounds.y) as i32;
        let shifts = (0..=room).flat_map(|distance| [distance as f32, -distance as f32]);
        let is_clear = |row: &Row, shift: f32| {
            let reach = theme::shrunk(row.area, Vec2::splat(-SAME_PLACE));
            !row.takes_focus() || !reach.contains(pointer - Vec2::Y * shift)
        };
        let clears_all = |&shift: &f32| self.rows.iter().all(|row| is_clear(row, shift));
        let clears_last = |&shift: &f32| self.rows.last().is_some_and(|row| is_clear(row, shift));
        let Some(shift) = shifts
            .clone()
            .find(clears_all)
            .or_else(|| shifts.clone().find(clears_last))
        else {
            return;
        };
        self.panel.y += shift;
        for row in &mut self.rows {
            row.area.y += shift;
        }
    }

    fn height(&self, from: usize, to: usize) -> f32 {
        self.rows[from..to].iter().map(|row| row.height).sum()
    }

    /// Keeps the focus on a row that takes it and is in sight. Returns the first row
    /// below the view.
    fn scroll_and_focus(&mut self, room: f32) -> usize {
        let count = self.rows.len();
        let Some(last) = count.checked_sub(1) else {
            return 0;
        };
        let focusable =
            |from: usize, to: usize| (from..to).filter(|&index| self.rows[index].takes_focus());
        // How far down the view must start for `row` to be in it.
        let scroll_to_show = |row: usize| {
            (0..row)
                .find(|&first| self.height(first, row + 1) <= room)
                .unwrap_or(row)
        };

        let mut focus = focusable(self.focus, count)
            .next()
            .or(focusable(0, count).next_back())
            .unwrap_or(0);
        let mut first = self.first_shown.min(scroll_to_show(last));
        if !self.steering.scrolled {
            let with_its_labels = focusable(0, focus)
                .next_back()
                .map_or(0, |before| before + 1);
            first = first.min(with_its_labels).max(scroll_to_show(focus));
        }
        let end = (first + 1..count)
            .find(|&end| self.height(first, end + 1) > room)
            .unwrap_or(count);
        focus = focusable(first, end)
            .min_by_key(|index| index.abs_diff(focus))
            .unwrap_or(focus);
        self.focus = focus;
        self.first_shown = first;
        end
    }
}
