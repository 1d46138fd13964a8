//! The rows that a scene can declare inside `Menu::show`, and what each does with the input.

use super::{Intent, Kind, Menu, Row, Tone, rewrite};
use crate::keys::{Lang, Sfx, Sprite, Text};

const SLIDER_STEP: i32 = 10;

impl Menu {
    /// Text that the focus skips.
    pub fn label(&mut self, text: Text) {
        self.row(Kind::Label, None, text, None);
    }

    /// A label and a value that the focus skips, such as a score.
    pub fn figure(&mut self, label: Text, value: Text) {
        self.row(Kind::Figure, None, label, Some(value));
    }

    /// True when it is pressed.
    pub fn button(&mut self, label: Text) -> bool {
        let pressed = self.row(Kind::Button, None, label, None) == Intent::Activate;
        self.sound_if(pressed, Sfx::UiConfirm);
        pressed
    }

    /// A button that the Back action also presses, wherever the focus is.
    pub fn back(&mut self, label: Text) -> bool {
        let intent = self.row(Kind::Button, None, label, None);
        let pressed = intent == Intent::Activate || self.intent == Intent::Back;
        self.sound_if(pressed, Sfx::UiBack);
        pressed
    }

    /// A line of a list. True when it is chosen.
    pub fn entry(&mut self, icon: Option<Sprite>, label: Text, value: Option<Text>) -> bool {
        let chosen = self.row(Kind::Entry, icon, label, value) == Intent::Activate;
        self.sound_if(chosen, Sfx::UiConfirm);
        chosen
    }

    /// On or off. True when it changes.
    pub fn toggle(&mut self, label: Text, on: &mut bool) -> bool {
        let changed = matches!(self.next_intent(), Intent::Activate | Intent::Nudge(_));
        if changed {
            *on = !*on;
        }
        let value = if *on { Text::MenuOn } else { Text::MenuOff };
        self.row(Kind::Toggle(*on), None, label, Some(value));
        self.sound_if(changed, Sfx::UiConfirm);
        changed
    }

    /// From 0 to 100, in tens. True when it changes.
    pub fn slider(&mut self, label: Text, percent: &mut u8) -> bool {
        let before = *percent;
        let wanted = match self.next_intent() {
            Intent::Nudge(way) => i32::from(before) + way * SLIDER_STEP,
            Intent::Slide(share) => {
                (share * 100.0 / SLIDER_STEP as f32).round() as i32 * SLIDER_STEP
            }
            _ => i32::from(before),
        };
        *percent = wanted.clamp(0, 100) as u8;
        self.row(
            Kind::Slider(*percent),
            None,
            label,
            Some(Text::Number((*percent).into())),
        );
        let changed = *percent != before;
        self.sound_if(changed, Sfx::UiMove);
        changed
    }

    /// One of `options`, each shown as `name` says. True when it changes.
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
        let changed = way != 0 && !options.is_empty();
        if changed {
            let index = options
                .iter()
                .position(|option| option == chosen)
                .unwrap_or(0);
            let next = (index as i32 + way).rem_euclid(options.len() as i32);
            *chosen = options[next as usize];
        }
        self.row(Kind::Choice, None, label, Some(name(*chosen)));
        self.sound_if(changed, Sfx::UiConfirm);
        changed
    }

    /// Makes the row just declared stand out, such as the player's own score.
    pub fn highlight(&mut self) {
        if let Some(row) = self.last_declared() {
            row.tone = Tone::Highlighted;
        }
    }

    /// Makes the row just declared look out of reach. It can still be chosen.
    pub fn dim(&mut self) {
        if let Some(row) = self.last_declared() {
            row.tone = Tone::Dimmed;
        }
    }

    /// Puts a number before the entry just declared, in a column of its own.
    pub fn number(&mut self, number: u32) {
        if let Some(row) = self.last_declared() {
            row.number = Some(number);
        }
    }

    fn last_declared(&mut self) -> Option<&mut Row> {
        self.rows[..self.declared].last_mut()
    }

    fn next_intent(&self) -> Intent {
        if self.declared == self.focus {
            self.intent
        } else {
            Intent::Nothing
        }
    }

    pub(super) fn row(
        &mut self,
        kind: Kind,
        icon: Option<Sprite>,
        label: Text,
        value: Option<Text>,
    ) -> Intent {
        let intent = self.next_intent();
        let lang = self.lang.unwrap_or(Lang::En);
        if self.declared == self.rows.len() {
            self.rows.push(Row::default());
        }
        let row = &mut self.rows[self.declared];
        row.kind = kind;
        row.icon = icon;
        row.tone = Tone::Plain;
        row.number = None;
        rewrite(&mut row.label, Some(label), lang);
        rewrite(&mut row.value, value, lang);
        self.declared += 1;
        intent
    }

    pub(super) fn sound_if(&mut self, happened: bool, sfx: Sfx) {
        if happened {
            self.feedback = Some(sfx);
        }
    }
}
