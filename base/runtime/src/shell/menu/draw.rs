//! Draws a menu. The focus has a bar and a pointer, and a toggle a word and a box: none
//! is colour alone.

use super::layout::BORDER;
use super::row::{GAP, ICON_SIZE, ICON_WIDTH, MARGIN, MARK_WIDTH};
use super::{Kind, Menu, Row, Tone};
use crate::gfx::{Align, Canvas, Pose, Style, measure};
use crate::pack::{meta, stock};
use crate::shell::{theme, units};
use crate::stock_text::Text;
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

const DIMMED_OPACITY: f32 = 0.6;
/// Pixel art rounds text upwards, and this centres it again.
fn rounding() -> f32 {
    if meta().smooth { 0.0 } else { 0.5 }
}

impl Menu {
    /// Call it in `draw_ui`.
    pub fn draw(&self, canvas: &mut Canvas) {
        if !self.is_waiting() {
            canvas.scaled(self.unit(), |canvas| self.draw_in_units(canvas));
        }
    }

    fn draw_in_units(&self, canvas: &mut Canvas) {
        if let (Some(picker), Some(field)) = (&self.picker, self.rows.get(self.focus)) {
            return picker.draw(canvas, field);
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
        let shows_focus = !self.for_pointer_only || self.steering.points_at_a_row;
        for (index, row) in self.rows.iter().enumerate() {
            if row.is_in_sight() {
                row.draw(
                    canvas,
                    shows_focus && index == self.focus && row.takes_focus(),
                );
            }
        }
        self.draw_scroll_bar(canvas);
    }

    /// It makes way for a toast. The rows stay put, as a finger may be on its way to one.
    fn draw_title(&self, canvas: &mut Canvas) {
        let top = vec2(self.panel.center().x, self.panel.y + BORDER + 2.0);
        let capitals_top = top.y + 2.0;
        if !self.title.is_empty() && capitals_top * self.unit() >= self.toast_bottom {
            canvas.text(Text::Verbatim(&self.title), top, self.title_style());
        }
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas) {
        let shown = self.rows.iter().filter(|row| row.is_in_sight()).count();
        if shown == self.rows.len() {
            return;
        }
        let top = self.rows[0].area.y;
        let rail = Rect::new(
            self.panel.right() - BORDER,
            top,
            2.0,
            self.panel.bottom() - BORDER - top,
        );
        let each = rail.h / self.rows.len() as f32;
        let thumb = Rect {
            y: top + each * self.first_shown as f32,
            h: each * shown as f32,
            ..rail
        };
        canvas.rect(rail, theme::colors().ink);
        canvas.rect(thumb, theme::colors().accent);
    }
}

impl Row {
    fn is_in_sight(&self) -> bool {
        self.area.h > 0.0
    }

    fn draw(&self, canvas: &mut Canvas, focused: bool) {
        let middle = self.area.center();
        let bar = theme::shrunk(self.area, Vec2::X);
        if self.tone == Tone::Highlighted && self.takes_focus() {
            theme::rounded(canvas, bar, theme::colors().accent);
            let inside = if focused {
                theme::colors().focus
            } else {
                theme::colors().panel
            };
            theme::inlay(canvas, bar, 1.0, inside);
        } else if focused {
            theme::rounded(canvas, bar, theme::colors().focus);
        }
        if focused {
            let at = vec2(self.area.x + MARGIN / 2.0, self.label_middle());
            draw_pointer(canvas, at, Pose::CENTRE);
        }

        let label = Style {
            color: self.label_color(focused),
            ..self.label_style()
        };
        self.draw_column(canvas, label);
        let label_x = if label.align == Align::Centre {
            middle.x
        } else {
            self.label_left()
        };
        write(
            canvas,
            &self.label,
            vec2(label_x, self.label_middle()),
            label,
        );

        if self.kind == Kind::Field {
            return self.draw_field(canvas, focused);
        }
        self.draw_control(canvas);
        let has_mark = matches!(self.kind, Kind::Toggle(_) | Kind::Choice);
        let value_x = self.right() - if has_mark { MARK_WIDTH } else { 0.0 };
        let color = if self.tone == Tone::Dimmed {
            label.color
        } else {
            theme::colors().accent
        };
        write(
            canvas,
            &self.value,
            vec2(value_x, self.value_middle()),
            Style {
                color,
                ..self.value_style()
            },
        );
    }

