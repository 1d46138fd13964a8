//! Draws a menu. The focus has a bar and a pointer, and a toggle a word and a box: none
//! is colour alone.

use super::layout::BORDER;
use super::pen::Pen;
use super::row::{GAP, ICON_SIZE, ICON_WIDTH, MARGIN, MARK_WIDTH};
use super::{Kind, Menu, Row, Tone};
use crate::gfx::{Align, Canvas, Pose, Style, ends_on_the_left, measure};
use crate::shell::pieces::ScrollBar;
use crate::shell::{theme, units};
use crate::stock_text::Text;
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

const DIMMED_OPACITY: f32 = 0.6;

impl Menu {
    /// Call it in `draw_ui`.
    pub fn draw(&self, canvas: &mut Canvas) {
        if !self.is_waiting() {
            canvas.scaled(self.unit(), |canvas| self.draw_in_units(canvas));
        }
    }

    fn draw_in_units(&self, canvas: &mut Canvas) {
        if let (Some(picker), Some(field)) = (&self.picker, self.rows.get(self.focus)) {
            return (picker.draw)(picker, canvas, field);
        }
        if self.bounds.is_none() {
            canvas.fill(theme::colors().ink.with_alpha(0.55));
            // A score behind the panel is out of sight, so tests must not find it.
            if let Some(placed) = &mut canvas.placed_text {
                placed
                    .retain(|text| !units::divided(text.bounds, self.unit()).overlaps(&self.panel));
            }
        }
        theme::panel(canvas, self.panel);
        self.draw_title(canvas);
        self.draw_scroll_bar(canvas);
        let shows_focus = !self.hides_focus && (!self.for_pointer_only || self.points_at_a_row);
        let mirror = self.mirror();
        let mut pen = Pen { canvas, mirror };
        for (index, row) in self.rows.iter().enumerate() {
            if row.is_in_sight() {
                row.draw(
                    &mut pen,
                    shows_focus && index == self.focus && row.takes_focus(),
                );
            }
        }
    }

    /// It makes way for a toast. The rows stay put, as a finger may be on its way to one.
    fn draw_title(&self, canvas: &mut Canvas) {
        let top = vec2(self.panel.center().x, self.panel.y + BORDER + 2.0);
        let capitals_top = top.y + 2.0;
        if !self.title.is_empty() && capitals_top * self.unit() >= self.toast_bottom {
            canvas.marked_text(&self.title, top, self.title_style());
        }
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas) {
        let scrolling = &self.rows[..self.first_pinned.unwrap_or(0)];
        let rail = Rect::new(self.panel.right() - BORDER, 0.0, 2.0, 0.0);
        let bar = ScrollBar {
            rows: self.scrolling_area,
            x: self.mirror().area(rail).x,
            first: self.first_shown,
            shown: scrolling.iter().filter(|row| row.is_in_sight()).count(),
            all: scrolling.len(),
        };
        bar.draw(canvas);
    }
}

impl Row {
    fn is_in_sight(&self) -> bool {
        self.area.h > 0.0
    }

    fn draw(&self, pen: &mut Pen, focused: bool) {
        let middle = self.area.center();
        let bar = theme::shrunk(self.area, Vec2::X);
        if self.tone == Tone::Highlighted && self.takes_focus() {
            pen.rounded(bar, theme::colors().accent);
            let inside = if focused {
                theme::colors().focus
            } else {
                theme::colors().panel
            };
            pen.inlay(bar, 1.0, inside);
        } else if focused {
            pen.rounded(bar, theme::colors().focus);
        }
        if focused {
            let at = vec2(self.area.x + MARGIN / 2.0, self.label_middle());
            pen.pointer(at, false);
        }

        let label = Style {
            color: self.label_color(focused),
            ..self.label_style()
        };
        self.draw_column(pen, label);
        let label_x = if label.align == Align::Centre {
            middle.x
        } else {
            self.label_left()
        };
        pen.write(&self.label, vec2(label_x, self.label_middle()), label);

        if self.kind == Kind::Field {
            return self.draw_field(pen, focused);
        }
        self.draw_control(pen);
        let has_mark = matches!(self.kind, Kind::Toggle(_) | Kind::Choice);
        let value_x = self.right() - if has_mark { MARK_WIDTH } else { 0.0 };
        let color = if self.tone == Tone::Dimmed {
            label.color
        } else {
            theme::colors().accent
        };
        pen.write(
            &self.value,
            vec2(value_x, self.value_middle()),
            Style {
                color,
                ..self.value_style()
            },
        );
    }

