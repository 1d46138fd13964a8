//! The arcade letter picker: a grid of the language's letters, over a row of Space, Erase and Done.

use super::Row;
use super::layout::BORDER;
use super::pen::Pen;
use crate::gfx::{Align, Canvas, Style};
use crate::pack::LangId;
use crate::platform;
use crate::services::input::ERASE;
use crate::shell::layout::{Cells, Parts, Spot};
use crate::shell::pieces::{Gesture, Mirror};
use crate::shell::{theme, units};
use crate::stock_text::Text;
use macroquad::math::{Rect, Vec2, vec2};

const COLUMNS: usize = 10;
const LARGEST_CELL: f32 = 26.0;
const HEADER: f32 = 20.0;
/// On a narrower screen the field goes under its label, in a taller header.
const NARROW: f32 = 240.0;
const STACKED_HEADER: f32 = 28.0;
/// The keys of the last row, each with what it types.
const WIDE_KEYS: [(Text, Outcome); 3] = [
    (Text::PickerSpace, Outcome::Typed(' ')),
    (Text::PickerErase, Outcome::Typed(ERASE)),
    (Text::PickerDone, Outcome::Done),
];
/// Its two parts.
const LETTERS: usize = 0;
const LAST_ROW: usize = 1;

#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Nothing,
    Moved,
    Typed(char),
    Done,
}

/// Lengths are in units.
pub(super) struct Picker {
    lang: LangId,
    keys: Parts,
    panel: Rect,
    header: f32,
    /// Only `text_field` names the code that draws it, so a game with no field leaves that out.
    pub draw: fn(&Self, &mut Canvas, &Row),
}

impl Picker {
    pub fn new(lang: LangId, screen: Vec2) -> Self {
        let header = if screen.x < NARROW {
            STACKED_HEADER
        } else {
            HEADER
        };
        let letters = Text::PickerLetters.words().plain(lang).chars().count();
        let rows = letters.div_ceil(COLUMNS) as f32;
        let room = screen - Vec2::splat(BORDER * 2.0 + 4.0) - vec2(0.0, header);
        let grid = vec2(COLUMNS as f32, rows + 1.0);
        let cell = (room / grid).min(Vec2::splat(LARGEST_CELL)).floor();
        let size = cell * grid + Vec2::splat(BORDER * 2.0) + vec2(0.0, header);
        let corner = ((screen - size) / 2.0).floor();

        let top_left = corner + vec2(BORDER, BORDER + header);
        let area = Rect::new(top_left.x, top_left.y, cell.x * grid.x, cell.y * rows);
        let last_row = Rect::new(area.x, area.bottom(), area.w, cell.y);
        let mut keys = Parts::default();
        keys.declare(LETTERS, Cells::grid(area, cell).gap(0.0), letters, lang);
        keys.declare(
            LAST_ROW,
            Cells::row(last_row).gap(0.0),
            WIDE_KEYS.len(),
            lang,
        );
        let picker = Self {
            lang,
            keys,
            panel: Rect::new(corner.x, corner.y, size.x, size.y),
            header,
            draw: Self::draw_keys,
        };
        picker.announce();
        picker
    }

    /// `unit` is in game pixels.
    pub fn work(&mut self, gesture: Gesture, unit: f32) -> Outcome {
        if matches!(gesture, Gesture::Back) {
            return Outcome::Done;
        }
        let before = self.keys.focus;
        if let Some(spot) = self.keys.steer(gesture, unit, false) {
            return self.key(spot).1;
        }
        if self.keys.focus == before {
            return Outcome::Nothing;
        }
        self.announce();
        Outcome::Moved
    }

    pub fn focus_done(&mut self) {
        self.keys.focus = Spot {
            part: LAST_ROW,
            index: WIDE_KEYS.len() - 1,
        };
        self.announce();
    }

    /// `field` is the row that it fills in.
    fn draw_keys(&self, canvas: &mut Canvas, field: &Row) {
        canvas.fill(theme::colors().ink.with_alpha(0.55));
        theme::panel(canvas, self.panel);
        let header = Rect {
            h: self.header,
            ..theme::shrunk(self.panel, vec2(BORDER + 2.0, BORDER))
        };
        let mirror = Mirror::about(self.panel, self.lang);
        let mut pen = Pen { canvas, mirror };
        field.draw_in(&mut pen, header, self.header == STACKED_HEADER);

        // The keys have mirrored themselves.
        pen.mirror = Mirror::default();
        for (spot, area) in self.keys.in_sight() {
            let cap = theme::shrunk(area, Vec2::ONE);
            let mut style = Style {
                align: Align::Centre,
                color: theme::colors().quiet,
                ..units::body()
            };
            if spot == self.keys.focus {
                pen.rounded(area, theme::colors().accent);
                pen.rounded(cap, theme::colors().focus);
                style.color = theme::colors().text;
            } else {
                pen.rounded(cap, theme::colors().ink);
            }
            pen.write(self.key(spot).0, cap.center(), style);
        }
    }

    /// Its label, and what it does.
    fn key(&self, spot: Spot) -> (&'static str, Outcome) {
        if spot.part == LAST_ROW {
            let (label, outcome) = WIDE_KEYS[spot.index];
            return (label.words().plain(self.lang), outcome);
        }
        let letters = Text::PickerLetters.words().plain(self.lang);
        match letters.char_indices().nth(spot.index) {
            Some((at, letter)) => (&letters[at..at + letter.len_utf8()], Outcome::Typed(letter)),
            None => ("", Outcome::Nothing),
        }
    }

    fn announce(&self) {
        platform::announce(self.key(self.keys.focus).0);
    }
}
