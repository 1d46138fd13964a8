//! Scrolling by whole rows: the drag that does it, and the bar and arrows that show it.

use crate::gfx::Canvas;
use crate::shell::theme;
use macroquad::math::Rect;

/// In units.
const ARROW_HEIGHT: u8 = 3;
const SHORTEST_THUMB: f32 = 4.0;

/// One drag. Make a new one when the pointer goes down.
#[derive(Clone, Copy, Default)]
pub(in crate::shell) struct Swipe {
    rows: i32,
    /// Its end is then no tap.
    pub has_scrolled: bool,
}

impl Swipe {
    /// How many rows further to scroll, now that the pointer has gone `up` from where it began.
    pub fn rows(&mut self, up: f32, a_row: f32) -> i32 {
        let more = (up / a_row.max(1.0) - self.rows as f32) as i32;
        self.rows += more;
        self.has_scrolled |= more != 0;
        more
    }
}

/// In units.
pub(in crate::shell) struct ScrollBar {
    /// What the rows in sight take up. An arrow goes just above it or below it, where there is more.
    pub rows: Rect,
    /// The left edge of the bar.
    pub x: f32,
    pub first: usize,
    pub shown: usize,
    pub all: usize,
}

impl ScrollBar {
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.shown >= self.all {
            return;
        }
        let rail = Rect::new(self.x, self.rows.y, 2.0, self.rows.h);
        let length = (rail.h * self.shown as f32 / self.all as f32).max(SHORTEST_THUMB);
        let share = self.first as f32 / (self.all - self.shown) as f32;
        let thumb = Rect::new(rail.x, rail.y + (rail.h - length) * share, rail.w, length);
        canvas.rect(rail, theme::colors().ink);
        canvas.rect(thumb, theme::colors().accent);

        let middle = self.rows.center().x.floor();
        for level in 0..ARROW_HEIGHT {
            let out = f32::from(level);
            let half = f32::from(ARROW_HEIGHT - level);
            let mut slice = Rect::new(middle - half, self.rows.y - 2.0 - out, half * 2.0, 1.0);
            if self.first > 0 {
                canvas.rect(slice, theme::colors().accent);
            }
            slice.y = self.rows.bottom() + 1.0 + out;
            if self.first + self.shown < self.all {
                canvas.rect(slice, theme::colors().accent);
            }
        }
    }
}
