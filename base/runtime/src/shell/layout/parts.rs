//! Moves one focus among the cells of several parts, by any device.

use super::Cells;
use super::part::Part;
use crate::pack::LangId;
use crate::shell::pieces::{Gesture, Swipe};
use macroquad::math::{IVec2, Rect, Vec2};

/// A cell that is off to one side counts as this many times as far as one straight ahead.
const SIDEWAYS_COST: f32 = 3.0;

/// A cell of a part.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::shell) struct Spot {
    pub part: usize,
    pub index: usize,
}

#[derive(Default)]
pub(in crate::shell) struct Parts {
    pub(super) all: Vec<Part>,
    pub focus: Spot,
    swipe: Swipe,
}

impl Parts {
    /// `place` is at most one past the last. A part that was there keeps its scroll.
    pub fn declare(&mut self, place: usize, cells: Cells, count: usize, lang: LangId) {
        match self.all.get_mut(place) {
            Some(part) => *part = Part::new(cells, count, part.first_row, lang),
            None => self.all.push(Part::new(cells, count, 0, lang)),
        }
    }

    pub fn in_sight(&self) -> impl Iterator<Item = (Spot, Rect)> {
        self.all.iter().enumerate().flat_map(|(place, part)| {
            let spot = move |index| Spot { part: place, index };
            part.in_sight()
                .map(move |index| (spot(index), part.area(index)))
        })
    }

    /// Gives the cell that is chosen. The gesture's places are `unit` times as large as the parts'.
    pub fn steer(&mut self, gesture: Gesture, unit: f32, by_finger: bool) -> Option<Spot> {
        let focused = self.all.get(self.focus.part);
        focused.filter(|part| self.focus.index < part.count)?;
        match gesture {
            Gesture::Confirm => return Some(self.focus),
            Gesture::Step { way, is_a_repeat } => self.step(way, !is_a_repeat),
            Gesture::Hover(at) => self.focus = self.spot_at(at / unit)?,
            Gesture::Press(at) => {
                self.swipe = Swipe::default();
                if !by_finger {
                    self.focus = self.spot_at(at / unit)?;
                }
            }
            Gesture::Drag { from, at } => self.drag(from / unit, at / unit),
            Gesture::Release { from, at } => return self.tap(from / unit, at / unit, by_finger),
            _ => {}
        }
        None
    }

    /// The focus stays in sight.
    pub(super) fn scroll(&mut self, place: usize, rows: isize) {
        let part = &mut self.all[place];
        part.scroll(rows);
        if self.focus.part == place {
            self.focus.index = part.nearest_in_sight(self.focus.index);
        }
    }

    pub(super) fn focus_on(&mut self, spot: Spot) {
        self.focus = spot;
        self.all[spot.part].scroll_to_show(spot.index);
    }

    pub(super) fn part_at(&self, at: Vec2) -> Option<usize> {
        self.all
            .iter()
            .position(|part| part.cells.area.contains(at))
    }

    fn spot_at(&self, at: Vec2) -> Option<Spot> {
        let mut parts = self.all.iter().enumerate();
        parts.find_map(|(part, own)| {
            Some(Spot {
                part,
                index: own.cell_at(at)?,
            })
        })
    }

    fn drag(&mut self, from: Vec2, at: Vec2) {
        let Some(place) = self
            .part_at(from)
            .filter(|&place| self.all[place].scrolls())
        else {
            return;
        };
        let part = &self.all[place];
        let rows = self
            .swipe
            .rows(from.y - at.y, part.cells.pitch(part.count).y);
        self.scroll(place, rows as isize);
    }

    fn tap(&mut self, from: Vec2, at: Vec2, by_finger: bool) -> Option<Spot> {
        let spot = self.spot_at(at)?;
        if self.swipe.has_scrolled || self.spot_at(from) != Some(spot) {
            return None;
        }
        let has_details = self.all[spot.part].cells.details.is_some();
        let only_looks = by_finger && has_details && spot != self.focus;
        self.focus = spot;
        (!only_looks).then_some(spot)
    }

    fn step(&mut self, way: IVec2, wraps: bool) {
        let Spot { part: place, index } = self.focus;
        let part = &self.all[place];
        let here = |index| Spot { part: place, index };
        let mut next = part.beside(index, way).map(here);
        next = next.or_else(|| self.neighbour(way, false));
        if wraps && next.is_none() {
            if way.y != 0 {
                next = self.neighbour(way, true);
            }
            next = next.or(Some(here(part.wrapped(index, way))));
        }
        if let Some(mut spot) = next {
            if spot.part != place {
                spot.index = self.all[spot.part].entrance.unwrap_or(spot.index);
            }
            self.focus_on(spot);
        }
    }

    /// The nearest cell of another part that lies this way, or else the farthest that lies behind.
    /// Sideways, only a part that is level with the focused one counts.
    fn neighbour(&self, way: IVec2, is_behind: bool) -> Option<Spot> {
        let own = &self.all[self.focus.part];
        let from = own.area(self.focus.index);
        let ahead = way.as_vec2();
        let mut best: Option<(f32, Spot)> = None;
        for (spot, area) in self.in_sight() {
            let other = self.all[spot.part].cells.area;
            let is_level = other.y < own.cells.area.bottom() && own.cells.area.y < other.bottom();
            let offset = area.center() - from.center();
            let along = offset.dot(ahead);
            let edge = (from.size() / 2.0).dot(ahead.abs());
            let lies_there = if is_behind {
                along < -edge
            } else {
                along > edge
            };
            if spot.part == self.focus.part || !lies_there || (way.y == 0 && !is_level) {
                continue;
            }
            let aside = offset.dot(ahead.perp()).abs();
            let clear =
                (aside - (area.size() + from.size()).dot(ahead.perp().abs()) / 2.0).max(0.0);
            let cost = along + clear * SIDEWAYS_COST + aside / 100.0;
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, spot));
            }
        }
        best.map(|(_, spot)| spot)
    }
}
