//! The strings in `assets/lang`, filled in from tables. Numbers are plain digits in every language.
//! See `docs/languages.md` for the files' format.

use super::{LangId, has_markup, has_scripts, markup, pack, push_plain};
use std::cmp::Reverse;
use std::fmt::Write;

// The marks that `base/pipeline/src/message.rs` leaves in a string.
const ARGUMENT: char = '\u{1}';
const NEXT_FORM: char = '\u{2}';
/// A string with markup and no arguments has its plain words before this.
const MARKED_FORM: char = '\u{3}';
/// A draft has no translation yet.
const UNTRANSLATED: &str = "\u{4}";
/// A string names each by one digit.
const MOST_ARGUMENTS: usize = 10;

/// One language.
pub struct LangData {
    /// Its file's name.
    pub code: &'static str,
    /// What its speakers call it.
    pub name: &'static str,
    /// Its menus are mirrored.
    pub is_right_to_left: bool,
    /// Which plural form each number takes. Past 100, only the last two digits matter.
    pub plurals: &'static [u8; 200],
    /// All its strings in a row, the stock ones first.
    pub texts: &'static str,
    /// 0, and then where each string ends.
    pub ends: &'static [u32],
}

/// A game's `Text`, as the base holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Words<'a> {
    /// Its place among a language's strings. With none, it is its first argument and no more.
    pub key: Option<usize>,
    /// What fills in its placeholders.
    pub arguments: [Argument<'a>; MOST_ARGUMENTS],
}

impl<'a> Words<'a> {
    /// It takes ten arguments at most.
    pub const fn new(key: Option<usize>, given: &[Argument<'a>]) -> Self {
        let mut arguments = [Argument::None; MOST_ARGUMENTS];
        arguments.split_at_mut(given.len()).0.copy_from_slice(given);
        Self { key, arguments }
    }

    /// Appends the words to `out`, without any markup, and allocates nothing else.
    pub fn write(&self, lang: LangId, out: &mut String) {
        self.fill(lang, false, out);
    }

    /// Like `write`, with the marks that drawing needs.
    pub(crate) fn write_marked(&self, lang: LangId, out: &mut String) {
        self.fill(lang, true, out);
    }

    /// The words of a key without arguments. Otherwise it is empty.
    pub fn plain(&self, lang: LangId) -> &'static str {
        match (self.key, self.arguments[0]) {
            (Some(key), Argument::None) => both_forms(lang.template(key, &[])).0,
            _ => "",
        }
    }

    fn fill(&self, lang: LangId, is_marked: bool, out: &mut String) {
        let Some(key) = self.key else {
            return self.arguments[0].write(0, is_marked, out);
        };
        let template = both_forms(lang.template(key, &self.arguments)).1;
        for (index, mut piece) in template.split(ARGUMENT).enumerate() {
            if index > 0 {
                // It starts with two digits: which argument, and how wide to pad it.
                let digit = |at: usize| usize::from(piece.as_bytes()[at] - b'0');
                self.arguments[digit(0)].write(digit(1), is_marked, out);
                piece = &piece[2..];
            }
            if is_marked {
                out.push_str(piece);
            } else {
                push_plain(piece, out);
            }
        }
    }
}

/// The plain one and the marked one.
fn both_forms(template: &str) -> (&str, &str) {
    if has_markup()
        && let Some(forms) = template.split_once(MARKED_FORM)
    {
        return forms;
    }
    (template, template)
}

impl LangId {
    /// Every game has it.
    pub const ENGLISH: Self = Self::at(0);

    /// The game's languages.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..pack().langs.len()).map(Self::at)
    }

    /// Its file's name, such as `en` or `pt-BR`.
    pub fn code(self) -> &'static str {
        pack().langs[self.index()].code
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        pack().langs[self.index()].name
    }

    /// Whether it is read from the right, as Arabic and Hebrew are.
    pub fn is_right_to_left(self) -> bool {
        pack().has_right_to_left && pack().langs[self.index()].is_right_to_left
    }

    /// The best language for a system locale such as `es_MX.UTF-8`: the same region if there is
    /// one, else no region, else any.
    pub fn matching(locale: &str) -> Option<LangId> {
        let has = |tag: &str| {
            subtags(locale)
                .skip(1)
                .any(|own| own.eq_ignore_ascii_case(tag))
        };
        let distance = |lang: &LangId| {
            let is_elsewhere = !subtags(lang.code()).skip(1).all(has);
            let precision = subtags(lang.code()).count();
            (is_elsewhere, Reverse(precision))
        };
        Self::all()
            .filter(|lang| language_of(lang.code()).eq_ignore_ascii_case(language_of(locale)))
            .min_by_key(distance)
    }

    /// The string for a key, in the plural form that its first argument calls for.
    fn template(self, id: usize, arguments: &[Argument]) -> &'static str {
        let data = &pack().langs[self.index()];
        let forms = &data.texts[data.ends[id] as usize..data.ends[id + 1] as usize];
        if forms == UNTRANSLATED {
            return LangId::ENGLISH.template(id, arguments);
        }
        let count = match arguments.first() {
            Some(&Argument::Number(count @ 0..100)) => count,
            Some(&Argument::Number(count @ 100..)) => 100 + count % 100,
            _ => 0,
        };
        // A string that is no plural has only its one form.
        forms
            .split(NEXT_FORM)
            .nth(data.plurals[count as usize].into())
            .unwrap_or(forms)
    }
}

/// `es_MX.UTF-8` has the parts `es`, `MX`, `UTF` and `8`.
fn subtags(locale: &str) -> impl Iterator<Item = &str> {
    locale.split(['-', '_', '.', '@'])
}

fn language_of(locale: &str) -> &str {
    subtags(locale).next().unwrap_or_default()
}

/// What fills in one placeholder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument<'a> {
    /// The string has no more.
    None,
    /// A `u32` or an `i32`.
    Number(i64),
    /// For `{name:text}`.
    Text(&'a str),
}

impl<'a> Argument<'a> {
    /// Zero, unless it is a number.
    pub fn number(self) -> i64 {
        match self {
            Self::Number(number) => number,
            _ => 0,
        }
    }

    /// Empty, unless it is text.
    pub fn text(self) -> &'a str {
        match self {
            Self::Text(text) => text,
            _ => "",
        }
    }

    fn write(&self, width: usize, is_marked: bool, out: &mut String) {
        match *self {
            Self::None => {}
            // Among right-to-left words, the sign would go on the wrong side.
            Self::Number(number @ ..0) if is_marked && has_scripts() => {
                markup::set_apart(out, |out| _ = write!(out, "{number:0width$}"));
            }
            Self::Text(text) if is_marked => markup::push_value(text, out),
            Self::Number(number) => _ = write!(out, "{number:0width$}"),
            Self::Text(text) => out.push_str(text),
        }
    }
}
