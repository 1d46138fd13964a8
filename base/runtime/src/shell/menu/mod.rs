//! Menus. A scene declares its rows in `frame`, a line each, and calls `draw` in `draw_ui`.
//! Keyboard, pad, mouse and touch all work them, and rows that do not fit scroll.

mod declare;
mod draw;
mod field;
mod layout;
mod pen;
mod picker;
mod row;
mod steer;

use super::pieces::{Announcer, Caution, Gesture, Mirror, Steering, add_line, add_words};
use super::toast_bottom;
use crate::kernel::Device;
use crate::pack::{LangId, SfxId, SpriteId, Words};
use crate::stage::Ctx;
use crate::typed::{Has, Keys, Program};
use macroquad::math::{Rect, Vec2};
use std::fmt::Write;

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Label,
    Figure,
    Button,
    Entry,
    Toggle(bool),
    Slider(u8),
    Choice,
    Field,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tone {
    #[default]
    Plain,
    Highlighted,
    Dimmed,
}

#[derive(Default)]
struct Row {
    kind: Kind,
    tone: Tone,
    number: Option<u32>,
    icon: Option<SpriteId>,
    label: String,
    value: String,
    height: f32,
    is_stacked: bool,
    /// Empty while scrolled out of sight.
    area: Rect,
}

/// What the player wants of the focused row this frame.
#[derive(Clone, Copy, Default)]
enum Intent {
    #[default]
    Nothing,
    Activate,
    Nudge(i32),
    Slide(f32),
    Back,
    /// While the letter picker is open, it gets all the input.
    Pick(Gesture),
}

/// A panel of rows. Each row's method says whether it was used this frame.
///
/// ```
/// use game::prelude::scenes::*;
///
/// #[derive(Default)]
/// struct Extras(Menu);
///
/// impl Scene for Extras {
///     fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
///         self.0.show(cx, None, |menu, cx| {
///             if menu.button(Text::MenuCredits) {
///                 cx.scenes.overlay(Credits::default());
///             }
///             if menu.back(Text::MenuBack) {
///                 cx.scenes.pop();
///             }
///         });
///     }
///
///     fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
///         self.0.draw(canvas);
///     }
/// }
/// ```
#[derive(Default)]
pub struct Menu {
    /// Where it may go. Without one it is centred, and dims what is behind it.
    bounds: Option<Rect>,
    /// Where the pointer was when it opened, if no row may be there.
    avoided: Option<Vec2>,
    /// The share of its spare room that is above it. With none it is in the middle.
    grounding: Option<f32>,
    panel: Rect,
    title: String,
    rows: Vec<Row>,
    /// Rows are overwritten in place each frame, so that their strings keep their memory.
    declared: usize,
    /// Likewise, those that are not in use.
    spare_rows: Vec<Row>,
    /// The rows from this one on do not scroll.
    first_pinned: Option<usize>,
    /// The row that Back presses.
    back_row: Option<usize>,
    focus: usize,
    first_shown: usize,
    /// What the rows that scroll have to themselves.
    scrolling_area: Rect,
    /// The focus follows the view. Otherwise the view follows the focus.
    view_leads: bool,
    steering: Steering,
    grip: steer::Grip,
    intent: Intent,
    feedback: Option<SfxId>,
    lang: Option<LangId>,
    announcer: Announcer,
    /// In game pixels, as `bounds` and `avoided` are. All else is in units.
    toast_bottom: f32,
    is_handheld: bool,
    /// This frame's, while a text field has the focus.
    typed: String,
    /// False on a pad or a touch screen, where a text field opens the picker.
    has_keyboard: bool,
    picker: Option<picker::Picker>,
    picker_was_open: bool,
    /// Keys and pads do not work it, so a row looks focused only under the pointer.
    for_pointer_only: bool,
    points_at_a_row: bool,
    /// Something beside it has the focus.
    pub(super) hides_focus: bool,
    /// Until it appears.
    seconds_to_wait: f64,
}

impl Menu {
    /// A menu that fills the width of `bounds`, and does not dim what is behind it.
    pub fn within(bounds: Rect) -> Self {
        Self {
            bounds: Some(bounds),
            ..Self::default()
        }
    }

    /// A centred menu for a question, whose first answer should be the harmless one. It moves up
    /// or down so that no row opens under `pointer`, and mashed keys press none of its rows.
    pub fn clear_of(pointer: Vec2) -> Self {
        Self {
            avoided: Some(pointer),
            steering: Steering::new(Caution::Question),
            ..Self::default()
        }
    }

    /// A centred menu that appears after a while, so that the player first sees how a run ended.
    pub fn after(seconds: f64) -> Self {
        Self {
            seconds_to_wait: seconds,
            ..Self::default()
        }
    }

    /// A centred menu for a screen that takes every key and button for itself.
    pub(crate) fn for_pointer_only() -> Self {
        Self {
            for_pointer_only: true,
            ..Self::default()
        }
    }

