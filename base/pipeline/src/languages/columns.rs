//! Reads a sheet's header: which column has the keys, and which have languages.

use super::{names, standard_code};
use crate::plurals::Plurals;
use crate::rows::Row;

/// The likeliest first.
const KEY_HEADINGS: [&str; 5] = ["key", "keys", "string id", "identifier", "id"];
/// A heading that has one of these in it is for people.
const NOTE_WORDS: &str = "note comment context desc remark hint info status done review \
    max length limit char speaker screen scene where section category type";
const SCRIPTS: [&str; 5] = ["Arab", "Cyrl", "Hans", "Hant", "Latn"];

pub struct Columns {
    pub key: usize,
    pub languages: Vec<LanguageColumn>,
    /// Those among the languages whose headings are neither a language's nor that of notes.
    pub unknown: Vec<usize>,
}

pub struct LanguageColumn {
    pub index: usize,
    pub code: String,
    /// What players choose it by, unless a cell says otherwise.
    pub name: String,
}

impl Columns {
    /// `None` if the row is no header. `first_used` has the keys if no heading says which does.
    pub fn of(row: &Row, first_used: usize) -> Option<Self> {
        let headings: Vec<_> = row.cells.iter().map(|cell| cell.trim()).collect();
        let headed = key_column(&headings);
        let key = headed.unwrap_or(first_used);

        let mut languages = Vec::new();
        let mut unknown = Vec::new();
        for (index, heading) in headings.iter().enumerate() {
            if index == key || is_for_notes(heading) {
                continue;
            }
            let is_ahead_of_languages = languages.is_empty() && index + 1 < headings.len();
            let is_for_numbers = is_ahead_of_languages && may_number_rows(heading);
            match language_of(heading) {
                Some((code, name)) if !is_for_numbers => {
                    languages.push(LanguageColumn { index, code, name });
                }
                None if index > key && !heading.is_empty() => unknown.push(index),
                _ => {}
            }
        }
        let has_english = languages.iter().any(|column| column.code == "en");
        let is_header = has_english || (headed.is_some() && !languages.is_empty());
        is_header.then_some(Self {
            key,
            languages,
            unknown,
        })
    }
}

fn key_column(headings: &[&str]) -> Option<usize> {
    let find = |wanted: &&str| headings.iter().position(|h| h.eq_ignore_ascii_case(wanted));
    let key = KEY_HEADINGS.iter().find_map(find)?;
    let follows_a_language = headings[..key]
        .iter()
        .any(|h| language_of(h).is_some() && !may_number_rows(h));
    let is_indonesian = may_number_rows(headings[key]) && follows_a_language;
    (!is_indonesian).then_some(key)
}

/// These are also the codes of Indonesian and Norwegian.
fn may_number_rows(heading: &str) -> bool {
    heading.eq_ignore_ascii_case("id") || heading.eq_ignore_ascii_case("no")
}

fn is_for_notes(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    heading.starts_with(['_', '#']) || NOTE_WORDS.split(' ').any(|word| heading.contains(word))
}

/// The code and the name, from `fr`, `French`, `Français` or `French (fr)`.
fn language_of(heading: &str) -> Option<(String, String)> {
    let labelled = heading
        .strip_suffix([')', ']'])
        .and_then(|rest| rest.rsplit_once(['(', '[']));
    let (label, code) = match (names::code_of(heading), labelled) {
        (Some(code), _) => ("", code),
        (None, Some((label, code))) => (label.trim(), code.trim()),
        (None, None) => ("", heading),
    };
    let mut code = standard_code(code);
    // In `Portuguese (BR)` the brackets hold a region, and not Breton.
    let named = names::code_of(label);
    if let Some(general) = named
        && general.split('-').next() != code.split('-').next()
        && heading.contains(&code.to_uppercase())
    {
        code = standard_code(&format!("{general}-{code}"));
    }
    if !is_a_code(&code) {
        return None;
    }
    // Players look for their language under its own name.
    let name = if label.is_empty() || named.is_some() {
        names::own_name(&code).unwrap_or(code.clone())
    } else {
        label.into()
    };
    Some((code, name))
}

fn is_a_code(code: &str) -> bool {
    let is_region_or_script = |tag: &str| match tag.as_bytes() {
        [b'A'..=b'Z', b'A'..=b'Z'] | [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9'] => true,
        _ => SCRIPTS.contains(&tag),
    };
    code.split('-').skip(1).all(is_region_or_script) && Plurals::of(code).is_some()
}
