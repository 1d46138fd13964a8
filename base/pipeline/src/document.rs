//! Reads a TOML file as a flat list of dotted keys.

use super::{Result, files, keys};
use std::{collections::BTreeMap, path::Path};
use toml::de::{DeTable, DeValue};

/// `back = …` under `[menu]` is the entry `menu.back`.
pub type Document = BTreeMap<String, Value>;

pub enum Value {
    Text(String),
    Flag(bool),
    Whole(u32),
    /// A whole number that is no `u32`.
    Signed(i64),
    Decimal(f32),
    List(Vec<Value>),
    /// A table written in braces. Those under a `[header]` only lend their name to their keys.
    Inline(Document),
    Other,
}

pub fn read(root: &Path, path: &str) -> Result<Document> {
    parse(path, &files::read_text(root, path)?)
}

pub fn parse(path: &str, source: &str) -> Result<Document> {
    let table = DeTable::parse(source).map_err(|error| {
        let before = &source.as_bytes()[..error.span().map_or(0, |span| span.start)];
        let line = before.split(|&byte| byte == b'\n').count();
        let cure = match (before.last(), &source.as_bytes()[before.len()..]) {
            (Some(b'0'..=b'9'), [b',', b'0'..=b'9', ..]) => {
                "write a decimal with a point, as in 0.5"
            }
            _ => "correct the TOML on that line",
        };
        format!("{path}:{line}: {}; {cure}", error.message())
    })?;
    Ok(flatten(table.get_ref(), source))
}

fn flatten(table: &DeTable, source: &str) -> Document {
    let mut document = Document::new();
    for (key, item) in table {
        match convert(item.get_ref(), source) {
            Value::Inline(group) if !source[item.span()].starts_with('{') => {
                for (inner, value) in group {
                    document.insert(format!("{key}.{inner}"), value);
                }
            }
            value => {
                document.insert(key.to_string(), value);
            }
        }
    }
    document
}

fn convert(value: &DeValue, source: &str) -> Value {
    match value {
        // Git may check a multi-line string out with either line ending, and macOS may save an
        // accent apart from its letter.
        DeValue::String(text) => Value::Text(keys::composed(&text.replace("\r\n", "\n"))),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Integer(digits) => match i64::from_str_radix(digits.as_str(), digits.radix()) {
            Ok(number) => u32::try_from(number).map_or(Value::Signed(number), Value::Whole),
            Err(_) => Value::Other,
        },
        DeValue::Float(digits) => digits.as_str().parse().map_or(Value::Other, Value::Decimal),
        DeValue::Array(items) => Value::List(
            items
                .iter()
                .map(|item| convert(item.get_ref(), source))
                .collect(),
        ),
        DeValue::Table(table) => Value::Inline(flatten(table, source)),
        _ => Value::Other,
    }
}
