//! The current language. The canvas translates by itself; this is for text that goes elsewhere.

use crate::keys::{Lang, Text};

/// The language in use. `Ctx::set_language` changes it.
pub struct I18n {
    pub(crate) lang: Lang,
}

impl I18n {
    /// Takes the first of the wishes that the game has a language for.
    pub(crate) fn choose(wishes: &[Option<&str>]) -> Self {
        Self {
            lang: wishes
                .iter()
                .flatten()
                .find_map(|wish| Lang::matching(wish))
                .unwrap_or(Lang::En),
        }
    }

    /// The language in use.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// The words of a key that takes no arguments, to pass into one that does.
    pub fn plain(&self, text: Text) -> &'static str {
        text.plain(self.lang)
    }

    /// The words of any key. It allocates; drawing a `Text` does not.
    pub fn string(&self, text: Text) -> String {
        let mut string = String::new();
        text.write(self.lang, &mut string);
        string
    }
}
