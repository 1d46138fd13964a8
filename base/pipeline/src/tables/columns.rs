//! Gives each column its type, from its heading or else from its cells, and writes the cells as code.

use super::numbers::{self, Mark, Number};
use super::sheet::Sheet;
use crate::keys::{self, Keys};
use crate::{Result, kinds};
use serde::{Deserialize, Serialize};

/// With what spreadsheets in other languages save them as.
const YES: &str = "true yes wahr vrai verdadero verdadeiro vero waar prawda истина";
const NO: &str = "false no falsch faux falso onwaar fałsz ложь";
/// Only in a column that is headed as flags.
const ALSO_YES: &str = "1 x y on";
const ALSO_NO: &str = "0 n off";

#[derive(Serialize, Deserialize)]
pub struct Column {
    /// Without its type.
    pub heading: String,
    pub method: String,
    pub is_optional: bool,
    pub cells: Cells,
}

#[derive(Serialize, Deserialize)]
pub enum Cells {
    Plain {
        rust_type: String,
        entries: String,
    },
    /// Keys, which are looked up later. Each has its row.
    Named {
        kind: String,
        cells: Vec<(u64, String)>,
    },
}

/// A column before its cells are read.
struct Draft<'a> {
    heading: &'a str,
    /// What follows its colon, or else what its cells suggest.
    kind: Kind<'a>,
    is_optional: bool,
    cells: Vec<Cell<'a>>,
}

struct Cell<'a> {
    row: u64,
    text: &'a str,
    number: Option<Number>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind<'a> {
    Count,
    Whole,
    Decimal,
    /// `Whole` or `Decimal`, as its cells turn out.
    Numbers,
    Flag,
    Color,
    Text,
    Named(&'a str),
}

impl Column {
    pub fn wrapped(&self, rust_type: &str) -> String {
        if self.is_optional {
            format!("::core::option::Option<{rust_type}>")
        } else {
            rust_type.into()
        }
    }
}

/// `table` is the name of its enum.
pub fn read(sheet: &Sheet, table: &str) -> Result<Vec<Column>> {
    let places = 0..sheet.header.cells.len();
    let drafts = Vec::from_iter(places.filter_map(|place| Draft::of(sheet, place)));
    let cells = drafts.iter().flat_map(|draft| &draft.cells);
    let all_numbers = cells.filter_map(|cell| cell.number);
    let mark = numbers::decimal_mark(all_numbers.clone(), sheet.separator);
    let is_shown = all_numbers
        .clone()
        .any(|number| matches!(number.mark, Mark::Is(_)));

    let mut methods = Keys::new(table);
    let mut columns = Vec::new();
    for mut draft in drafts {
        let (path, heading) = (sheet.path, draft.heading);
        let origin = |row: u64| format!("{path}: row {row}, column {heading}");
        let method = keys::field_name(heading);
        methods.add_key(&method, &origin(sheet.header.number), ())?;
        for cell in &mut draft.cells {
            settle(cell, mark, is_shown).map_err(|why| format!("{}: {why}", origin(cell.row)))?;
        }
        draft.settle_kind();
        let mut entries = String::new();
        for cell in &draft.cells {
            let code = draft
                .code_of(cell)
                .map_err(|why| format!("{}: {why}", origin(cell.row)))?;
            push_entry(code, draft.is_optional, &mut entries);
        }
        columns.push(draft.finish(method, entries));
    }
    Ok(columns)
}

/// `code` is `None` for an empty cell.
pub fn push_entry(code: Option<String>, is_optional: bool, entries: &mut String) {
    match code {
        Some(code) if is_optional => *entries += &format!("Some({code})"),
        Some(code) => *entries += &code,
        None => *entries += "None",
    }
    *entries += ",\n";
}

/// The separator alone can say that a mark is a decimal one, but not that it stands between thousands.
fn settle(cell: &mut Cell, mark: Option<char>, is_shown: bool) -> Result<()> {
    let Some(number) = cell.number else {
        return Ok(());
    };
    let mark = mark.filter(|&mark| is_shown || number.mark == Mark::MayBe(mark));
    let text = cell.text;
    cell.number = Some(number.settled(mark).ok_or_else(|| {
        format!(
            "{text} may be a fraction or thousands; write {text}0 for the one, or {} for the other",
            text.replace(['.', ','], "")
        )
    })?);
    Ok(())
}

impl<'a> Draft<'a> {
    /// `None` for a column that is for people.
    fn of(sheet: &'a Sheet, place: usize) -> Option<Self> {
        let whole = sheet.header.cell(place).trim();
        if whole.is_empty() || whole.starts_with(['_', '#']) {
            return None;
        }
        let typed = whole.trim_end_matches('?');
        let (heading, declared) = typed.split_once(':').unwrap_or((typed, ""));
        let declared = match declared.trim().to_lowercase().as_str() {
            _ if place == sheet.names => Some(Kind::Text),
            "" => None,
            "count" => Some(Kind::Count),
            "whole" => Some(Kind::Whole),
            "decimal" => Some(Kind::Decimal),
            "flag" => Some(Kind::Flag),
            "color" | "colour" => Some(Kind::Color),
            "text" => Some(Kind::Text),
            _ => Some(Kind::Named(declared.trim())),
        };
        let may_be_numbers = matches!(
            declared,
            None | Some(Kind::Count | Kind::Whole | Kind::Decimal)
        );
        let mut cells = Vec::new();
        for row in &sheet.rows {
            let text = row.cell(place).trim();
            let number = if may_be_numbers {
                Number::read(text)
            } else {
                None
            };
            cells.push(Cell {
                row: row.number,
                text,
                number,
            });
        }
        let kind = declared.unwrap_or_else(|| suggested(&cells));
        Some(Self {
            heading: heading.trim(),
            kind,
            // `Flies?` is how people head a column of flags.
            is_optional: typed != whole && kind != Kind::Flag,
            cells,
        })
    }

