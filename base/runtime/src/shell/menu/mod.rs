//! Menus. A scene declares its rows in `frame`, a line each, and calls `draw` in `draw_ui`.
//! Keyboard, pad, mouse and touch all work them, and rows that do not fit scroll.

mod announce;
mod declare;
mod draw;
mod field;
mod layout;
mod picker;
mod question;
mod row;
mod steer;

use super::toast_bottom;
use crate::kernel::Device;
use crate::pack::{LangId, SfxId, SpriteId, Words};
use crate::platform::Phase;
use crate::stage::Ctx;
use crate::typed::{Has, Keys, Program};
use macroquad::math::{Rect, Vec2};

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
#[derive(Clone, Copy, Default, PartialEq)]
enum Intent {
    #[default]
    Nothing,
    Activate,
    Nudge(i32),
    Slide(f32),
    Back,
    /// While the letter picker is open, it gets all the input.
    Pick(picker::Gesture),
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
    /// Mashed keys do not work it.
    is_a_question: bool,
    /// The row that is pressed once the keys have rested, unless another press comes first.
    hurried_answer: Option<usize>,
    panel: Rect,
    title: String,
    rows: Vec<Row>,
    /// Rows are overwritten in place each frame, so that their strings keep their memory.
    declared: usize,
    focus: usize,
    first_shown: usize,
    steering: steer::Steering,
    intent: Intent,
    feedback: Option<SfxId>,
    lang: Option<LangId>,
    announcer: announce::Announcer,
    /// The input's count of frames when `show` was last called.
    shown_at: Option<u64>,
    /// In game pixels, as `bounds` and `avoided` are. All else is in units.
    toast_bottom: f32,
    is_handheld: bool,
    /// This frame's, while a text field has the focus.
    typed: String,
    /// False on a pad or a touch screen, where a text field opens the picker.
    has_keyboard: bool,
    picker: Option<picker::Picker>,
    /// Keys and pads do not work it, so a row looks focused only under the pointer.
    for_pointer_only: bool,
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
            is_a_question: true,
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
        let picker_was_open = self.begin_rows(cx, title);
        rows(self, cx);
        self.end_rows(cx, picker_was_open);
    }

    /// True if the letter picker is open.
    fn begin_rows(&mut self, cx: &mut Ctx, title: Option<Words>) -> bool {
        self.lang = Some(cx.i18n.lang);
        self.toast_bottom = cx.safe_area().y + toast_bottom(cx);
        self.is_handheld = cx.input.is_handheld;
        self.intent = self.take_input(cx);
        self.declared = 0;
        rewrite(&mut self.title, title, cx.i18n.lang);
        self.picker.is_some()
    }

    fn end_rows(&mut self, cx: &mut Ctx, picker_was_open: bool) {
        self.rows.truncate(self.declared);
        self.lay_out();
        self.finish_field(cx, picker_was_open);
        if self.picker.is_none() {
            self.announcer.tell(&self.title, &self.rows, self.focus);
        } else {
            self.announcer.start_over();
        }
        if let Some(sfx) = self.feedback.take() {
            cx.sound.play(sfx);
        }
    }

    /// Moves the focus back to the top.
    pub fn focus_first(&mut self) {
        self.focus = 0;
    }

    fn is_waiting(&self) -> bool {
        self.seconds_to_wait > 0.0
    }

    /// A menu may also appear inside a scene, after a delay. That is a new screen too.
    fn take_input(&mut self, cx: &mut Ctx) -> Intent {
        let now = cx.input.frames();
        let before = self.shown_at.replace(now);
        if before.is_none_or(|before| now > before + 1) {
            cx.input.screen_opened();
            self.announcer.start_over();
            if self.is_a_question {
                cx.input.question_opened(cx.clock.step());
                self.hurried_answer = None;
            }
        }
        if before.is_none() {
            return Intent::Nothing;
        }
        if let Some((Phase::Began, at)) = cx.input.ui().pointer
            && (self.panel.contains(at / self.unit()) || self.picker.is_some())
        {
            cx.input.withhold_pointers();
        }
        self.typed.replace_range(.., cx.input.typed());
        self.has_keyboard = cx.input.device() == Device::Keyboard;
        let intent = self.steer(&cx.input, cx.clock.dt() as f32);
        if self.is_a_question {
            self.weigh_answer(intent, &cx.input)
        } else {
            intent
        }
    }
}

fn rewrite(string: &mut String, text: Option<Words>, lang: LangId) {
    string.clear();
    if let Some(text) = text {
        text.write(lang, string);
    }
}
