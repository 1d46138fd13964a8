//! Rows, grids, lists and tabs with one focus, whose cells the game draws itself.

mod cells;
mod declare;
mod draw;
mod part;
mod parts;
mod steer;
mod tour;

pub use cells::Cells;
pub use draw::Cell;
pub(super) use parts::{Parts, Spot};

use super::pieces::{Announcer, Caution, Gesture, Steering, add_line};
use crate::pack::{LangId, SfxId};
use crate::stage::Ctx;
use std::cell::RefCell;

/// What a part is for, and what the layout draws in it.
#[derive(Default)]
struct Role {
    kind: Kind,
    /// For each cell in sight.
    enabled: Vec<bool>,
    /// A button's or the tabs'. Any past the part's count are left over.
    labels: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Cells,
    Button,
    /// With the one that is selected.
    Tabs(usize),
}

/// A screen of cards, an inventory or a long list. Declare its parts every frame, as a menu's rows
/// are, and draw each cell yourself. Keys, pads, the mouse and fingers all work it.
///
/// ```
/// use game::prelude::scenes::*;
///
/// const CARDS: Cells = Cells::row(Rect::new(40.0, 50.0, 240.0, 80.0));
///
/// #[derive(Default)]
/// struct Pick(Layout);
///
/// impl Scene for Pick {
///     fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
///         self.0.show(cx, |layout, cx| {
///             if layout.cells(CARDS, 3, |_| true).is_some() {
///                 cx.scenes.pop();
///             }
///         });
///     }
///
///     fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
///         self.0.draw(canvas);
///         self.0.draw_cells(canvas, CARDS, 1..=3, |canvas, cell, number| {
///             cell.label(canvas, Text::Number(number));
///         });
///     }
/// }
/// ```
pub struct Layout {
    parts: Parts,
    /// One for each part.
    roles: Vec<Role>,
    declared: usize,
    steering: Steering,
    gesture: Gesture,
    /// This frame's, with the part that it was in.
    chosen: Option<(Spot, Cells)>,
    /// The player asks for the tab this many further on.
    tab_step: i32,
    has_changed_tab: bool,
    has_back: bool,
    /// False until it has had any cell to put the focus on.
    has_a_focus: bool,
    /// The part whose scroll bar the pointer holds.
    held_bar: Option<usize>,
    tour: tour::Tour,
    lang: LangId,
    /// Those of the focused cell.
    details: String,
    feedback: Option<SfxId>,
    announcer: Announcer,
    /// The words that were last drawn in the focused cell.
    heard: RefCell<String>,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            parts: Parts::default(),
            roles: Vec::new(),
            declared: 0,
            steering: Steering::new(Caution::Choice),
            gesture: Gesture::Nothing,
            chosen: None,
            tab_step: 0,
            has_changed_tab: false,
            has_back: false,
            has_a_focus: false,
            held_bar: None,
            tour: tour::Tour::default(),
            lang: LangId::ENGLISH,
            details: String::with_capacity(1024),
            feedback: None,
            announcer: Announcer::default(),
            heard: String::with_capacity(256).into(),
        }
    }
}

impl Layout {
    /// Call it once a frame, and declare the parts in `parts`.
    pub fn show(&mut self, cx: &mut Ctx, parts: impl FnOnce(&mut Self, &mut Ctx)) {
        self.begin(cx);
        parts(self, cx);
        self.end(cx);
    }

    /// Which cell of `cells` has the focus, if one has.
    pub fn focus(&self, cells: Cells) -> Option<usize> {
        let Spot { part, index } = self.parts.focus;
        let part = self.parts.all.get(part)?;
        (part.cells == cells && index < part.count).then_some(index)
    }

    /// Moves the focus to a cell of a part that has been declared, and scrolls to it.
    pub fn focus_on(&mut self, cells: Cells, index: usize) {
        if let Some(part) = self.place_of(cells) {
            let index = self.parts.all[part].at_most_last(index);
            self.parts.focus_on(Spot { part, index });
            // Other cells have come into sight, and count as enabled until they are declared again.
            self.roles[part].enabled.clear();
            self.has_a_focus = true;
        }
    }

    /// Its part's place, and its own.
    fn selected_tab(&self) -> Option<(usize, usize)> {
        let mut roles = self.roles[..self.declared].iter().enumerate();
        roles.find_map(|(place, role)| match role.kind {
            Kind::Tabs(selected) => Some((place, selected)),
            _ => None,
        })
    }

    fn place_of(&self, cells: Cells) -> Option<usize> {
        self.parts.all.iter().position(|part| part.cells == cells)
    }

    fn begin(&mut self, cx: &mut Ctx) {
        self.lang = cx.i18n.lang;
        self.gesture = self.steering.read(cx);
        if self.steering.has_opened {
            self.announcer.start_over();
        }
        self.steer(cx);
        self.follow_tour(cx);
        self.declared = 0;
        self.has_changed_tab = false;
        self.has_back = false;
        self.details.clear();
    }

    fn end(&mut self, cx: &mut Ctx) {
        self.parts.all.truncate(self.declared);
        self.keep_a_focus(cx);
        cx.i18n.prompts.fill(&mut self.details);
        for label in self.roles.iter_mut().flat_map(|role| &mut role.labels) {
            cx.i18n.prompts.fill(label);
        }
        if !self.has_back {
            cx.input.offer_pause();
        }
        if let Some(sfx) = self.feedback.take() {
            cx.sound.play(sfx);
        }
        // What is heard was drawn a frame ago, so the details wait until the focus has stood still.
        if self.gesture == Gesture::Nothing {
            self.announcer.tell(&|_| {}, &|told| {
                add_line(self.heard.borrow().trim_end(), told);
                add_line(&self.details, told);
            });
        }
    }

    /// It starts on the first cell that is no tab, and leaves a part that has run out of cells.
    fn keep_a_focus(&mut self, cx: &mut Ctx) {
        let focused = self.parts.all.get(self.parts.focus.part);
        if self.has_a_focus && focused.is_some_and(|part| part.count > 0) {
            return;
        }
        // On an empty page it waits on the tabs, where Confirm does no harm.
        if self.has_changed_tab
            && let Some((part, index)) = self.selected_tab()
        {
            self.parts.focus = Spot { part, index };
            return;
        }
        let filled = (0..self.declared).filter(|&place| self.parts.all[place].count > 0);
        let is_a_tab = |&place: &usize| matches!(self.roles[place].kind, Kind::Tabs(_));
        let Some(place) = filled.min_by_key(is_a_tab) else {
            return;
        };
        if self.has_a_focus {
            self.steering.begin(cx, Caution::Choice);
        }
        let part = &self.parts.all[place];
        self.parts.focus = Spot {
            part: place,
            index: part.entrance.unwrap_or(part.in_sight().start),
        };
        self.has_a_focus = true;
    }
}
