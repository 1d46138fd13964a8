//! Adds the sheets' strings to the languages that the TOML files gave.

use super::columns::LanguageColumn;
use super::sheet::Sheet;
use super::{Entry, Language, plural_entry};
use crate::Result;
use crate::document::Value;
use crate::files::Asset;
use crate::report::Report;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What one column has for one key.
struct Cell<'a> {
    row: u64,
    key: &'a str,
    text: &'a str,
    /// For a plural, the text of each form in place of `text`.
    forms: BTreeMap<&'a str, &'a str>,
}

pub fn add_sheets(
    root: &Path,
    files: &[Asset],
    languages: &mut Vec<Language>,
    report: &mut Report,
) {
    let mut sheets = Vec::new();
    for file in files {
        let sheet = Sheet::read(root, &file.path, &mut report.warnings);
        sheets.extend(report.tolerate(sheet));
    }
    let plurals = plural_keys(&sheets, languages);
    for sheet in &sheets {
        for column in &sheet.languages {
            let cells = cells_of(sheet, column, &plurals);
            if cells.is_empty() {
                continue;
            }
            let language = language_for(sheet, column, languages);
            let Some(language) = report.require(language) else {
                continue;
            };
            for cell in cells {
                let place = format!("{}: row {}, {}", sheet.path, cell.row, column.code);
                let added = add(language, &cell, &place, &mut report.warnings);
                report
                    .require(added.map_err(|problem| format!("{place}: {}: {problem}", cell.key)));
            }
        }
    }
}

/// `coins.one` and `coins.other` make the plural `coins`, but `player.one` and `player.two` are two
/// strings. Where `en.toml` has the key, that decides.
fn plural_keys(sheets: &[Sheet], languages: &[Language]) -> BTreeSet<String> {
    let english = languages.iter().find(|language| language.is_english());
    let in_english = |key: &str| english.and_then(|english| english.entries.get(key));
    let rows = sheets.iter().flat_map(|sheet| &sheet.rows);
    let keys: BTreeSet<_> = rows.map(|(key, _)| key.to_lowercase()).collect();
    let has = |stem: &str, form: &str| keys.contains(&format!("{stem}.{form}").to_lowercase());

    let mut plurals = BTreeSet::new();
    for (key, _) in sheets.iter().flat_map(|sheet| &sheet.rows) {
        let Some((stem, _)) = split_form(key) else {
            continue;
        };
        let is_plural = match in_english(stem) {
            Some(entry) => entry.plural,
            None if in_english(key).is_some() => false,
            None => has(stem, "one") && (has(stem, "other") || has(stem, "many")),
        };
        if is_plural {
            plurals.insert(stem.into());
        }
    }
    plurals
}

fn split_form(key: &str) -> Option<(&str, &'static str)> {
    let (stem, end) = key.rsplit_once('.')?;
    let mut forms = PLURAL_FORMS.into_iter();
    Some((stem, forms.find(|form| form.eq_ignore_ascii_case(end))?))
}

/// Only those that have any text.
fn cells_of<'a>(
    sheet: &'a Sheet,
    column: &LanguageColumn,
    plurals: &BTreeSet<String>,
) -> Vec<Cell<'a>> {
    let mut cells = Vec::new();
    let mut plural_cells = BTreeMap::new();
    for (key, row) in &sheet.rows {
        let text = row.cell(column.index);
        let cell_of = |key, text| Cell {
            row: row.number,
            key,
            text,
            forms: BTreeMap::new(),
        };
        match split_form(key) {
            Some((stem, form)) if plurals.contains(stem) => {
                let cell = plural_cells.entry(stem).or_insert(cell_of(stem, ""));
                cell.forms.insert(form, text);
            }
            _ => cells.push(cell_of(key, text)),
        }
    }
    cells.extend(plural_cells.into_values());
    cells.retain(|cell| !is_blank(cell.text) || !cell.forms.values().all(|text| is_blank(text)));
    cells
}

fn language_for<'a>(
    sheet: &Sheet,
    column: &LanguageColumn,
    languages: &'a mut Vec<Language>,
) -> Result<&'a mut Language> {
    let LanguageColumn { code, name, .. } = column;
    if let Some(index) = languages.iter().position(|known| known.code == *code) {
        return Ok(&mut languages[index]);
    }
    let mut language = Language::empty(&format!("{}: column {code}", sheet.path), code, name)?;
    // Translators fill a column in over time.
    language.draft = true;
    languages.push(language);
    Ok(languages.last_mut().expect("it was just added"))
}

/// What the language has been given already stays as it is.
fn add(
    language: &mut Language,
    cell: &Cell,
    place: &str,
    warnings: &mut Vec<String>,
) -> Result<()> {
    let Cell { key, text, .. } = *cell;
    let is_settled = language.has_toml || language.cells.contains_key(key);
    let is_used = match key {
        "language.name" => offer(&mut language.name, text.trim().into(), is_settled),
        "language.draft" => offer(&mut language.draft, flag(text)?, is_settled),
        _ if key.starts_with("language.") => {
            return Err("only name and draft may follow `language.`; rename the key".into());
        }
        _ => {
            let entry = entry_of(cell, &language.plurals.needed)?;
            let known = language.entries.entry(key.into()).or_insert(entry.clone());
            let is_settled = !known.is_blank();
            offer(known, entry, is_settled)
        }
    };
    if is_used {
        language.cells.insert(key.into(), place.into());
    } else {
        let first = language.cells.get(key).unwrap_or(&language.path);
        warnings.push(format!(
            "{place}: {key} is given twice, and the one in {first} is used; remove one"
        ));
    }
    Ok(())
}

/// Returns whether `known` now has the value. A sheet often repeats the English of `en.toml`.
fn offer<T: PartialEq>(known: &mut T, value: T, is_settled: bool) -> bool {
    if is_settled {
        return *known == value;
    }
    *known = value;
    true
}

fn flag(text: &str) -> Result<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "1" => Ok(true),
        "false" | "no" | "0" => Ok(false),
        _ => Err("not a flag; write true or false".into()),
    }
}

fn entry_of(cell: &Cell, needed: &[&str]) -> Result<Entry> {
    if cell.forms.is_empty() {
        return Ok(Entry {
            plural: false,
            forms: vec![cell.text.into()],
        });
    }
    // A form that only other languages have is left blank, or filled with a copy.
    let is_a_copy = |text: &str| {
        needed
            .iter()
            .any(|form| cell.forms.get(form) == Some(&text))
    };
    let mut forms = BTreeMap::new();
    for (&form, &text) in &cell.forms {
        if needed.contains(&form) || !(is_blank(text) || is_a_copy(text)) {
            forms.insert(form.into(), Value::Text(text.into()));
        }
    }
    plural_entry(&forms, needed)
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
