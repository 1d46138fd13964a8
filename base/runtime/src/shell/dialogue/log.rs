//! What has been said and chosen in this conversation, scrolled a line at a time.

use super::draw::draw_tab;
use crate::gfx::{Align, Block, Canvas, Excerpt, Style, measure};
use crate::pack::{LangId, Words};
use crate::shell::pieces::{Gesture, Mirror, ScrollBar, Swipe};
use crate::shell::{theme, units};
use crate::stage::Ctx;
use crate::stock_text::Text;
use crate::story::Talk;
use macroquad::math::{Rect, Vec2, vec2};
use std::ops::Range;

/// In units.
const PADDING: Vec2 = vec2(12.0, 8.0);

#[derive(Clone, Copy)]
enum Kind {
    Speaker,
    Line,
    Answer,
}

struct Entry {
    kind: Kind,
    /// In the log's string.
    words: Range<usize>,
    /// Among all of the log's.
    lines: Range<usize>,
}

pub(super) struct Log {
    pub is_open: bool,
    /// In units.
    panel: Rect,
    lang: LangId,
    marked: String,
    scratch: String,
    entries: Vec<Entry>,
    line_height: f32,
    first_line: usize,
    swipe: Swipe,
}

impl Default for Log {
    fn default() -> Self {
        Self {
            is_open: false,
            panel: Rect::default(),
            lang: LangId::ENGLISH,
            marked: String::with_capacity(16 * 1024),
            scratch: String::with_capacity(1024),
            entries: Vec::with_capacity(150),
            line_height: 1.0,
            first_line: 0,
            swipe: Swipe::default(),
        }
    }
}

impl Log {
    /// It opens at its end.
    pub fn open(&mut self, cx: &Ctx, talk: &Talk, panel: Rect) {
        self.is_open = true;
        self.panel = panel;
        self.lang = cx.i18n.lang;
        self.marked.clear();
        self.entries.clear();
        self.line_height = units::line_height();
        let mut last_speaker = None;
        for said in talk.log() {
            let Some(line) = said.line() else { continue };
            let speaker = line.speaker.as_ref().map(|name| said.words(name));
            if let Some(phrase) = &line.phrase {
                if let Some(name) = speaker.filter(|_| speaker != last_speaker) {
                    self.add(cx, Kind::Speaker, &name);
                } else if speaker.is_none() && last_speaker.is_some() {
                    // A blank line, or it would seem to be the last speaker's.
                    self.add(cx, Kind::Speaker, &Text::Verbatim("").words());
                }
                self.add(cx, Kind::Line, &said.words(phrase));
                last_speaker = speaker;
            }
            if let Some(choice) = said.chosen(line) {
                self.add(cx, Kind::Answer, &said.words(&choice.phrase));
                last_speaker = None;
            }
        }
        self.scroll(i32::MAX);
    }

    pub fn steer(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Step { way, .. } => self.scroll(way.y),
            Gesture::Wheel(notches) => self.scroll(notches),
            Gesture::Press(_) => self.swipe = Swipe::default(),
            Gesture::Drag { from, at } => {
                let lines = self
                    .swipe
                    .rows(from.y - at.y, self.line_height * units::unit());
                self.scroll(lines);
            }
            Gesture::Release { .. } if self.swipe.has_scrolled => {}
            Gesture::Release { .. } | Gesture::Confirm | Gesture::Back => self.is_open = false,
            _ => {}
        }
    }

    /// In units.
    pub fn draw(&self, canvas: &mut Canvas) {
        theme::panel(canvas, self.panel);
        let inside = self.inside();
        let mirror = Mirror::about(inside, self.lang);
        let in_sight = self.first_line..self.first_line + self.lines_in_sight();
        for Entry { kind, words, lines } in &self.entries {
            let shown = lines.start.max(in_sight.start)..lines.end.min(in_sight.end);
            if shown.is_empty() {
                continue;
            }
            let style = self.style(*kind);
            let x = if style.align == Align::Left {
                inside.x
            } else {
                inside.right()
            };
            let y = inside.y + (shown.start - in_sight.start) as f32 * self.line_height;
            let excerpt = Excerpt {
                lines: shown.start - lines.start..shown.end - lines.start,
                ..Excerpt::ALL
            };
            let marked = &self.marked[words.clone()];
            canvas.excerpt(
                marked,
                mirror.point(vec2(x, y)),
                mirror.style(style),
                excerpt,
            );
        }
        let rail = Rect::new(inside.right() + 5.0, inside.y, 2.0, inside.h);
        let bar = ScrollBar {
            rows: inside,
            x: mirror.area(rail).x,
            first: self.first_line,
            shown: self.lines_in_sight(),
            all: self.lines(),
        };
        bar.draw(canvas);
        self.draw_back(canvas, mirror);
    }

    /// A press or a tap anywhere closes the log, but the player needs to be shown a way out.
    fn draw_back(&self, canvas: &mut Canvas, mirror: Mirror) {
        let label = Text::MenuBack.words().plain(self.lang);
        let size = measure(label, units::body()) + vec2(12.0, 4.0);
        let corner = vec2(self.inside().right(), self.panel.bottom() - 4.0) - size;
        let area = mirror.area(Rect::new(corner.x, corner.y, size.x, size.y));
        draw_tab(
            canvas,
            area,
            label,
            theme::colors().text,
            theme::colors().focus,
        );
    }

    fn add(&mut self, cx: &Ctx, kind: Kind, words: &Words) {
        cx.i18n.rewrite(&mut self.scratch, words);
        let block = Block::of(&self.scratch, &self.style(kind));
        self.line_height = self.line_height.max(block.line_height);
        self.entries.push(Entry {
            kind,
            words: self.marked.len()..self.marked.len() + self.scratch.len(),
            lines: self.lines()..self.lines() + block.lines,
        });
        self.marked += &self.scratch;
    }

    /// The player's answers are on the other side, so they are not told by colour alone.
    fn style(&self, kind: Kind) -> Style {
        let (color, align) = match kind {
            Kind::Speaker => (theme::colors().accent, Align::Left),
            Kind::Line => (theme::colors().text, Align::Left),
            Kind::Answer => (theme::colors().quiet, Align::Right),
        };
        Style {
            color,
            align,
            width: self.inside().w,
            ..units::body()
        }
    }

    fn inside(&self) -> Rect {
        let mut inside = theme::shrunk(self.panel, PADDING);
        inside.h -= self.line_height + 2.0;
        inside
    }

    fn lines(&self) -> usize {
        self.entries.last().map_or(0, |entry| entry.lines.end)
    }

    fn lines_in_sight(&self) -> usize {
        ((self.inside().h / self.line_height) as usize).max(1)
    }

    fn scroll(&mut self, lines: i32) {
        let last = self.lines().saturating_sub(self.lines_in_sight());
        self.first_line = self
            .first_line
            .saturating_add_signed(lines as isize)
            .min(last);
    }
}
