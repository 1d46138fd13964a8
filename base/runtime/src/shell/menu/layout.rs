//! Where the rows go, in units. Long text wraps; rows tighten to fit, and past that they scroll,
//! a whole row at a time, above any that are pinned.

use super::row::{GAP, MARGIN};
use super::{Kind, Menu, Row};
use crate::gfx::{Style, measure};
use crate::pack::meta;
use crate::services::input::same_place;
use crate::shell::{theme, units};
use macroquad::math::{Rect, Vec2, vec2};

pub(super) const BORDER: f32 = 5.0;
/// Room for the arrow under rows that scroll.
const ARROW_ROOM: f32 = 5.0;
const NARROWEST: f32 = 128.0;
const WIDEST: f32 = 244.0;
/// A menu within narrower bounds than this is drawn smaller.
const LEAST_ROOM: f32 = 120.0;
/// A share of the screen's shorter side: about 8 mm on a phone.
const THUMB: f32 = 1.0 / 8.0;

impl Menu {
    /// Game pixels to one of its units.
    pub(super) fn unit(&self) -> f32 {
        let Some(bounds) = self.bounds else {
            return units::unit();
        };
        let mut largest = bounds.w / LEAST_ROOM;
        if !meta().smooth {
            largest = largest.floor();
        }
        units::unit().min(largest.max(1.0))
    }

    /// The least height of a row that takes the focus, where it may be touched.
    pub(super) fn thumb_height(&self) -> f32 {
        let is_upright = meta().screen.y > meta().screen.x;
        if self.is_handheld || is_upright {
            (meta().screen.min_element() / self.unit() * THUMB).floor()
        } else {
            0.0
        }
    }

    fn bounds(&self) -> Rect {
        if let Some(bounds) = self.bounds {
            return units::divided(bounds, self.unit());
        }
        let screen = meta().screen / self.unit();
        let width = (screen.x - 8.0).min(WIDEST);
        Rect::new((screen.x - width) / 2.0, 2.0, width, screen.y - 4.0)
    }

    pub(super) fn title_style(&self) -> Style {
        Style {
            width: self.bounds().w - (BORDER + MARGIN) * 2.0,
            ..units::heading()
        }
    }

    /// A centred menu of nothing but labels, figures and buttons is only as wide as its words.
    fn fitted_bounds(&self) -> Rect {
        let bounds = self.bounds();
        if self.bounds.is_some()
            || self
                .rows
                .iter()
                .any(|row| !matches!(row.kind, Kind::Label | Kind::Figure | Kind::Button))
        {
            return bounds;
        }
        let labels = self.rows.iter().map(Row::words_width);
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
            row.fit(inside);
        }
        let padding = ((room - self.height(0, self.rows.len())) / self.rows.len() as f32)
            .floor()
            .clamp(2.0, 8.0);
        let mut least = self.thumb_height();
        if self.bounds.is_some() {
            // Its owner made room for every row to be in sight.
            least = least.min((room / self.rows.len() as f32).floor());
        }
        for row in &mut self.rows {
            row.height += padding;
            if row.takes_focus() {
                row.height = row.height.max(least);
            }
        }
        let count = self.rows.len();
        let height = self.height(0, count).min(room) + heading + BORDER * 2.0;
        let mut top = (bounds.center().y - height / 2.0).floor();
        if let Some(share) = self.grounding {
            top = bounds.y + (bounds.h - height) * share;
        }
        self.panel = Rect::new(bounds.x, top, bounds.w, height);

        let scrolling = self.rows_that_scroll(room);
        let pinned_height = self.height(scrolling, count);
        let mut area = Rect::new(
            inside.x,
            top + BORDER + heading,
            inside.w,
            room - pinned_height,
        );
        let pinned_top = area.bottom();
        if scrolling < count {
            area.h -= ARROW_ROOM;
        }
        let end = self.scroll_and_focus(scrolling, area.h);
        self.scrolling_area = area;
        self.first_pinned = Some(scrolling);
        for (index, row) in self.rows.iter_mut().enumerate() {
            if index == scrolling {
                area.y = pinned_top;
            }
            let is_in_sight = index >= scrolling || (self.first_shown..end).contains(&index);
            area.h = if is_in_sight { row.height } else { 0.0 };
            row.area = area;
            area.y += area.h;
        }
        if let Some(pointer) = self.avoided {
            self.move_clear_of(pointer / self.unit(), bounds);
        }
    }

    /// A tall menu may have no room to clear every row. The last, which is Yes, matters most.
    fn move_clear_of(&mut self, pointer: Vec2, bounds: Rect) {
        let room = (self.panel.y - bounds.y) as i32;
        let shifts = (0..=room).flat_map(|distance| [distance as f32, -distance as f32]);
        let is_clear = |row: &Row, shift: f32| {
            let reach = theme::shrunk(row.area, Vec2::splat(-same_place() / self.unit()));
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

    /// None is pinned if they all fit, or if that would leave too little room for the others.
    fn rows_that_scroll(&self, room: f32) -> usize {
        let count = self.rows.len();
        let last_back = self.back_row.filter(|&row| row + 1 == count);
        let first_pinned = self.first_pinned.or(last_back).unwrap_or(count);
        let left = room - self.height(first_pinned, count) - ARROW_ROOM;
        let mut others = self.rows[..first_pinned].iter();
        let each_fits = others.all(|row| row.height <= left) && left >= room / 3.0;
        if self.height(0, count) > room && each_fits {
            first_pinned
        } else {
            count
        }
    }

    /// Keeps the focus on a row that takes it and is in sight. The first `count` rows scroll.
    /// Returns the first of them below the view.
    fn scroll_and_focus(&mut self, count: usize, room: f32) -> usize {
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

        let mut focus = focusable(self.focus, self.rows.len())
            .next()
            .or(focusable(0, self.rows.len()).next_back())
            .unwrap_or(0);
        let mut first = self.first_shown.min(scroll_to_show(last));
        if !self.view_leads && focus < count {
            let with_its_labels = focusable(0, focus)
                .next_back()
                .map_or(0, |before| before + 1);
            first = first.min(with_its_labels).max(scroll_to_show(focus));
        } else if !self.view_leads && !self.steering.is_pointing {
            // No other key would reach any labels at the end.
            first = scroll_to_show(last);
        }
        let end = (first + 1..count)
            .find(|&end| self.height(first, end + 1) > room)
            .unwrap_or(count);
        if focus < count {
            focus = focusable(first, end)
                .min_by_key(|index| index.abs_diff(focus))
                .unwrap_or(focus);
        }
        self.focus = focus;
        self.first_shown = first;
        end
    }
}
