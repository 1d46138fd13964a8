//! Names each string that the game could not draw right.

use super::letters::{is_a_complex_letter, needs_shaping};
use crate::languages::Language;
use crate::report::Report;
use std::collections::BTreeSet;

const TURN_ON_SHAPING: &str = "add \"shaping\" to the default features in Cargo.toml";

/// `own_strings` has each language's `strings`.
/// `has_all_fonts` is false if a font could not be used. It may well have what is missing, and it
/// must not fail the build. False if any string is at fault.
pub fn check_languages(
    languages: &[Language],
    own_strings: &[Vec<(String, String)>],
    drawable: &BTreeSet<char>,
    has_all_fonts: bool,
    report: &mut Report,
) -> bool {
    let mut is_whole = true;
    for (language, strings) in languages.iter().zip(own_strings) {
        let first = |is_at_fault: &dyn Fn(char) -> bool| {
            let mut strings = strings.iter();
            strings
                .find_map(|(origin, text)| Some((origin, text.chars().find(|&c| is_at_fault(c))?)))
        };
        if let Some((origin, c)) = first(&|c| is_missing(c, drawable)) {
            is_whole = false;
            let message = format!(
                "{origin}: no font has {c:?} (U+{:04X}); \
                 reword it, or add a font that has it to assets/fonts",
                c as u32
            );
            if has_all_fonts {
                report.errors.push(message);
            } else {
                report.warnings.push(message);
            }
        }
        if let Some((origin, c)) = first(&would_go_unshaped) {
            is_whole = false;
            report.errors.push(format!(
                "{origin}: the script of {c:?} must be shaped or put in order; {TURN_ON_SHAPING}"
            ));
        }
        check_picker(language, report);
    }
    is_whole
}

/// The title may be anything: the window and the page can show what the game cannot draw.
/// False if the game cannot.
pub fn check_title(title: &str, drawable: &BTreeSet<char>, report: &mut Report) -> bool {
    let problem = if let Some(c) = title.chars().find(|&c| is_missing(c, drawable)) {
        format!("no font has the title's {c:?}; add one to assets/fonts")
    } else if title.contains(would_go_unshaped) {
        format!("the title's script must be shaped or put in order; {TURN_ON_SHAPING}")
    } else {
        return true;
    };
    report.warnings.push(format!("Cargo.toml: {problem}"));
    false
}

fn check_picker(language: &Language, report: &mut Report) {
    for key in ["picker.letters", "picker_letters"] {
        let forms = language
            .entries
            .get(key)
            .into_iter()
            .flat_map(|entry| &entry.forms);
        if let Some(c) = forms
            .flat_map(|form| form.chars())
            .find(|&c| needs_shaping(c))
        {
            report.errors.push(format!(
                "{}: typed text is not shaped, so a text field refuses {c:?}; leave this key out",
                language.origin(key)
            ));
        }
    }
}

fn is_missing(c: char, drawable: &BTreeSet<char>) -> bool {
    !matches!(c, ' '..='~' | '\n') && !drawable.contains(&c)
}

fn would_go_unshaped(c: char) -> bool {
    !cfg!(feature = "shaping") && is_a_complex_letter(c)
}
