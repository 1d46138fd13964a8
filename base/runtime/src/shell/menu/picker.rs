//! The arcade letter picker: a grid of the language's letters, over a row of Space, Erase and Done.

use super::Row;
use super::layout::BORDER;
use crate::gfx::{Align, Canvas, Style};
use crate::pack::LangId;
use crate::platform::{self, Phase};
use crate::rules::MenuAction;
use crate::services::input::ERASE;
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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gesture {
    /// Confirm, Back or a direction.
    Press(MenuAction),
    Point(Phase, Vec2),
}

#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Nothing,
    Moved,
    Typed(char),
    Done,
}

pub(super) struct Picker {
    keys: Vec<Key>,
    panel: Rect,
    header: f32,
    focus: usize,
    /// The key that the pointer went down on.
    gripped: Option<usize>,
}

struct Key {
    label: String,
    area: Rect,
    outcome: Outcome,
}

impl Picker {
    /// `screen` is in units.
    pub fn new(lang: LangId, screen: Vec2) -> Self {
        let header = if screen.x < NARROW {
            STACKED_HEADER
        } else {
            HEADER
        };
        let letters = Text::PickerLetters.words().plain(lang).chars();
        let rows = letters.clone().count().div_ceil(COLUMNS);
        let room = screen - Vec2::splat(BORDER * 2.0 + 4.0) - vec2(0.0, header);
        let grid = vec2(COLUMNS as f32, rows as f32 + 1.0);
        let cell = (room / grid).min(Vec2::splat(LARGEST_CELL)).floor();
        let size = cell * grid + Vec2::splat(BORDER * 2.0) + vec2(0.0, header);
        let corner = ((screen - size) / 2.0).floor();
        let area = |column: f32, row: usize, width: f32| {
            let at = corner + vec2(BORDER, BORDER + header) + cell * vec2(column, row as f32);
            Rect::new(at.x.floor(), at.y, (cell.x * width).floor(), cell.y)
        };

        let mut keys = Vec::new();
        for (index, letter) in letters.enumerate() {
            keys.push(Key {
                label: letter.into(),
                area: area((index % COLUMNS) as f32, index / COLUMNS, 1.0),
                outcome: Outcome::Typed(letter),
            });
        }
        let width = COLUMNS as f32 / WIDE_KEYS.len() as f32;
        for (index, (label, outcome)) in WIDE_KEYS.into_iter().enumerate() {
            keys.push(Key {
                label: label.words().plain(lang).into(),
                area: area(index as f32 * width, rows, width),
                outcome,
            });
        }
        platform::announce(&keys[0].label);
        Self {
            keys,
            panel: Rect::new(corner.x, corner.y, size.x, size.y),
            header,
            focus: 0,
            gripped: None,
        }
    }

    pub fn work(&mut self, gesture: Gesture) -> Outcome {
        match gesture {
            Gesture::Press(MenuAction::Confirm) => self.keys[self.focus].outcome,
            Gesture::Press(MenuAction::Back) => Outcome::Done,
            Gesture::Press(direction) => self.focus_on(self.neighbour(direction)),
            Gesture::Point(phase, at) => self.point(phase, at),
        }
    }

    pub fn focus_done(&mut self) {
        self.focus_on(self.keys.len() - 1);
    }

    /// `field` is the row that it fills in.
    pub fn draw(&self, canvas: &mut Canvas, field: &Row) {
        canvas.fill(theme::colors().ink.with_alpha(0.55));
        theme::panel(canvas, self.panel);
        let header = Rect {
            h: self.header,
            ..theme::shrunk(self.panel, vec2(BORDER + 2.0, BORDER))
        };
        field.draw_in(canvas, header, self.header == STACKED_HEADER);

        for (index, key) in self.keys.iter().enumerate() {
            let cap = theme::shrunk(key.area, Vec2::ONE);
            let mut style = Style {
                align: Align::Centre,
                color: theme::colors().quiet,
                ..units::body()
            };
            if index == self.focus {
                theme::rounded(canvas, key.area, theme::colors().accent);
                theme::rounded(canvas, cap, theme::colors().focus);
                style.color = theme::colors().text;
            } else {
                theme::rounded(canvas, cap, theme::colors().ink);
            }
            let half_a_line = units::line_height() / 2.0;
            let at = cap.center() - vec2(0.0, half_a_line);
            canvas.text(Text::Verbatim(&key.label), at, style);
        }
    }

    fn point(&mut self, phase: Phase, at: Vec2) -> Outcome {
        let under = self.keys.iter().position(|key| key.area.contains(at));
        match phase {
            Phase::Began => self.gripped = under,
            Phase::Moved => {}
            Phase::Ended | Phase::Cancelled => {
                let gripped = self.gripped.take();
                if phase == Phase::Ended && gripped.is_some() && gripped == under {
                    return self.keys[self.focus].outcome;
                }
            }
        }
        self.focus_on(under.unwrap_or(self.focus))
    }

    fn focus_on(&mut self, key: usize) -> Outcome {
        if key == self.focus {
            return Outcome::Nothing;
        }
        self.focus = key;
        platform::announce(&self.keys[key].label);
        Outcome::Moved
    }

    /// Sideways is the next key in reading order. Up and down are the nearest key of the next row.
    fn neighbour(&self, direction: MenuAction) -> usize {
        let count = self.keys.len();
        let from = self.keys[self.focus].area;
        let rows_down = match direction {
            MenuAction::MenuLeft => return (self.focus + count - 1) % count,
            MenuAction::MenuRight => return (self.focus + 1) % count,
            MenuAction::MenuUp => -1.0,
            _ => 1.0,
        };
        let top = self.keys[0].area.y;
        let height = self.keys[count - 1].area.bottom() - top;
        let y = top + (from.y + rows_down * from.h - top).rem_euclid(height);
        let distance =
            |index: &usize| (self.keys[*index].area.center().x - from.center().x).abs() as u32;
        (0..count)
            .filter(|&index| self.keys[index].area.y == y)
            .min_by_key(distance)
            .unwrap_or(self.focus)
    }
}
