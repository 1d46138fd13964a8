//! The strings in `assets/lang`, filled in from tables. Numbers are plain digits in every language.
//! See `docs/languages.md` for the files' format.

use std::cmp::Reverse;
use std::fmt::Write;

include!(concat!(env!("OUT_DIR"), "/text.rs"));

// The marks that `codegen/message.rs` leaves in a string.
const ARGUMENT: char = '\u{1}';
const NEXT_FORM: char = '\u{2}';

struct LangData {
    code: &'static str,
    name: &'static str,
    /// Which plural form each number takes. Past 100, only the last two digits matter.
    plurals: &'static [u8; 200],
    /// `None` where a draft has no translation yet.
    texts: &'static [Option<&'static str>],
}

impl Text<'_> {
    /// Appends the text to `out`, and allocates nothing else.
    pub fn write(self, lang: Lang, out: &mut String) {
        self.unpack(|id, arguments| match id {
            Some(id) => fill(lang.template(id, arguments), arguments, out),
            None => arguments[0].write(0, out),
        });
    }

    /// The string of a key without arguments, to pass as another's argument. Otherwise empty.
    pub fn plain(self, lang: Lang) -> &'static str {
        self.unpack(|id, arguments| match (id, arguments) {
            (Some(id), []) => lang.template(id, arguments),
            _ => "",
        })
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

impl Lang {
    /// Its file's name, such as `en` or `pt-BR`.
    pub fn code(self) -> &'static str {
        LANGS[self as usize].code
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        LANGS[self as usize].name
    }

    /// The best language for a system locale such as `es_MX.UTF-8`: the same region if there is
    /// one, else no region, else any.
    pub fn matching(locale: &str) -> Option<Lang> {
        let has = |tag: &str| {
            subtags(locale)
                .skip(1)
                .any(|own| own.eq_ignore_ascii_case(tag))
        };
        let distance = |lang: &Lang| {
            let is_elsewhere = !subtags(lang.code()).skip(1).all(has);
            let precision = subtags(lang.code()).count();
            (is_elsewhere, Reverse(precision))
        };
        Self::ALL
            .iter()
            .copied()
            .filter(|lang| language_of(lang.code()).eq_ignore_ascii_case(language_of(locale)))
            .min_by_key(distance)
    }

    /// The string for a key, in the plural form that its first argument calls for.
    fn template(self, id: usize, arguments: &[Argument]) -> &'static str {
        let data = &LANGS[self as usize];
        let Some(forms) = data.texts[id] else {
            return Lang::En.template(id, arguments);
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

enum Argument<'a> {
    Number(i64),
    Text(&'a str),
}

impl Argument<'_> {
    fn write(&self, width: usize, out: &mut String) {
        match self {
            Self::Number(number) => _ = write!(out, "{number:0width$}"),
            Self::Text(text) => out.push_str(text),
        }
    }
}