    /// A text field, at the top of the picker.
    pub(super) fn draw_in(&self, canvas: &mut Canvas, area: Rect, is_stacked: bool) {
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
        write(canvas, &moved.label, at, moved.label_style());
        moved.draw_field(canvas, true);
    }

    fn draw_field(&self, canvas: &mut Canvas, with_caret: bool) {
        let style = Style {
            align: Align::Left,
            color: theme::colors().accent,
            ..self.value_style()
        };
        let size = measure(&self.value, style);
        let left = self.value_left();
        let top = (self.value_middle() - size.y / 2.0).floor();
        let slot = Rect::new(left, top, self.right() - left, size.y + 1.0);
        theme::rounded(canvas, slot, theme::colors().ink);
        write(
            canvas,
            &self.value,
            vec2(left + 2.0, self.value_middle()),
            style,
        );
        if with_caret {
            let caret = Rect::new(left + 3.0 + size.x, slot.bottom() - 10.0, 1.0, 9.0);
            canvas.rect(caret, theme::colors().text);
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
    fn draw_column(&self, canvas: &mut Canvas, label: Style) {
        let middle = self.area.center().y;
        if let Some(icon) = self.icon {
            let tint = if self.tone == Tone::Dimmed {
                WHITE.with_alpha(0.35)
            } else {
                WHITE
            };
            let at = vec2(self.label_left() - ICON_WIDTH / 2.0 - 2.0, middle);
            units::draw_icon(canvas, icon, at, ICON_SIZE, Pose::CENTRE.tint(tint));
        } else if let Some(number) = self.number {
            let style = Style {
                align: Align::Right,
                ..label
            };
            let top = self.label_middle() - units::line_height() / 2.0 + rounding();
            canvas.text(
                Text::Number(number),
                vec2(self.label_left() - GAP, top),
                style,
            );
        }
    }

    /// A slider's bar, a toggle's box or a choice's arrows.
    fn draw_control(&self, canvas: &mut Canvas) {
        let middle = self.value_middle();
        let right = self.right();
        match (self.kind, self.track()) {
            (Kind::Slider(percent), Some(track)) => {
                let share = f32::from(percent) / 100.0;
                let knob = Rect::new(track.x + (track.w - 4.0) * share, track.y - 1.0, 4.0, 8.0);
                theme::meter(canvas, track, share, theme::colors().accent);
                theme::rounded(canvas, knob, theme::colors().text);
            }
            (Kind::Toggle(on), _) => {
                let tick_box = Rect::new(right - 8.0, (middle - 4.0).floor(), 8.0, 8.0);
                theme::rounded(canvas, tick_box, theme::colors().quiet);
                theme::inlay(canvas, tick_box, 1.0, theme::colors().ink);
                if on {
                    theme::inlay(canvas, tick_box, 2.0, theme::colors().accent);
                }
            }
            (Kind::Choice, _) => {
                let left_arrow = vec2(self.value_left() + 4.0, middle);
                draw_pointer(canvas, left_arrow, Pose::CENTRE.flip_x(true));
                draw_pointer(canvas, vec2(right - 4.0, middle), Pose::CENTRE);
            }
            _ => {}
        }
    }
}

fn draw_pointer(canvas: &mut Canvas, at: Vec2, pose: Pose) {
    units::draw_icon(canvas, stock().pointer, at, 7.0, pose);
}

/// `at` is half-way down the text.
fn write(canvas: &mut Canvas, string: &str, at: Vec2, style: Style) {
    if !string.is_empty() {
        let top = at.y - measure(string, style).y / 2.0 + rounding();
        canvas.text(Text::Verbatim(string), vec2(at.x, top), style);
    }
}
