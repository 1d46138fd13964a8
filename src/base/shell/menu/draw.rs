//! Draws a menu. The focus has a bar and a pointer, and a toggle a word and a box: none is colour alone.

use super::layout::{BORDER, ICON_WIDTH, MARGIN, MARK_WIDTH};
use super::{Kind, Menu, Row};
use crate::gfx::{Align, Canvas, Look, Style, measure};
use crate::keys::{Sprite, Text};
use crate::shell::theme;
use macroquad::math::{Rect, Vec2, vec2};

impl Menu {
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.bounds.is_none() {
            canvas.fill(theme::INK.with_alpha(0.55));
        }
        theme::panel(canvas, self.panel);
        if !self.title.is_empty() {
            let top = vec2(self.panel.center().x, self.panel.y + BORDER + 2.0);
            canvas.text(Text::Verbatim(&self.title), top, self.title_style());
        }
        let mut shown = 0;
        for (index, row) in self
            .rows
            .iter()
            .enumerate()
            .filter(|(_, row)| row.area.h > 0.0)
        {
            row.draw(canvas, index == self.focus && row.takes_focus());
            shown += 1;
        }
        if shown < self.rows.len() {
            let top = self.rows[0].area.y;
            let rail = Rect::new(
                self.panel.right() - BORDER,
                top,
                2.0,
                self.panel.bottom() - BORDER - top,
            );
            let each = rail.h / self.rows.len() as f32;
            canvas.rect(rail, theme::INK);
            canvas.rect(
                Rect {
                    y: top + each * self.first_shown as f32,
                    h: each * shown as f32,
                    ..rail
                },
                theme::ACCENT,
            );
        }
    }
}

impl Row {
    fn draw(&self, canvas: &mut Canvas, focused: bool) {
        let (middle, right) = (self.area.center(), self.area.right() - MARGIN);
        if focused {
            theme::rounded(canvas, theme::shrunk(self.area, Vec2::X), theme::FOCUS);
            canvas.sprite(
                Sprite::UiPointer,
                vec2(self.area.x + MARGIN / 2.0, middle.y),
            );
        }
        if let Some(icon) = self.icon {
            canvas.sprite(
                icon,
                vec2(self.label_left() - ICON_WIDTH / 2.0 - 2.0, middle.y),
            );
        }
        let write = |canvas: &mut Canvas, string: &str, x: f32, style: Style| {
            if !string.is_empty() {
                canvas.text(
                    Text::Verbatim(string),
                    vec2(x, middle.y - measure(string, style).y / 2.0 + 0.5),
                    style,
                );
            }
        };
        let label = Style {
            color: if focused { theme::TEXT } else { theme::QUIET },
            ..self.label_style()
        };
        write(
            canvas,
            &self.label,
            if label.align == Align::Centre {
                middle.x
            } else {
                self.label_left()
            },
            label,
        );

        let mut value_right = right;
        match (self.kind, self.track()) {
            (Kind::Slider(percent), Some(track)) => {
                let share = f32::from(percent) / 100.0;
                theme::meter(canvas, track, share, theme::ACCENT);
                theme::rounded(
                    canvas,
                    Rect::new(track.x + (track.w - 4.0) * share, track.y - 1.0, 4.0, 8.0),
                    theme::TEXT,
                );
            }
            (Kind::Toggle(on), _) => {
                let tick_box = Rect::new(right - 8.0, (middle.y - 4.0).floor(), 8.0, 8.0);
                theme::rounded(canvas, tick_box, theme::QUIET);
                canvas.rect(theme::shrunk(tick_box, Vec2::ONE), theme::INK);
                if on {
                    canvas.rect(theme::shrunk(tick_box, Vec2::splat(2.0)), theme::ACCENT);
                }
                value_right -= MARK_WIDTH;
            }
            (Kind::Choice, _) => {
                let left_arrow = vec2(self.value_left() + 4.0, middle.y);
                canvas.sprite_with(
                    Sprite::UiPointer,
                    left_arrow,
                    Look {
                        flip: true,
                        ..Look::CENTRE
                    },
                );
                canvas.sprite(Sprite::UiPointer, vec2(right - 4.0, middle.y));
                value_right -= MARK_WIDTH;
            }
            _ => {}
        }
        write(
            canvas,
            &self.value,
            value_right,
            Style {
                color: theme::ACCENT,
                ..self.value_style()
            },
        );
    }
}
