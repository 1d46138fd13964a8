//! AngelCode's BMFont descriptions, whose text, XML and binary forms all hold the same records.
//! Tools add fields of their own and miscount their characters, so neither is a fault.
//! An error is only the cause.

use super::super::super::{Result, xml};
use std::collections::BTreeMap;

/// A line of the text form: `char id=65 x=0 …`.
pub struct Record {
    pub tag: String,
    fields: BTreeMap<String, String>,
}

/// The fields of a binary record, in order.
type Layout = &'static [(&'static str, Number)];

#[derive(Clone, Copy)]
enum Number {
    U8,
    U16,
    I16,
    U32,
}
use Number::{I16, U8, U16, U32};

#[rustfmt::skip]
const INFO: Layout = &[
    ("size", I16), ("flags", U8), ("charset", U8), ("stretchH", U16), ("aa", U8),
    ("padding", U32), ("spacing", U16), ("outline", U8),
];
#[rustfmt::skip]
const COMMON: Layout = &[
    ("lineHeight", U16), ("base", U16), ("scaleW", U16), ("scaleH", U16), ("pages", U16),
    ("flags", U8), ("alphaChnl", U8), ("redChnl", U8), ("greenChnl", U8), ("blueChnl", U8),
];
#[rustfmt::skip]
const CHAR: Layout = &[
    ("id", U32), ("x", U16), ("y", U16), ("width", U16), ("height", U16),
    ("xoffset", I16), ("yoffset", I16), ("xadvance", I16), ("page", U8), ("chnl", U8),
];
const KERNING: Layout = &[("first", U32), ("second", U32), ("amount", I16)];

pub fn parse(bytes: &[u8]) -> Result<Vec<Record>> {
    match bytes {
        [b'B', b'M', b'F', 3, blocks @ ..] => from_binary(blocks).ok_or("it is cut short".into()),
        [b'B', b'M', b'F', ..] => Err("its binary form is not version 3".into()),
        _ => {
            // BMFont writes the face's name in the system's own encoding.
            let text = String::from_utf8_lossy(bytes);
            let text = text.trim_start_matches('\u{feff}').trim_start();
            if text.starts_with('<') {
                from_xml(text)
            } else {
                Ok(text.split(['\n', '\r']).map(from_line).collect())
            }
        }
    }
}

impl Record {
    fn new(tag: &str) -> Self {
        Self {
            tag: tag.into(),
            fields: BTreeMap::new(),
        }
    }

    fn set(&mut self, name: &str, value: impl ToString) {
        self.fields.insert(name.into(), value.to_string());
    }

    /// Empty if it is left out.
    pub fn text(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }

    /// Rounded, as some tools write fractions.
    pub fn number(&self, name: &str) -> Result<i32> {
        match self.text(name).trim().parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(number.round() as i32),
            _ => Err(self.unusable(name)),
        }
    }

    /// 0 if it is left out.
    pub fn optional(&self, name: &str) -> Result<i32> {
        if self.fields.contains_key(name) {
            self.number(name)
        } else {
            Ok(0)
        }
    }

    pub fn length(&self, name: &str) -> Result<usize> {
        usize::try_from(self.number(name)?).map_err(|_| self.unusable(name))
    }

    fn unusable(&self, name: &str) -> String {
        format!("a {:?} has no usable {name}", self.tag)
    }
}

fn from_line(line: &str) -> Record {
    let (tag, mut rest) = split_word(line.trim_start());
    let mut record = Record::new(tag);
    while let Some((name, after)) = rest.split_once('=') {
        let value;
        (value, rest) = match after.strip_prefix('"') {
            Some(quoted) => split_quoted(quoted),
            None => split_word(after),
        };
        record.set(name.trim(), value);
    }
    record
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// Nothing is escaped, as in `letter="""`, so only a quote at the end of a word closes a value.
fn split_quoted(text: &str) -> (&str, &str) {
    for (at, _) in text.match_indices('"') {
        let rest = &text[at + 1..];
        if rest.is_empty() || rest.starts_with(char::is_whitespace) {
            return (&text[..at], rest);
        }
    }
    (text, "")
}

fn from_xml(text: &str) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    for node in xml::parse(text)?
        .descendants()
        .filter(|node| node.is_element())
    {
        let mut record = Record::new(node.tag_name().name());
        for attribute in node.attributes() {
            record.set(attribute.name(), attribute.value());
        }
        records.push(record);
    }
    Ok(records)
}

fn from_binary(mut blocks: &[u8]) -> Option<Vec<Record>> {
    let mut records = Vec::new();
    while !blocks.is_empty() {
        let kind = take(&mut blocks, U8)?;
        let length = take(&mut blocks, U32)? as usize;
        let mut block = blocks.split_off(..length)?;
        match kind {
            1 => records.push(take_record(&mut block, "info", INFO)?),
            2 => records.push(take_record(&mut block, "common", COMMON)?),
            3 => records.extend(pages(block)),
            4 => records.extend(all_records(block, "char", CHAR)?),
            5 => records.extend(all_records(block, "kerning", KERNING)?),
            _ => {}
        }
    }
    Some(records)
}

fn pages(block: &[u8]) -> Vec<Record> {
    let mut pages = Vec::new();
    for name in String::from_utf8_lossy(block).split_terminator('\0') {
        let mut page = Record::new("page");
        page.set("id", pages.len());
        page.set("file", name);
        pages.push(page);
    }
    pages
}

fn all_records(mut block: &[u8], tag: &str, layout: Layout) -> Option<Vec<Record>> {
    let mut records = Vec::new();
    while !block.is_empty() {
        records.push(take_record(&mut block, tag, layout)?);
    }
    Some(records)
}

fn take_record(bytes: &mut &[u8], tag: &str, layout: Layout) -> Option<Record> {
    let mut record = Record::new(tag);
    for &(name, number) in layout {
        record.set(name, take(bytes, number)?);
    }
    Some(record)
}

fn take(bytes: &mut &[u8], number: Number) -> Option<i64> {
    Some(match number {
        U8 => bytes.split_off(..1)?[0].into(),
        U16 => u16::from_le_bytes(*bytes.split_off(..2)?.first_chunk()?).into(),
        I16 => i16::from_le_bytes(*bytes.split_off(..2)?.first_chunk()?).into(),
        U32 => u32::from_le_bytes(*bytes.split_off(..4)?.first_chunk()?).into(),
    })
}
