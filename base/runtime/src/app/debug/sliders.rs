//! The F1 overlay's sliders, one for each number or flag in `assets/tuning.toml`.

use crate::gfx::{Align, Canvas, Style, measure};
use crate::pack::{Knob, Tuned, live, meta, pack};
use crate::platform::{Event, Phase};
use crate::shell::theme;
use crate::stage::Ctx;
use crate::stock_text::Text;
use macroquad::prelude::{Rect, Vec2, vec2};
use std::ops::Range;

/// In units of the menus.
const WIDTH: f32 = 132.0;
const TOP: f32 = 74.0;
const MARGIN: f32 = 4.0;
/// A decimal is rounded to about this share of its slider's length.
const GRAIN: f32 = 0.01;

#[derive(Default)]
pub(super) struct Sliders {
    first_shown: usize,
    grip: Option<Grip>,
}

struct Grip {
    /// In `Pack::tuning`.
    place: usize,
    /// As it was when the pointer went down. The slider's ends come from that.
    was: Tuned,
    from: f32,
}

/// What an event has done.
pub(super) enum Turn {
    /// It is the game's.
    Missed,
    Kept,
    Moved,
    /// The pointer has let go of a value that it changed.
    Settled(Knob),
}

impl Sliders {
    pub fn handle(&mut self, event: &Event, cx: &Ctx) -> Turn {
        let (phase, at) = match *event {
            Event::Mouse { phase, at } | Event::Touch { phase, at, .. } => {
                (phase, cx.viewport.to_game(at))
            }
            Event::Wheel { notches } if self.row_at(cx.input.pointer(), cx).is_some() => {
                let last = places().count().saturating_sub(rows_in_sight(cx));
                self.first_shown = self
                    .first_shown
                    .saturating_add_signed(notches as isize)
                    .min(last);
                return Turn::Kept;
            }
            _ => return Turn::Missed,
        };
        if phase == Phase::Began {
            self.grip = self.row_at(at, cx).map(|place| Grip {
                place,
                was: pack().tuning[place].value,
                from: at.x,
            });
        }
        let Some(grip) = &self.grip else {
            return Turn::Missed;
        };
        let Grip { place, was, from } = *grip;
        let value = dragged(was, (at.x - from) / row_area(0, cx).w);
        let has_moved = value != pack().tuning[place].value;
        if has_moved {
            live::tune(place, value);
        }
        if matches!(phase, Phase::Ended | Phase::Cancelled) {
            self.grip = None;
            if value != was {
                return Turn::Settled(pack().tuning[place]);
            }
        }
        if has_moved { Turn::Moved } else { Turn::Kept }
    }

    pub fn draw(&self, cx: &Ctx, canvas: &mut Canvas) {
        let colors = theme::colors();
        let gap = vec2(2.0, 0.0) * meta().ui_scale;
        for (row, place) in self.shown(cx) {
            let Knob { name, value } = pack().tuning[place];
            let grip = self.grip.as_ref().filter(|grip| grip.place == place);
            let area = row_area(row, cx);
            let filled = area.w * share(value, grip.map_or(value, |grip| grip.was));
            canvas.rect(area, colors.ink.with_alpha(0.75));
            canvas.rect(Rect { w: filled, ..area }, colors.focus);

            let figure = figure(value);
            let right = Style {
                align: Align::Right,
                color: colors.accent,
                ..theme::body()
            };
            canvas.text(
                Text::Verbatim(&figure),
                vec2(area.right(), area.y) - gap,
                right,
            );
            let room = area.w - measure(&figure, right).x - gap.x * 3.0;
            let mut tails = name.char_indices().map(|(start, _)| &name[start..]);
            let name = tails
                .find(|tail| measure(tail, theme::body()).x <= room)
                .unwrap_or_default();
            canvas.text(Text::Verbatim(name), area.point() + gap, theme::body());
        }
    }

    /// Each row in sight, with its knob's place.
    fn shown(&self, cx: &Ctx) -> impl Iterator<Item = (usize, usize)> {
        places()
            .skip(self.first_shown)
            .take(rows_in_sight(cx))
            .enumerate()
    }

