//! The text field: a row that takes typed characters, or else opens the letter picker.

use super::picker::{Outcome, Picker};
use super::{Intent, Kind, Menu};
use crate::pack::{LangId, Words, can_be_typed, meta, stock};
use crate::services::input::ERASE;
use crate::stage::Ctx;
use crate::stock_text::Text;

impl Menu {
    /// Edits `text`, which may have up to `most` characters. True when it changes.
    ///
    /// With the focus it takes what is typed, and Enter moves on. On a pad or a touch screen
    /// it opens a grid of letters. A character that the font lacks, or that must be shaped, is refused.
    ///
    /// ```
    /// use game::prelude::scenes::*;
    ///
    /// fn ask_initials(menu: &mut Menu, initials: &mut String) {
    ///     menu.text_field(Text::Verbatim("Initials"), initials, 3);
    /// }
    /// ```
    pub fn text_field<'a>(
        &mut self,
        label: impl Into<Words<'a>>,
        text: &mut String,
        most: usize,
    ) -> bool {
        let changed = self.declared == self.focus && self.work_field(text, most);
        self.row(
            Kind::Field,
            None,
            label.into(),
            Some(Text::Verbatim(text).words()),
        );
        changed
    }

    /// Call it once the rows are laid out.
    pub(super) fn finish_field(&mut self, cx: &mut Ctx) {
        if self
            .rows
            .get(self.focus)
            .is_none_or(|row| row.kind != Kind::Field)
        {
            self.picker = None;
        } else if self.picker.is_none() {
            cx.input.want_text();
        }
        if self.picker.is_some() != self.picker_was_open {
            cx.input.screen_opened();
        }
    }

    fn work_field(&mut self, text: &mut String, most: usize) -> bool {
        let mut typed = std::mem::take(&mut self.typed);
        let unit = self.unit();
        match (self.intent, &mut self.picker) {
            (Intent::Pick(gesture), Some(picker)) => match picker.work(gesture, unit) {
                Outcome::Nothing => {}
                Outcome::Moved => self.feedback = Some(stock().move_sound),
                Outcome::Typed(letter) => typed.push(letter),
                Outcome::Done => self.leave_field(),
            },
            (Intent::Activate, _) if self.has_keyboard && !self.steering.is_pointing => {
                self.leave_field()
            }
            (Intent::Activate, _) if !self.has_keyboard => {
                let lang = self.lang.unwrap_or(LangId::ENGLISH);
                self.picker = Some(Picker::new(lang, meta().screen / self.unit()));
                self.feedback = Some(stock().confirm_sound);
            }
            _ => {}
        }

        let mut changed = false;
        for letter in typed.drain(..) {
            let taken = edit(text, letter, most);
            self.feedback = Some(if taken {
                stock().move_sound
            } else {
                stock().back_sound
            });
            changed |= taken;
        }
        self.typed = typed;
        if changed
            && text.chars().count() == most
            && let Some(picker) = &mut self.picker
        {
            picker.focus_done();
        }
        changed
    }

    /// The next row gets the focus, but not this frame's press.
    fn leave_field(&mut self) {
        self.picker = None;
        self.intent = Intent::Nothing;
        self.move_focus(1, false);
        self.feedback = Some(stock().confirm_sound);
    }
}

/// False if it changes nothing.
fn edit(text: &mut String, letter: char, most: usize) -> bool {
    if letter == ERASE {
        return text.pop().is_some();
    }
    let is_a_leading_space = letter == ' ' && text.is_empty();
    let fits = text.chars().count() < most && can_be_typed(letter);
    if !fits || is_a_leading_space {
        return false;
    }
    text.push(letter);
    true
}
