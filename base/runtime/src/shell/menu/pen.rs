//! Draws the parts of a row where they are laid out, or mirrored.

use crate::gfx::{Canvas, Pose, Style, measure};
use crate::pack::{SpriteId, meta, stock};
use crate::shell::pieces::Mirror;
use crate::shell::{theme, units};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

pub(super) struct Pen<'a> {
    pub canvas: &'a mut Canvas,
    pub mirror: Mirror,
}

impl Pen<'_> {
    pub fn rounded(&mut self, area: Rect, color: Color) {
        theme::rounded(self.canvas, self.mirror.area(area), color);
    }

    pub fn inlay(&mut self, area: Rect, inset: f32, color: Color) {
        theme::inlay(self.canvas, self.mirror.area(area), inset, color);
    }

    pub fn meter(&mut self, area: Rect, share: f32, color: Color) {
        let area = self.mirror.area(area);
        theme::meter_from(self.canvas, area, share, color, self.mirror.is_on());
    }

    pub fn icon(&mut self, icon: SpriteId, at: Vec2, height: f32, pose: Pose) {
        units::draw_icon(self.canvas, icon, self.mirror.point(at), height, pose);
    }

    /// It points the way that the language is read, or else back.
    pub fn pointer(&mut self, at: Vec2, points_back: bool) {
        let pose = Pose::CENTRE.flip_x(points_back != self.mirror.is_on());
        self.icon(stock().pointer, at, 7.0, pose);
    }

    /// `at` is half-way down the text.
    pub fn write(&mut self, marked: &str, at: Vec2, style: Style) {
        // Pixel art rounds text upwards, and this centres it again.
        let rounding = if meta().smooth { 0.0 } else { 0.5 };
        if !marked.is_empty() {
            let top = at.y - measure(marked, style).y / 2.0 + rounding;
            let at = self.mirror.point(vec2(at.x, top));
            self.canvas
                .marked_text(marked, at, self.mirror.style(style));
        }
    }
}
