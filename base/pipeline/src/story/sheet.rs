//! The lines as a CSV sheet, which `cargo xtask lines` hands to translators and `assets/lang` takes back.

use super::{Story, naming};
use crate::languages::Language;
use std::collections::BTreeSet;

/// Without it, Excel does not take the file for UTF-8.
const BOM: &[u8] = "\u{feff}".as_bytes();

/// No translation is lost. One whose line has changed moves to the last column, and one whose line
/// is gone to a row that the build passes over.
pub fn write(story: &Story, languages: &[Language]) -> Vec<u8> {
    let mut header = vec!["key", "_speaker"];
    header.extend(languages.iter().map(|language| language.code.as_str()));
    header.push("_before");
    let mut rows = vec![header.into_iter().map(String::from).collect()];
    let mut written = BTreeSet::new();
    for line in story.lines() {
        let speaker = line
            .speaker
            .as_ref()
            .map(|name| name.english(&story.variables));
        for (key, words) in line.strings(&story.variables) {
            if written.insert(key.clone()) {
                let mut row = vec![key.clone(), as_text(speaker.as_deref().unwrap_or_default())];
                row.extend(cells(&key, &words, languages));
                rows.push(row);
            }
        }
    }
    let translated = languages
        .iter()
        .flat_map(|language| language.entries.keys());
    for key in translated.filter(|key| naming::is_a_lines_key(key)) {
        if written.insert(key.clone()) {
            let mut row = vec![format!("#{key}"), String::new()];
            row.extend(languages.iter().map(|language| cell(language, key)));
            row.push("No line has this key now.".into());
            rows.push(row);
        }
    }
    let mut sheet = csv::Writer::from_writer(BOM.to_vec());
    for row in rows {
        sheet.write_record(row).expect("the rows are of one length");
    }
    sheet.into_inner().expect("it is written to memory")
}

/// One for each language, and then what they were before the line changed.
fn cells(key: &str, words: &str, languages: &[Language]) -> Vec<String> {
    let mut cells = vec![as_text(words)];
    let mut before = former_words(&languages[0], key, words).map(|old| format!("en: {old}"));
    for language in &languages[1..] {
        let mut translation = cell(language, key);
        if let Some(before) = &mut before
            && !translation.is_empty()
        {
            *before += &format!("\n{}: {translation}", language.code);
            translation.clear();
        }
        cells.push(translation);
    }
    cells.push(before.unwrap_or_default());
    cells
}

fn cell(language: &Language, key: &str) -> String {
    let entry = language.entries.get(key).filter(|entry| !entry.plural);
    entry.map_or(String::new(), |entry| as_text(&entry.forms[0]))
}

/// What a sheet's English has for a line, if that is not its `words`.
pub fn former_words(english: &Language, key: &str, words: &str) -> Option<String> {
    let copy = cell(english, key);
    (!copy.is_empty() && copy != as_text(words)).then_some(copy)
}

/// A spreadsheet would take some lines for formulas. `{/}` closes no tag, and shows nothing.
pub fn as_text(cell: &str) -> String {
    if cell.starts_with(['=', '+', '-', '@']) {
        format!("{{/}}{cell}")
    } else {
        cell.into()
    }
}
