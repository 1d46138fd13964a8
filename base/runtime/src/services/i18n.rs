//! The current language. The canvas translates by itself; this is for text that goes elsewhere.

use crate::pack::{LangId, Prompts, Words, push_plain};
use crate::typed::{Has, Keys, Program};

/// The language in use. `Ctx::set_language` changes it.
pub struct I18n {
    pub(crate) lang: LangId,
    pub(crate) prompts: Prompts,
}

impl I18n {
    /// Takes the first of the wishes that the game has a language for.
    pub(crate) fn choose(wishes: &[Option<&str>]) -> Self {
        Self {
            lang: wishes
                .iter()
                .flatten()
                .find_map(|wish| LangId::matching(wish))
                .unwrap_or(LangId::ENGLISH),
            prompts: Prompts::default(),
        }
    }

    /// The language in use.
    pub fn lang<G: Keys>(&self) -> G::Lang
    where
        Program: Has<G>,
    {
        G::LANGS[self.lang.index()]
    }

    /// Like `lang`, for code that knows no game.
    pub fn lang_id(&self) -> LangId {
        self.lang
    }

    /// Whether the language is read from the right, for a screen of your own to mirror itself by.
    pub fn is_right_to_left(&self) -> bool {
        self.lang.is_right_to_left()
    }

    /// The words of a key that takes no arguments, to pass into one that does.
    pub fn plain<'a>(&self, text: impl Into<Words<'a>>) -> &'static str {
        text.into().plain(self.lang)
    }

    /// The words of any key. It allocates; drawing a `Text` does not.
    pub fn string<'a>(&self, text: impl Into<Words<'a>>) -> String {
        let mut marked = String::new();
        self.rewrite(&mut marked, &text.into());
        let mut string = String::new();
        push_plain(&marked, &mut string);
        string
    }

    /// Makes `marked` the string to draw for `text`, in the memory that it has.
    pub(crate) fn rewrite(&self, marked: &mut String, text: &Words) {
        self.prompts.rewrite(marked, text, self.lang);
    }
}
