//! Where the parts of one row go, in units. The label is beside the control, or above it if
//! there is too little room.

use super::{Kind, Row};
use crate::gfx::{Align, Block, Style, measure};
use crate::shell::units;
use macroquad::math::{Rect, Vec2};

/// Inside a row, at each end. The pointer goes in the left one.
pub(super) const MARGIN: f32 = 12.0;
pub(super) const ICON_WIDTH: f32 = 28.0;
/// The size of a smooth game's icons.
pub(super) const ICON_SIZE: f32 = 18.0;
/// Room for a choice's arrow or a toggle's box.
pub(super) const MARK_WIDTH: f32 = 12.0;
const NUMBER_WIDTH: f32 = 18.0;
pub(super) const GAP: f32 = 6.0;
/// In a narrower row, a label goes above its control rather than wrap.
const NARROW: f32 = 200.0;

impl Row {
    pub(super) fn takes_focus(&self) -> bool {
        !matches!(self.kind, Kind::Label | Kind::Figure)
    }

    /// Suits it to the width of `area`, and gives it the height of its contents.
    pub(super) fn fit(&mut self, area: Rect) {
        self.area = area;
        self.is_stacked = false;
        self.is_stacked = self.is_cramped();
        let icon = self.icon.map_or(0.0, |icon| {
            icon.size().y * units::icon_scale(icon, ICON_SIZE)
        });
        let words = if self.is_stacked {
            self.label_height() + self.control_height()
        } else {
            self.label_height()
                .max(measure(&self.value, self.value_style()).y)
        };
        self.height = words.max(icon);
    }

    /// Of its number, its label and its value, on one line.
    pub(super) fn words_width(&self) -> f32 {
        let number = self.number.map_or(0.0, |_| NUMBER_WIDTH);
        let [label, value] =
            [&self.label, &self.value].map(|words| measure(words, units::body()).x);
        number + label + value
    }

    pub(super) fn label_left(&self) -> f32 {
        let column = match (self.icon, self.number) {
            (Some(_), _) => ICON_WIDTH,
            (None, Some(_)) => NUMBER_WIDTH,
            (None, None) => 0.0,
        };
        self.area.x + MARGIN + column
    }

    pub(super) fn label_middle(&self) -> f32 {
        let mut middle = self.area.center().y;
        if self.is_stacked {
            middle -= self.control_height() / 2.0;
        } else if matches!(self.kind, Kind::Entry | Kind::Figure) {
            // It is level with the first line of a value that wraps, which so cannot be another row's.
            let excess = measure(&self.value, self.value_style()).y - self.label_height();
            middle -= excess.max(0.0) / 2.0;
        }
        middle
    }

    pub(super) fn label_style(&self) -> Style {
        let right = if self.is_stacked {
            self.right()
        } else if self.value.is_empty() {
            self.value_left()
        } else {
            self.value_left() - GAP
        };
        let centred = matches!(self.kind, Kind::Label | Kind::Button);
        Style {
            align: if centred { Align::Centre } else { Align::Left },
            width: right - self.label_left(),
            ..units::body()
        }
    }

    pub(super) fn value_left(&self) -> f32 {
        let width = match self.kind {
            Kind::Slider(_) | Kind::Field if self.is_stacked => return self.label_left(),
            Kind::Slider(_) => self.area.w * 0.45,
            Kind::Field => self.area.w * 0.6 + GAP,
            _ => measure(&self.value, self.value_style()).x + self.marks_width(),
        };
        (self.right() - width).floor()
    }

    pub(super) fn value_middle(&self) -> f32 {
        let mut middle = self.area.center().y;
        if self.is_stacked {
            middle += self.label_height() / 2.0;
        }
        middle
    }

    pub(super) fn value_style(&self) -> Style {
        let width = if self.is_stacked {
            self.right() - self.label_left() - self.marks_width().max(GAP)
        } else {
            self.area.w * 0.6
        };
        Style {
            align: Align::Right,
            width,
            ..units::body()
        }
    }

    /// Where its contents end.
    pub(super) fn right(&self) -> f32 {
        self.area.right() - MARGIN
    }

    /// A slider's bar.
    pub(super) fn track(&self) -> Option<Rect> {
        let Kind::Slider(_) = self.kind else {
            return None;
        };
        let left = self.value_left();
        let top = (self.value_middle() - 3.0).floor();
        Some(Rect::new(left, top, self.right() - 24.0 - left, 6.0))
    }

    /// A finger on the label above a track drags the list instead.
    pub(super) fn is_on_track(&self, at: Vec2) -> bool {
        self.track().is_some_and(|track| {
            let is_on_label = self.is_stacked && at.y < track.y - 3.0;
            !is_on_label && (track.x - 6.0..track.right() + 3.0).contains(&at.x)
        })
    }

    fn marks_width(&self) -> f32 {
        match self.kind {
            Kind::Choice => MARK_WIDTH * 2.0,
            Kind::Toggle(_) => MARK_WIDTH,
            _ => 0.0,
        }
    }

    fn label_height(&self) -> f32 {
        measure(&self.label, self.label_style()).y
    }

    /// Under a label, with a little room between them.
    fn control_height(&self) -> f32 {
        measure(&self.value, self.value_style()).y + 2.0
    }

    fn is_cramped(&self) -> bool {
        let has_a_control = self.kind == Kind::Field || !self.value.is_empty();
        if !has_a_control || self.label.is_empty() {
            return false;
        }
        let is_wider = |words: &str, style: Style| measure(words, units::body()).x > style.width;
        let label = self.label_style();
        if self.area.w < NARROW {
            is_wider(&self.label, label) || is_wider(&self.value, self.value_style())
        } else {
            Block::of(&self.label, &label).is_cut
        }
    }
}