    /// The choices of a conversation, which another screen places and steers.
    pub(super) fn for_answers(most: usize) -> Self {
        let spare_row = |_| Row {
            label: String::with_capacity(256),
            ..Row::default()
        };
        Self {
            rows: Vec::with_capacity(most),
            spare_rows: (0..most).map(spare_row).collect(),
            ..Self::default()
        }
    }

    /// Call it once a frame, and declare the rows in `rows`.
    pub fn show<G: Keys>(
        &mut self,
        cx: &mut Ctx,
        title: Option<G::Text<'_>>,
        rows: impl FnOnce(&mut Self, &mut Ctx),
    ) where
        Program: Has<G>,
    {
        self.show_words(cx, title.map(Into::into), rows);
    }

    pub(crate) fn show_words(
        &mut self,
        cx: &mut Ctx,
        title: Option<Words>,
        rows: impl FnOnce(&mut Self, &mut Ctx),
    ) {
        self.seconds_to_wait -= cx.clock.dt();
        if self.is_waiting() {
            return;
        }
        let gesture = self.steering.read(cx);
        if self.steering.has_opened {
            self.announcer.start_over();
        }
        self.begin_rows(cx, gesture, title);
        rows(self, cx);
        self.end_rows(cx);
    }

    /// Moves the focus back to the top.
    pub fn focus_first(&mut self) {
        self.focus = 0;
    }

    pub(super) fn begin_rows(&mut self, cx: &mut Ctx, gesture: Gesture, title: Option<Words>) {
        self.lang = Some(cx.i18n.lang);
        self.toast_bottom = cx.safe_area().y + toast_bottom(cx);
        self.is_handheld = cx.input.is_handheld;
        if let Gesture::Press(at) = gesture
            && (self.covers(at) || self.picker.is_some())
        {
            cx.input.withhold_pointers();
        }
        self.typed.clear();
        self.typed += cx.input.typed();
        self.has_keyboard = cx.input.device() == Device::Keyboard;
        self.picker_was_open = self.picker.is_some();
        self.intent = self.steer(gesture, cx.input.device() == Device::Touch);
        self.declared = 0;
        self.first_pinned = None;
        self.back_row = None;
        rewrite(&mut self.title, title, cx.i18n.lang);
    }

    pub(super) fn end_rows(&mut self, cx: &mut Ctx) {
        self.keep_rows(self.declared);
        cx.i18n.prompts.fill(&mut self.title);
        for row in &mut self.rows {
            cx.i18n.prompts.fill(&mut row.label);
            cx.i18n.prompts.fill(&mut row.value);
        }
        self.lay_out();
        self.finish_field(cx);
        if self.picker.is_some() {
            self.announcer.start_over();
        } else {
            self.announce();
        }
        if self.back_row.is_none() && !self.picker_was_open {
            cx.input.offer_pause();
        }
        if let Some(sfx) = self.feedback.take() {
            cx.sound.play(sfx);
        }
    }

    /// `bounds` is in game pixels.
    pub(super) fn place(&mut self, bounds: Rect) {
        self.bounds = Some(bounds);
    }

    /// It keeps to the bottom of its bounds if it `is_grounded`, and else to their top.
    pub(super) fn ground(&mut self, is_grounded: bool) {
        self.grounding = Some(if is_grounded { 1.0 } else { 0.0 });
    }

    /// `at` is in game pixels.
    pub(super) fn covers(&self, at: Vec2) -> bool {
        self.panel.contains(at / self.unit())
    }

    pub(super) fn row_count(&self) -> usize {
        self.declared
    }

    /// It has no rows until they are declared again, and then starts from the top.
    pub(super) fn forget_rows(&mut self) {
        self.keep_rows(0);
        self.declared = 0;
        self.focus = 0;
        self.grip = Default::default();
        self.announcer.start_over();
    }

    fn keep_rows(&mut self, count: usize) {
        while self.rows.len() > count {
            self.spare_rows.extend(self.rows.pop());
        }
    }

    fn is_waiting(&self) -> bool {
        self.seconds_to_wait > 0.0
    }

    fn mirror(&self) -> Mirror {
        Mirror::about(self.panel, self.lang.unwrap_or(LangId::ENGLISH))
    }

    /// The title and the labels are told once, and the focused row whenever it changes.
    fn announce(&mut self) {
        let Some(focused) = self.rows.get(self.focus) else {
            return;
        };
        let intro = |told: &mut String| {
            add_line(&self.title, told);
            for row in self.rows.iter().filter(|row| !row.takes_focus()) {
                add_line(&row.label, told);
                add_line(&row.value, told);
            }
        };
        self.announcer.tell(&intro, &|told| {
            if let Some(number) = focused.number {
                _ = write!(told, "{number}.");
            }
            add_words(&focused.label, told);
            add_words(&focused.value, told);
        });
    }
}

impl Intent {
    fn activates(self) -> bool {
        matches!(self, Self::Activate)
    }
}

fn rewrite(marked: &mut String, text: Option<Words>, lang: LangId) {
    marked.clear();
    if let Some(text) = text {
        text.write_marked(lang, marked);
    }
}
