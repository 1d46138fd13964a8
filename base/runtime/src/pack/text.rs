//! The strings in `assets/lang`, filled in from tables. Numbers are plain digits in every language.
//! See `docs/languages.md` for the files' format.

use super::{LangId, pack};
use std::cmp::Reverse;
use std::fmt::Write;

// The marks that `base/pipeline/src/message.rs` leaves in a string.
const ARGUMENT: char = '\u{1}';
const NEXT_FORM: char = '\u{2}';
/// A string names each by one digit.
const MOST_ARGUMENTS: usize = 10;

/// One language.
pub struct LangData {
    /// Its file's name.
    pub code: &'static str,
    /// What its speakers call it.
    pub name: &'static str,
    /// Which plural form each number takes. Past 100, only the last two digits matter.
    pub plurals: &'static [u8; 200],
    /// The stock strings come first. `None` where a draft has no translation yet.
    pub texts: &'static [Option<&'static str>],
}

/// A game's `Text`, as the base holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Words<'a> {
    /// Its place in [`LangData::texts`]. With none, it is its first argument and no more.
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

    /// Appends the text to `out`, and allocates nothing else.
    pub fn write(&self, lang: LangId, out: &mut String) {
        match self.key {
            Some(key) => fill(lang.template(key, &self.arguments), &self.arguments, out),
            None => self.arguments[0].write(0, out),
        }
    }

    /// The string of a key without arguments. Otherwise it is empty.
    pub fn plain(&self, lang: LangId) -> &'static str {
        match (self.key, self.arguments[0]) {
            (Some(key), Argument::None) => lang.template(key, &[]),
            _ => "",
        }
    }
}

fn fill(template: &str, arguments: &[Argument], out: &mut String) {
    let mut pieces = template.split(ARGUMENT);
    out.extend(pieces.next());
    for piece in pieces {
        // A piece starts with two digits: which argument, and how wide to pad it.
        let digit = |at: usize| usize::from(piece.as_bytes()[at] - b'0');
        arguments[digit(0)].write(digit(1), out);
        out.push_str(&piece[2..]);
    }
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
        let Some(forms) = data.texts[id] else {
            return LangId::ENGLISH.template(id, arguments);
        };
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

    fn write(&self, width: usize, out: &mut String) {
        match self {
            Self::None => {}
            Self::Number(number) => _ = write!(out, "{number:0width$}"),
            Self::Text(text) => out.push_str(text),
        }
    }
}
