//! The current language. The canvas translates by itself; this is for text that goes elsewhere.

use crate::pack::{LangId, Words};
use crate::typed::{Has, Keys, Program};

/// The language in use. `Ctx::set_language` changes it.
pub struct I18n {
    pub(crate) lang: LangId,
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

    /// The words of a key that takes no arguments, to pass into one that does.
    pub fn plain<'a>(&self, text: impl Into<Words<'a>>) -> &'static str {
        text.into().plain(self.lang)
    }

    /// The words of any key. It allocates; drawing a `Text` does not.
    pub fn string<'a>(&self, text: impl Into<Words<'a>>) -> String {
        let mut string = String::new();
        text.into().write(self.lang, &mut string);
        string
    }
}
