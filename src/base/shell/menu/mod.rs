//! Menus. A scene declares its rows in `frame`, a line each, and calls `draw` in `draw_ui`.
//! Keyboard, pad, mouse and touch all work them, and rows that do not fit scroll.

mod draw;
mod layout;
mod steer;

use crate::gfx::SCREEN;
use crate::keys::{Lang, Sfx, Sprite, Text};
use crate::platform;
use crate::stage::Ctx;
use macroquad::math::Rect;
use std::fmt::Write;

const SLIDER_STEP: i32 = 10;

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Label,
    Button,
    Entry,
    Toggle(bool),
    Slider(u8),
    Choice,
}

#[derive(Default)]
struct Row {
    kind: Kind,
    icon: Option<Sprite>,
    label: String,
    value: String,
    height: f32,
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
}

#[derive(Default)]
pub struct Menu {
    /// Where it may go. Without one it is centred, and dims what is behind it.
    bounds: Option<Rect>,
    panel: Rect,
    title: String,
    rows: Vec<Row>,
    /// Rows are overwritten in place each frame, so that their strings keep their memory.
    declared: usize,
    focus: usize,
    first_shown: usize,
    steering: steer::Steering,
    intent: Intent,
    feedback: Option<Sfx>,
    lang: Option<Lang>,
    announced: [String; 2],
}

impl Menu {
    pub fn within(bounds: Rect) -> Self {
        Self {
            bounds: Some(bounds),
            ..Self::default()
        }
    }

    /// Call it once a frame, and declare the rows in `rows`.
    pub fn show(
        &mut self,
        cx: &mut Ctx,
        title: Option<Text>,
        rows: impl FnOnce(&mut Self, &mut Ctx),
    ) {
        self.lang = Some(cx.i18n.lang());
        self.intent = self.steer(&cx.input, cx.clock.dt() as f32);
        self.declared = 0;
        rewrite(&mut self.title, title, cx.i18n.lang());
        rows(self, cx);
        self.rows.truncate(self.declared);
        self.lay_out();
        self.announce();
        if let Some(sfx) = self.feedback.take() {
            cx.sound.play(sfx);
        }
    }

    /// Text that the focus skips.
    pub fn label(&mut self, text: Text) {
        self.row(Kind::Label, None, text, None);
    }

    pub fn button(&mut self, label: Text) -> bool {
        let intent = self.row(Kind::Button, None, label, None);
        self.sound_if(intent == Intent::Activate, Sfx::UiConfirm)
    }

    /// A button that the Back action also presses, wherever the focus is.
    pub fn back(&mut self, label: Text) -> bool {
        let intent = self.row(Kind::Button, None, label, None);
        self.sound_if(
            intent == Intent::Activate || self.intent == Intent::Back,
            Sfx::UiBack,
        )
    }

    /// A line of a list. True when it is chosen.
    pub fn entry(&mut self, icon: Option<Sprite>, label: Text, value: Option<Text>) -> bool {
        let intent = self.row(Kind::Entry, icon, label, value);
        self.sound_if(intent == Intent::Activate, Sfx::UiConfirm)
    }

    /// This and the next two are true when they change their value.
    pub fn toggle(&mut self, label: Text, on: &mut bool) -> bool {
        let changed = self.sound_if(
            matches!(self.next_intent(), Intent::Activate | Intent::Nudge(_)),
            Sfx::UiConfirm,
        );
        *on ^= changed;
        self.row(
            Kind::Toggle(*on),
            None,
            label,
            Some(if *on { Text::MenuOn } else { Text::MenuOff }),
        );
        changed
    }

    pub fn slider(&mut self, label: Text, percent: &mut u8) -> bool {
        let wanted = match self.next_intent() {
            Intent::Nudge(way) => i32::from(*percent) + way * SLIDER_STEP,
            Intent::Slide(share) => {
                (share * 100.0 / SLIDER_STEP as f32).round() as i32 * SLIDER_STEP
            }
            _ => i32::from(*percent),
        };
        let before = std::mem::replace(percent, wanted.clamp(0, 100) as u8);
        self.row(
            Kind::Slider(*percent),
            None,
            label,
            Some(Text::Number((*percent).into())),
        );
        self.sound_if(before != *percent, Sfx::UiMove)
    }

    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        label: Text,
        chosen: &mut T,
        options: &[T],
        name: impl Fn(T) -> Text<'static>,
    ) -> bool {
        let way = match self.next_intent() {
            Intent::Activate => 1,
            Intent::Nudge(way) => way,
            _ => 0,
        };
        let index = options
            .iter()
            .position(|option| option == chosen)
            .unwrap_or(0) as i32
            + way;
        let next = options
            .get(index.rem_euclid(options.len().max(1) as i32) as usize)
            .filter(|_| way != 0);
        *chosen = *next.unwrap_or(chosen);
        self.row(Kind::Choice, None, label, Some(name(*chosen)));
        self.sound_if(next.is_some(), Sfx::UiConfirm)
    }

    pub fn focus_first(&mut self) {
        self.focus = 0;
    }

    fn bounds(&self) -> Rect {
        let width = (SCREEN.x - 8.0).min(244.0);
        self.bounds.unwrap_or(Rect::new(
            (SCREEN.x - width) / 2.0,
            4.0,
            width,
            SCREEN.y - 8.0,
        ))
    }

    fn next_intent(&self) -> Intent {
        if self.declared == self.focus {
            self.intent
        } else {
            Intent::Nothing
        }
    }

    fn row(
        &mut self,
        kind: Kind,
        icon: Option<Sprite>,
        label: Text,
        value: Option<Text>,
    ) -> Intent {
        let (intent, lang) = (self.next_intent(), self.lang.unwrap_or(Lang::En));
        if self.declared == self.rows.len() {
            self.rows.push(Row::default());
        }
        let row = &mut self.rows[self.declared];
        (row.kind, row.icon) = (kind, icon);
        rewrite(&mut row.label, Some(label), lang);
        rewrite(&mut row.value, value, lang);
        self.declared += 1;
        intent
    }

    fn sound_if(&mut self, happened: bool, sfx: Sfx) -> bool {
        if happened {
            self.feedback = Some(sfx);
        }
        happened
    }

    /// Tells a screen reader the focused row whenever it changes; the first time, the labels too.
    fn announce(&mut self) {
        let [last, now] = &mut self.announced;
        let Some(row) = self.rows.get(self.focus) else {
            return;
        };
        now.clear();
        _ = write!(now, "{} {}", row.label, row.value);
        if last.is_empty() {
            let labels = self
                .rows
                .iter()
                .filter(|row| row.kind == Kind::Label)
                .map(|row| row.label.as_str());
            let parts = [self.title.as_str()]
                .into_iter()
                .chain(labels)
                .chain([now.trim_end()]);
            platform::announce(
                &parts
                    .filter(|part| !part.is_empty())
                    .collect::<Vec<_>>()
                    .join("\n"),
            );
        } else if last != now {
            platform::announce(now.trim_end());
        }
        std::mem::swap(last, now);
    }
}

fn rewrite(string: &mut String, text: Option<Text>, lang: Lang) {
    string.clear();
    text.inspect(|text| text.write(lang, string));
}
