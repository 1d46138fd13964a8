//! Finds the header and the rows of a table, however a spreadsheet saved it.

use crate::Result;
use crate::keys::Keys;
use crate::rows::{self, MOST_ROWS_ABOVE, Row, SEPARATORS};
use std::path::Path;

const MOST_ROWS: usize = 10_000;
const MOST_COLUMNS: usize = 100;
const MOST_MB: u64 = 4;
/// The header is looked for in this much of the file.
const HEAD_BYTES: usize = 32 << 10;

pub struct Sheet<'a> {
    pub path: &'a str,
    pub separator: u8,
    pub header: Row,
    /// The place of the column `name`.
    pub names: usize,
    pub rows: Vec<Row>,
}

pub fn check_size(root: &Path, path: &str) -> Result<()> {
    if root
        .join(path)
        .metadata()
        .is_ok_and(|file| file.len() > MOST_MB << 20)
    {
        return Err(format!(
            "{path}: over the limit of {MOST_MB} MB; split it, or move it to assets/data"
        ));
    }
    Ok(())
}

impl<'a> Sheet<'a> {
    pub fn read(path: &'a str, file: Vec<u8>) -> Result<Self> {
        let text = rows::as_text(path, file)?;
        let (separator, place, names) = find_header(&text).ok_or(format!(
            "{path}: no column is headed name; give the first column that heading"
        ))?;
        let (mut rows, is_cut_off) = rows::split(&text, separator);
        if is_cut_off && let Some(last) = rows.last() {
            return Err(format!(
                "{path}: row {}: a quote is never closed; close it, or take it out",
                last.number
            ));
        }
        let header = rows
            .drain(..=place)
            .next_back()
            .expect("it has just been found");
        let is_a_note = |row: &Row| {
            row.first_used()
                .is_some_and(|first| first <= names && row.cell(first).trim().starts_with('#'))
        };
        rows.retain(|row| row.cells != header.cells && !is_a_note(row));
        let sheet = Self {
            path,
            separator,
            header,
            names,
            rows,
        };
        sheet.check_shape()?;
        Ok(sheet)
    }

    /// The key of each row, in the enum `table`.
    pub fn variants(&self, table: &str) -> Result<Vec<String>> {
        let names = self.rows.iter().map(|row| row.cell(self.names));
        let mut keys = Keys::among(table, names);
        let mut variants = Vec::new();
        for row in &self.rows {
            let origin = format!("{}: row {}", self.path, row.number);
            let name = row.cell(self.names).trim();
            if name.is_empty() {
                return Err(format!(
                    "{origin}, column name: is empty; name the row, or begin it with # if it is a note"
                ));
            }
            variants.push(keys.add(name, &origin, ())?);
        }
        Ok(variants)
    }

    fn check_shape(&self) -> Result<()> {
        let path = self.path;
        if self.rows.len() > MOST_ROWS {
            return Err(format!(
                "{path}: over the limit of {MOST_ROWS} rows; split it, or move it to assets/data"
            ));
        }
        let headings = self
            .header
            .cells
            .iter()
            .filter(|cell| !cell.trim().is_empty());
        if headings.count() > MOST_COLUMNS {
            return Err(format!(
                "{path}: over the limit of {MOST_COLUMNS} columns; split it"
            ));
        }
        for row in &self.rows {
            // Before the names, a spreadsheet may have numbered the rows.
            let is_stray = |&column: &usize| {
                !row.cell(column).trim().is_empty() && self.header.cell(column).trim().is_empty()
            };
            if let Some(column) = (self.names..row.cells.len()).find(is_stray) {
                return Err(format!(
                    "{path}: row {}, column {}: {:?} has no heading; head the column, or put quotes round a cell that holds the separator",
                    row.number,
                    column + 1,
                    row.cell(column).trim()
                ));
            }
        }
        Ok(())
    }
}

/// The separator that gives the widest header, that row's place, and the place of its `name`.
fn find_header(text: &str) -> Option<(u8, usize, usize)> {
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    let mut widest = 0;
    let mut found = None;
    for separator in SEPARATORS {
        let (rows, _) = rows::split(head, separator);
        for (place, row) in rows.iter().enumerate().take(MOST_ROWS_ABOVE) {
            let names = row
                .cells
                .iter()
                .position(|cell| cell.trim().eq_ignore_ascii_case("name"));
            let width = row
                .cells
                .iter()
                .filter(|cell| !cell.trim().is_empty())
                .count();
            if let Some(names) = names
                && width > widest
            {
                widest = width;
                found = Some((separator, place, names));
            }
        }
    }
    found
}