    fn row_at(&self, at: Vec2, cx: &Ctx) -> Option<usize> {
        let found = self
            .shown(cx)
            .find(|&(row, _)| row_area(row, cx).contains(at));
        found.map(|(_, place)| place)
    }
}

/// As TOML has it.
pub(super) fn figure(value: Tuned) -> String {
    match value {
        Tuned::Flag(flag) => flag.to_string(),
        Tuned::Whole(number) => number.to_string(),
        Tuned::Decimal(number) => format!("{number:?}"),
        Tuned::Text(text) => format!("{text:?}"),
    }
}

fn places() -> impl Iterator<Item = usize> {
    (0..pack().tuning.len()).filter(|&place| !matches!(pack().tuning[place].value, Tuned::Text(_)))
}

fn row_area(row: usize, cx: &Ctx) -> Rect {
    let unit = meta().ui_scale;
    let height = f32::from(theme::body().font.line_height());
    let corner = cx.safe_area().point() + vec2(MARGIN, TOP) * unit;
    Rect::new(
        corner.x,
        corner.y + (height + unit) * row as f32,
        WIDTH * unit,
        height,
    )
}

fn rows_in_sight(cx: &Ctx) -> usize {
    let [first, second] = [0, 1].map(|row| row_area(row, cx).y);
    (((cx.safe_area().bottom() - first) / (second - first)) as usize).max(1)
}

/// The ends of a slider for `value`: from nothing to twice as much, where that leaves room to move.
fn ends(value: Tuned) -> Range<f32> {
    let twice = number(value) * 2.0;
    match value {
        Tuned::Whole(0..=5) => 0.0..10.0,
        Tuned::Decimal(0.0) => -1.0..1.0,
        Tuned::Whole(_) | Tuned::Decimal(_) => twice.min(0.0)..twice.max(0.0),
        Tuned::Flag(_) | Tuned::Text(_) => 0.0..1.0,
    }
}

fn number(value: Tuned) -> f32 {
    match value {
        Tuned::Whole(number) => number as f32,
        Tuned::Decimal(number) => number,
        Tuned::Flag(_) | Tuned::Text(_) => f32::from(value.flag()),
    }
}

/// How much of its slider `value` fills, when the slider's ends are those for `was`.
fn share(value: Tuned, was: Tuned) -> f32 {
    let Range { start, end } = ends(was);
    ((number(value) - start) / (end - start)).clamp(0.0, 1.0)
}

/// `moved` is a share of the slider's length. Only the right end can be passed, so that a slip does
/// not turn a count negative.
fn dragged(was: Tuned, moved: f32) -> Tuned {
    let Range { start, end } = ends(was);
    let number = (number(was) + (end - start) * moved).max(start);
    match was {
        Tuned::Flag(flag) => Tuned::Flag(!flag),
        _ if moved == 0.0 => was,
        Tuned::Whole(_) => Tuned::Whole(number.round() as i32),
        Tuned::Decimal(_) => {
            let places = -((end - start) * GRAIN).log10().floor();
            let rounded = format!("{number:.*}", places.max(0.0) as usize)
                .parse()
                .ok();
            rounded
                .filter(|number: &f32| number.is_finite())
                .map_or(was, Tuned::Decimal)
        }
        Tuned::Text(_) => was,
    }
}

#[cfg(test)]
mod tests {
    use super::{Tuned::*, dragged};

    #[test]
    fn a_slider_runs_from_nothing_through_twice_its_value_in_round_numbers() {
        let moves = [-9.0, -0.5, 0.0, 0.1234, 0.5, 1.0];
        let expected = [0.0, 0.0, 5.125, 6.4, 10.2, 15.4].map(Decimal);
        assert_eq!(moves.map(|moved| dragged(Decimal(5.125), moved)), expected);
        assert_eq!(
            moves.map(|moved| dragged(Whole(6), moved)),
            [0, 0, 6, 7, 12, 18].map(Whole)
        );
        assert_eq!(dragged(Whole(0), 0.5), Whole(5));
        assert_eq!(dragged(Decimal(0.0), 0.25), Decimal(0.5));
        assert_eq!(dragged(Flag(false), 0.0), Flag(true));
    }
}
