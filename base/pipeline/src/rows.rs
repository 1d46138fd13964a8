//! Splits a CSV file into rows, numbered as a spreadsheet shows them.

use crate::{Result, keys};

pub const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// A title and some notes may stand above the header.
pub const MOST_ROWS_ABOVE: usize = 20;
/// Put after the text. A quote that is never closed swallows it.
const LAST_LINE: &str = "\0";

pub struct Row {
    /// From 1.
    pub number: u64,
    pub cells: Vec<String>,
}

impl Row {
    /// A program may leave out the empty cells at the end of a row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The first column that it has text in.
    pub fn first_used(&self) -> Option<usize> {
        self.cells.iter().position(|cell| !cell.trim().is_empty())
    }
}

/// The rows that have any text, and whether the last of them has a quote that is never closed.
pub fn split(text: &str, separator: u8) -> (Vec<Row>, bool) {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = format!("{text}\n{LAST_LINE}\n");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());

    let mut rows = Vec::new();
    let mut record = csv::StringRecord::new();
    // The reader passes over empty lines, so its count of records is not the row.
    let mut breaks_in_cells = 0;
    while let Ok(true) = reader.read_record(&mut record) {
        breaks_in_cells += record.as_slice().matches('\n').count() as u64;
        if !record.as_slice().trim().is_empty() {
            rows.push(Row {
                number: reader.position().line() - 1 - breaks_in_cells,
                cells: record.iter().map(keys::composed).collect(),
            });
        }
    }
    let is_cut_off = rows.pop_if(|last| last.cells == [LAST_LINE]).is_none();
    if is_cut_off && let Some(last) = rows.last_mut() {
        // Its own line break has been counted as a cell's.
        last.number += 1;
    }
    (rows, is_cut_off)
}

pub fn as_text(path: &str, file: Vec<u8>) -> Result<String> {
    String::from_utf8(file).map_err(|error| {
        let readable = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let up_to_the_fault = format!("{}?", String::from_utf8_lossy(readable));
        // With a wrong separator, a line break in a cell would count as a row.
        let rows = SEPARATORS.map(|separator| split(&up_to_the_fault, separator).0);
        let last_rows = rows.iter().filter_map(|rows| rows.last());
        let row = last_rows.map(|row| row.number).min().unwrap_or(1);
        format!("{path}: row {row}: not UTF-8 text; save the sheet as \"CSV UTF-8\"")
    })
}
