//! Draws the dialogue box.

use super::{Button, DialogueBox};
use crate::gfx::{Align, Canvas, Pose, Style, measure};
use crate::pack::stock;
use crate::shell::pieces::Mirror;
use crate::shell::{theme, units};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

impl DialogueBox {
    /// Call it in `draw_ui`.
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.line.is_none() {
            return;
        }
        if self.log.is_open {
            return canvas.scaled(units::unit(), |canvas| self.log.draw(canvas));
        }
        canvas.scaled(units::unit(), |canvas| {
            self.draw_tabs(canvas);
            self.draw_box(canvas);
        });
        if self.is_offering() && self.choices.row_count() > 0 {
            self.choices.draw(canvas);
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas) {
        let colors = theme::colors();
        if !self.speaker.is_empty() {
            draw_tab(
                canvas,
                self.frame.name,
                &self.speaker,
                colors.accent,
                colors.panel,
            );
        }
        for button in Button::ALL {
            let area = self.frame.buttons[button as usize];
            let label = button.label().plain(self.frame.lang);
            if self.focused_button == Some(button) {
                theme::rounded(canvas, theme::shrunk(area, -Vec2::ONE), colors.accent);
                draw_tab(canvas, area, label, colors.text, colors.focus);
            } else if self.can_press(button) {
                draw_tab(canvas, area, label, colors.quiet, colors.panel);
            } else {
                draw_tab(canvas, area, label, colors.border, colors.ink);
            }
        }
    }

    fn draw_box(&self, canvas: &mut Canvas) {
        let frame = &self.frame;
        theme::panel(canvas, frame.panel);
        if let Some(portrait) = self.portrait {
            let pose = Pose::CENTRE.stretch(frame.portrait.size() / portrait.size());
            canvas.sprite_as(portrait, frame.portrait.center(), pose);
        }

        let mirror = Mirror::about(frame.words, frame.lang);
        let style = mirror.style(self.page.style());
        canvas.text_frame = Some(units::divided(frame.panel, 1.0 / units::unit()));
        canvas.excerpt(
            &self.page.marked,
            mirror.point(frame.words.point()),
            style,
            self.page.excerpt(),
        );
        canvas.text_frame = None;

        if self.page.is_typed() && !self.is_offering() {
            let corner = vec2(frame.panel.right() - 7.0, frame.panel.bottom() - 5.0);
            let pose = Pose::CENTRE.facing(Vec2::Y);
            units::draw_icon(
                canvas,
                stock().pointer,
                frame.mirror.point(corner),
                7.0,
                pose,
            );
        }
    }
}

pub(super) fn draw_tab(
    canvas: &mut Canvas,
    area: Rect,
    marked: &str,
    color: Color,
    backing: Color,
) {
    theme::rounded(canvas, area, theme::colors().ink);
    theme::inlay(canvas, area, 1.0, backing);
    let style = Style {
        align: Align::Centre,
        color,
        ..units::body()
    };
    let at = area.center() - vec2(0.0, measure(marked, style).y / 2.0);
    canvas.marked_text(marked, at, style);
}