    /// A text field, at the top of the picker.
    pub(super) fn draw_in(&self, pen: &mut Pen, area: Rect, is_stacked: bool) {
        let moved = Self {
            kind: self.kind,
            label: self.label.clone(),
            value: self.value.clone(),
            area,
            is_stacked,
            ..Self::default()
        };
        let left = if is_stacked {
            moved.label_left()
        } else {
            area.x
        };
        let at = vec2(left, moved.label_middle());
        pen.write(&moved.label, at, moved.label_style());
        moved.draw_field(pen, true);
    }

    fn draw_field(&self, pen: &mut Pen, with_caret: bool) {
        let style = Style {
            align: Align::Left,
            color: theme::colors().accent,
            ..self.value_style()
        };
        let size = measure(&self.value, style);
        let left = self.value_left();
        let top = (self.value_middle() - size.y / 2.0).floor();
        let slot = Rect::new(left, top, self.right() - left, size.y + 1.0);
        pen.rounded(slot, theme::colors().ink);
        pen.write(&self.value, vec2(left + 2.0, self.value_middle()), style);
        if with_caret {
            let mut caret = Rect::new(left + 3.0 + size.x, slot.bottom() - 10.0, 1.0, 9.0);
            if !self.value.is_empty() && ends_on_the_left(&self.value) != pen.mirror.is_on() {
                caret.x = left;
            }
            pen.canvas
                .rect(pen.mirror.area(caret), theme::colors().text);
        }
    }

    fn label_color(&self, focused: bool) -> Color {
        match self.tone {
            _ if focused => theme::colors().text,
            Tone::Plain => theme::colors().quiet,
            Tone::Highlighted => theme::colors().accent,
            Tone::Dimmed => theme::colors().quiet.with_alpha(DIMMED_OPACITY),
        }
    }

    /// The icon or the number before the label.
    fn draw_column(&self, pen: &mut Pen, label: Style) {
        let middle = self.area.center().y;
        if let Some(icon) = self.icon {
            let tint = if self.tone == Tone::Dimmed {
                WHITE.with_alpha(0.35)
            } else {
                WHITE
            };
            let at = vec2(self.label_left() - ICON_WIDTH / 2.0 - 2.0, middle);
            pen.icon(icon, at, ICON_SIZE, Pose::CENTRE.tint(tint));
        } else if let Some(number) = self.number {
            let style = Style {
                align: Align::Right,
                ..label
            };
            let at = vec2(self.label_left() - GAP, self.label_middle());
            let mirror = pen.mirror;
            pen.canvas
                .with_marked(&Text::Number(number).words(), |canvas, marked| {
                    Pen { canvas, mirror }.write(marked, at, style);
                });
        }
    }

    /// A slider's bar, a toggle's box or a choice's arrows.
    fn draw_control(&self, pen: &mut Pen) {
        let middle = self.value_middle();
        let right = self.right();
        match (self.kind, self.track()) {
            (Kind::Slider(percent), Some(track)) => {
                let share = f32::from(percent) / 100.0;
                let knob = Rect::new(track.x + (track.w - 4.0) * share, track.y - 1.0, 4.0, 8.0);
                pen.meter(track, share, theme::colors().accent);
                pen.rounded(knob, theme::colors().text);
            }
            (Kind::Toggle(on), _) => {
                let tick_box = Rect::new(right - 8.0, (middle - 4.0).floor(), 8.0, 8.0);
                pen.rounded(tick_box, theme::colors().quiet);
                pen.inlay(tick_box, 1.0, theme::colors().ink);
                if on {
                    pen.inlay(tick_box, 2.0, theme::colors().accent);
                }
            }
            (Kind::Choice, _) => {
                let left_arrow = vec2(self.value_left() + 4.0, middle);
                pen.pointer(left_arrow, true);
                pen.pointer(vec2(right - 4.0, middle), false);
            }
            _ => {}
        }
    }
}