    /// Call it once each number is settled.
    fn settle_kind(&mut self) {
        if self.kind == Kind::Numbers {
            let mut numbers = self.cells.iter().filter_map(|cell| cell.number);
            let are_whole = numbers.all(|number| number.is_whole);
            self.kind = if are_whole {
                Kind::Whole
            } else {
                Kind::Decimal
            };
        }
    }

    fn finish(self, method: String, entries: String) -> Column {
        let plain = |rust_type: &str| Cells::Plain {
            rust_type: rust_type.into(),
            entries,
        };
        let named = self.cells.iter().map(|cell| (cell.row, cell.text.into()));
        let cells = match self.kind {
            Kind::Count => plain("u32"),
            Kind::Whole => plain("i32"),
            Kind::Decimal | Kind::Numbers => plain("f32"),
            Kind::Flag => plain("bool"),
            Kind::Color => plain("[u8; 4]"),
            Kind::Text => plain("&'static str"),
            Kind::Named(kind) => Cells::Named {
                kind: kind.into(),
                cells: named.collect(),
            },
        };
        Column {
            heading: self.heading.into(),
            method,
            is_optional: self.is_optional,
            cells,
        }
    }

    /// `None` if it is rightly empty.
    fn code_of(&self, cell: &Cell) -> Result<Option<String>> {
        let Cell { text, number, .. } = *cell;
        let code = match (self.kind, number) {
            _ if text.is_empty() && self.is_optional => return Ok(None),
            (Kind::Text, _) => format!("{text:?}"),
            (Kind::Flag, _) => flag(text)?.to_string(),
            _ if text.is_empty() => {
                return Err("is empty; fill it in, or end the heading with ? if it may be".into());
            }
            (Kind::Color, _) => format!("{:?}", color(text)?),
            (Kind::Named(_), _) => String::new(),
            (_, None) => {
                return Err(format!(
                    "{text:?} is not a number; correct it, or head the column {}:text",
                    self.heading
                ));
            }
            (Kind::Count, Some(Number { value, .. })) if f64::from(value as u32) == value => {
                (value as u32).to_string()
            }
            (Kind::Count, _) => {
                return Err(format!(
                    "{text} is not a count from 0 up; correct it, or head the column {}:whole",
                    self.heading
                ));
            }
            (Kind::Whole, Some(Number { value, .. })) if f64::from(value as i32) == value => {
                (value as i32).to_string()
            }
            (Kind::Whole, _) => {
                return Err(format!(
                    "{text} is not a whole number of up to two billion; correct it, or head the column {}:decimal",
                    self.heading
                ));
            }
            (_, Some(Number { value, .. })) if (value as f32).is_finite() => {
                format!("{:?}", value as f32)
            }
            _ => return Err(format!("{text} is too large; make it smaller")),
        };
        Ok(Some(code))
    }
}

/// One number makes a column of numbers, so that a slip among them is an error and not text.
fn suggested(cells: &[Cell]) -> Kind<'static> {
    let filled = || cells.iter().filter(|cell| !cell.text.is_empty());
    let is_a_flag = |cell: &&Cell| is_one_of(cell.text, YES) || is_one_of(cell.text, NO);
    let flags = filled().filter(is_a_flag).count();
    if filled().any(|cell| cell.number.is_some()) {
        Kind::Numbers
    } else if flags > 0 && flags * 2 >= filled().count() {
        Kind::Flag
    } else {
        Kind::Text
    }
}

fn flag(text: &str) -> Result<bool> {
    if is_one_of(text, YES) || is_one_of(text, ALSO_YES) {
        Ok(true)
    } else if text.is_empty() || is_one_of(text, NO) || is_one_of(text, ALSO_NO) {
        Ok(false)
    } else {
        Err(format!(
            "{text:?} is not a flag; write yes or no, or end the heading with :text"
        ))
    }
}

/// As red, green, blue and alpha.
fn color(text: &str) -> Result<[u8; 4]> {
    let digits = text.trim_start_matches('#');
    let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    match (digits.len(), u32::from_str_radix(digits, 16)) {
        (6, Ok(rgb)) if is_hex => Ok((rgb << 8 | 0xff).to_be_bytes()),
        (8, Ok(rgba)) if is_hex => Ok(rgba.to_be_bytes()),
        _ => Err(format!("{text:?} is not a colour; write it like #ff8800")),
    }
}

fn is_one_of(text: &str, words: &str) -> bool {
    text.len() < 16 && kinds::is_listed(&text.to_lowercase(), words)
}
