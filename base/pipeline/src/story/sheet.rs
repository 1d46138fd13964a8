//! The lines as a CSV sheet, which `cargo xtask lines` hands to translators and `assets/lang` takes back.

use super::Story;
use crate::languages::Language;
use std::collections::BTreeSet;

/// Without it, Excel does not take the file for UTF-8.
const BOM: &[u8] = "\u{feff}".as_bytes();

pub fn write(story: &Story, languages: &[Language]) -> Vec<u8> {
    let mut header = vec!["key", "_speaker"];
    header.extend(languages.iter().map(|language| language.code.as_str()));
    let mut rows = vec![header.into_iter().map(String::from).collect()];
    let mut written = BTreeSet::new();
    for line in story.lines() {
        let speaker = line
            .speaker
            .as_ref()
            .map(|name| name.english(&story.variables));
        for (key, _) in line.strings(&story.variables) {
            if !written.insert(key.clone()) {
                continue;
            }
            let mut row = vec![key.clone(), as_text(speaker.as_deref().unwrap_or_default())];
            for language in languages {
                let entry = language.entries.get(&key).filter(|entry| !entry.plural);
                row.push(entry.map_or(String::new(), |entry| as_text(&entry.forms[0])));
            }
            rows.push(row);
        }
    }
    let mut sheet = csv::Writer::from_writer(BOM.to_vec());
    for row in rows {
        sheet.write_record(row).expect("the rows are of one length");
    }
    sheet.into_inner().expect("it is written to memory")
}

/// A spreadsheet would take some lines for formulas. `{/}` closes no tag, and shows nothing.
pub fn as_text(cell: &str) -> String {
    if cell.starts_with(['=', '+', '-', '@']) {
        format!("{{/}}{cell}")
    } else {
        cell.into()
    }
}
