//! Draws a layout. The focus has a frame and the selected tab a bar, so neither is colour alone.

use super::part::Part;
use super::{Cells, Kind, Layout, Spot};
use crate::gfx::{Align, Canvas, Style, measure};
use crate::pack::Words;
use crate::shell::pieces::{Mirror, ScrollBar};
use crate::shell::{theme, units};
use macroquad::math::{Rect, Vec2, vec2};

/// In units.
const LABEL_MARGIN: f32 = 3.0;
const DETAILS_MARGIN: f32 = 6.0;
const VEIL_OPACITY: f32 = 0.6;

/// One cell, for the game to draw.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cell {
    /// Its place among all of its part's, from 0.
    pub index: usize,
    /// In game pixels. The test that text fits holds its texts to this.
    pub area: Rect,
    /// Only one in a layout is.
    pub is_focused: bool,
    /// If it is not, the layout dims whatever is drawn in it.
    pub is_enabled: bool,
    /// It is the tab whose page is shown.
    pub is_selected: bool,
}

impl Cell {
    /// Writes `text` in its middle, as the menus would.
    pub fn label<'a>(&self, canvas: &mut Canvas, text: impl Into<Words<'a>>) {
        canvas.with_marked(&text.into(), |canvas, marked| self.write(canvas, marked));
    }

    fn write(&self, canvas: &mut Canvas, marked: &str) {
        let area = units::divided(self.area, units::unit());
        let mut style = Style {
            align: Align::Centre,
            width: area.w - LABEL_MARGIN * 2.0,
            ..units::body()
        };
        if !self.is_focused && !self.is_selected {
            style.color = theme::colors().quiet;
        }
        let at = area.center() - vec2(0.0, (measure(marked, style).y / 2.0).floor());
        canvas.scaled(units::unit(), |canvas| {
            canvas.marked_text(marked, at, style)
        });
    }

    fn draw_backing(&self, canvas: &mut Canvas) {
        let colors = theme::colors();
        let unit = units::unit();
        if self.is_focused {
            theme::rounded(
                canvas,
                theme::shrunk(self.area, Vec2::splat(-unit)),
                colors.accent,
            );
        }
        let is_lit = self.is_focused || self.is_selected;
        theme::rounded(
            canvas,
            self.area,
            if is_lit { colors.focus } else { colors.ink },
        );
        if self.is_selected {
            let bar = Rect::new(
                self.area.x + unit,
                self.area.bottom() - unit,
                self.area.w - unit * 2.0,
                unit,
            );
            canvas.rect(bar, colors.accent);
        }
    }
}

impl Layout {
    /// Draws the cells' backings, the focus, the tabs, the buttons, the scroll bars and the details.
    /// Call it in `draw_ui`, before `draw_cells`. Leave it out to give them all a look of your own.
    pub fn draw(&self, canvas: &mut Canvas) {
        for (place, part) in self.parts.all.iter().enumerate() {
            let role = &self.roles[place];
            for index in part.in_sight() {
                let cell = self.cell(place, index);
                cell.draw_backing(canvas);
                if role.kind != Kind::Cells {
                    self.fill(canvas, cell, |canvas, cell| {
                        cell.write(canvas, &role.labels[index])
                    });
                }
            }
            canvas.scaled(units::unit(), |canvas| draw_scroll_bar(canvas, part));
            if let Some(area) = part.cells.details {
                theme::rounded(canvas, area, theme::colors().ink);
            }
        }
        self.draw_details(canvas);
    }

    /// Calls `draw` for each cell of `cells` that is in sight, with its item. `items` are what all the
    /// cells stand for, as a slice or a range. If they have become fewer, the last cells stay empty.
    pub fn draw_cells<Item>(
        &self,
        canvas: &mut Canvas,
        cells: Cells,
        items: impl IntoIterator<Item = Item>,
        mut draw: impl FnMut(&mut Canvas, Cell, Item),
    ) {
        let Some(place) = self.place_of(cells) else {
            return;
        };
        let in_sight = self.parts.all[place].in_sight();
        let items = items.into_iter().skip(in_sight.start);
        for (index, item) in in_sight.zip(items) {
            let cell = self.cell(place, index);
            self.fill(canvas, cell, |canvas, cell| draw(canvas, cell, item));
            if !cell.is_enabled {
                let veil = theme::colors().panel.with_alpha(VEIL_OPACITY);
                theme::rounded(canvas, cell.area, veil);
            }
        }
    }

    fn cell(&self, place: usize, index: usize) -> Cell {
        let part = &self.parts.all[place];
        let role = &self.roles[place];
        Cell {
            index,
            area: part.area(index),
            is_focused: self.parts.focus == Spot { part: place, index },
            is_enabled: role.enabled.get(index - part.in_sight().start) != Some(&false),
            is_selected: role.kind == Kind::Tabs(index),
        }
    }

    /// What `draw` writes should stay in the cell, and is what a screen reader says of it.
    fn fill(&self, canvas: &mut Canvas, cell: Cell, draw: impl FnOnce(&mut Canvas, Cell)) {
        canvas.text_frame = Some(cell.area);
        if cell.is_focused {
            let mut heard = self.heard.take();
            heard.clear();
            canvas.heard = Some(heard);
        }
        draw(canvas, cell);
        if let Some(heard) = canvas.heard.take() {
            self.heard.replace(heard);
        }
        canvas.text_frame = None;
    }

    fn draw_details(&self, canvas: &mut Canvas) {
        let focused = self.parts.all.get(self.parts.focus.part);
        let Some(area) = focused.and_then(|part| part.cells.details) else {
            return;
        };
        let inside = units::divided(area, units::unit());
        let inside = theme::shrunk(inside, vec2(DETAILS_MARGIN, DETAILS_MARGIN - 2.0));
        let mirror = Mirror::about(inside, self.lang);
        let style = mirror.style(Style {
            width: inside.w,
            ..units::body()
        });
        canvas.text_frame = Some(area);
        canvas.scaled(units::unit(), |canvas| {
            canvas.marked_text(&self.details, mirror.point(inside.point()), style);
        });
        canvas.text_frame = None;
    }
}

fn draw_scroll_bar(canvas: &mut Canvas, part: &Part) {
    let area = part.cells.area;
    let beside = Rect::new(
        area.right() + 3.0 * units::unit(),
        area.y,
        2.0 * units::unit(),
        area.h,
    );
    let rows = units::divided(area, units::unit());
    let bar = ScrollBar {
        rows: theme::shrunk(rows, -Vec2::Y),
        x: part.mirror.area(beside).x / units::unit(),
        first: part.first_row,
        shown: part.rows_in_sight(),
        all: part.rows(),
    };
    bar.draw(canvas);
}
