//! Reads a CSV sheet of translations, which has a row for each key and a column for each language.

use super::columns::{Columns, LanguageColumn};
use crate::rows::{self, MOST_ROWS_ABOVE, Row, SEPARATORS};
use crate::{Result, files};
use std::collections::BTreeMap;
use std::path::Path;

pub struct Sheet<'a> {
    pub path: &'a str,
    pub languages: Vec<LanguageColumn>,
    /// Each has its key, and no two have the same.
    pub rows: Vec<(String, Row)>,
}

impl<'a> Sheet<'a> {
    pub fn read(root: &Path, path: &'a str, warnings: &mut Vec<String>) -> Result<Self> {
        let text = rows::as_text(path, files::read(root, path)?)?;
        let (header, columns, body) = table_of(path, &text)?;
        for &index in &columns.unknown {
            warnings.push(format!(
                "{path}: row {}: the column \"{}\" is not a language that is known; \
                 head it with a code such as fr or pt-BR, or begin its heading with _ if it has notes",
                header.number,
                header.cell(index).trim()
            ));
        }
        // Spaces count, unless the header shows that they only line the columns up.
        let is_padded = |column: &LanguageColumn| header.cell(column.index).starts_with(' ');
        let is_padded = columns.languages.iter().all(is_padded);

        let mut rows = Vec::new();
        let mut numbers_by_key = BTreeMap::new();
        for mut row in body {
            let key = row.cell(columns.key).trim().to_owned();
            if row.cells == header.cells || key.starts_with('#') {
                continue;
            }
            let has_text = |index: usize| !row.cell(index).trim().is_empty();
            let has_a_string = columns
                .languages
                .iter()
                .any(|column| has_text(column.index));
            let is_headless = |index: usize| header.cell(index).trim().is_empty();
            let mut after_languages = columns.languages[0].index..row.cells.len();
            let place = format!("{path}: row {}", row.number);
            if key.is_empty() {
                if has_a_string {
                    warnings.push(format!("{place}: has text but no key; give it one"));
                }
                continue;
            }
            if has_a_string && let Some(first) = numbers_by_key.get(&key) {
                warnings.push(format!(
                    "{place}: {key} is given twice, and row {first} is used; remove or rename one"
                ));
                continue;
            }
            if after_languages.any(|index| has_text(index) && is_headless(index)) {
                warnings.push(format!(
                    "{place}: has text in a column with no heading; \
                     head the column, or put quotes round a string that holds the separator"
                ));
            }
            if has_a_string {
                numbers_by_key.insert(key.clone(), row.number);
            }
            if is_padded {
                row.cells = row.cells.iter().map(|cell| cell.trim().into()).collect();
            }
            rows.push((key, row));
        }
        Ok(Self {
            path,
            languages: columns.languages,
            rows,
        })
    }
}

/// The header, what it says, and the rows below it, by whichever separator gives a header.
fn table_of(path: &str, text: &str) -> Result<(Row, Columns, Vec<Row>)> {
    for separator in SEPARATORS {
        let (mut rows, is_cut_off) = rows::split(text, separator);
        for index in 0..rows.len().min(MOST_ROWS_ABOVE) {
            let below = &rows[index..rows.len().min(index + MOST_ROWS_ABOVE)];
            let first_used = below.iter().filter_map(Row::first_used).min();
            let Some(columns) = Columns::of(&rows[index], first_used.unwrap_or(0)) else {
                continue;
            };
            if is_cut_off && let Some(last) = rows.last() {
                return Err(format!(
                    "{path}: row {}: a quote is never closed; close it, or take it out",
                    last.number
                ));
            }
            let body = rows.split_off(index + 1);
            return Ok((rows.remove(index), columns, body));
        }
    }
    Err(format!(
        "{path}: not a sheet of translations; give it a header such as key,en,fr, \
         or move it to assets/data"
    ))
}
