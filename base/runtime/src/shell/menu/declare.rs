//! The rows that a scene can declare inside `Menu::show`, and what each does with the input.

use super::{Intent, Kind, Menu, Row, Tone, rewrite};
use crate::pack::{LangId, SfxId, SpriteId, Words, stock};
use crate::stock_text::Text;
use crate::typed::{Has, Keys, Program};

const SLIDER_STEP: i32 = 10;

impl Menu {
    /// Text that the focus skips.
    pub fn label<'a>(&mut self, text: impl Into<Words<'a>>) {
        self.row(Kind::Label, None, text.into(), None);
    }

    /// A label and a value that the focus skips, such as a score.
    pub fn figure<'a>(&mut self, label: impl Into<Words<'a>>, value: impl Into<Words<'a>>) {
        self.row(Kind::Figure, None, label.into(), Some(value.into()));
    }

    /// True when it is pressed.
    pub fn button<'a>(&mut self, label: impl Into<Words<'a>>) -> bool {
        let pressed = self.row(Kind::Button, None, label.into(), None).activates();
        self.sound_if(pressed, stock().confirm_sound);
        pressed
    }

    /// A button that the Back action also presses, wherever the focus is. As the last row, it stays
    /// in sight while the others scroll.
    pub fn back<'a>(&mut self, label: impl Into<Words<'a>>) -> bool {
        self.back_row = Some(self.declared);
        let intent = self.row(Kind::Button, None, label.into(), None);
        let pressed = intent.activates() || matches!(self.intent, Intent::Back);
        self.sound_if(pressed, stock().back_sound);
        pressed
    }

    /// A line of a list. True when it is chosen.
    pub fn entry<G: Keys>(
        &mut self,
        icon: Option<G::Sprite>,
        label: G::Text<'_>,
        value: Option<G::Text<'_>>,
    ) -> bool
    where
        Program: Has<G>,
    {
        self.entry_words(icon.map(SpriteId::of), label.into(), value.map(Into::into))
    }

    pub(crate) fn entry_words(
        &mut self,
        icon: Option<SpriteId>,
        label: Words,
        value: Option<Words>,
    ) -> bool {
        let chosen = self.row(Kind::Entry, icon, label, value).activates();
        self.sound_if(chosen, stock().confirm_sound);
        chosen
    }

    /// An entry that is dimmed, and refuses to be chosen, unless it `is_allowed`.
    pub(in crate::shell) fn answer(&mut self, label: Words, is_allowed: bool) -> bool {
        let chosen = self.entry_words(None, label, None);
        if !is_allowed {
            self.dim();
            self.sound_if(chosen, stock().back_sound);
        }
        chosen && is_allowed
    }

    /// The rows declared after this stay in sight while those before it scroll.
    pub fn pin(&mut self) {
        self.first_pinned = Some(self.declared);
    }

    /// On or off. True when it changes.
    pub fn toggle<'a>(&mut self, label: impl Into<Words<'a>>, on: &mut bool) -> bool {
        let changed = matches!(self.next_intent(), Intent::Activate | Intent::Nudge(_));
        if changed {
            *on = !*on;
        }
        let value = if *on { Text::MenuOn } else { Text::MenuOff };
        self.row(Kind::Toggle(*on), None, label.into(), Some(value.into()));
        self.sound_if(changed, stock().confirm_sound);
        changed
    }

    /// From 0 to 100, in tens. True when it changes.
    pub fn slider<'a>(&mut self, label: impl Into<Words<'a>>, percent: &mut u8) -> bool {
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
            label.into(),
            Some(Text::Number((*percent).into()).words()),
        );
        let changed = *percent != before;
        self.sound_if(changed, stock().move_sound);
        changed
    }

    /// One of `options`, each shown as `name` says. True when it changes.
    pub fn choice<'a, T: Copy + PartialEq, Name: Into<Words<'a>>>(
        &mut self,
        label: impl Into<Words<'a>>,
        chosen: &mut T,
        options: &[T],
        name: impl Fn(T) -> Name,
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
        self.row(Kind::Choice, None, label.into(), Some(name(*chosen).into()));
        self.sound_if(changed, stock().confirm_sound);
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
        icon: Option<SpriteId>,
        label: Words,
        value: Option<Words>,
    ) -> Intent {
        let intent = self.next_intent();
        let lang = self.lang.unwrap_or(LangId::ENGLISH);
        if self.declared == self.rows.len() {
            self.rows.push(self.spare_rows.pop().unwrap_or_default());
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

    pub(super) fn sound_if(&mut self, happened: bool, sfx: SfxId) {
        if happened {
            self.feedback = Some(sfx);
        }
    }
}
