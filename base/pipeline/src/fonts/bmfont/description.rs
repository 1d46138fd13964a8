//! What a BMFont description says. An error is only the cause.

use super::super::super::Result;
use super::channels::Channels;
use super::records::Record;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Description {
    pub size: u32,
    pub line_height: usize,
    /// From the top of the line to the baseline.
    pub base: i32,
    pub channels: Channels,
    /// The link to each picture, by its number.
    pub pages: BTreeMap<i32, String>,
    pub glyphs: BTreeMap<char, Glyph>,
    /// The pixels that are added between two letters.
    pub kerning: BTreeMap<(char, char), i32>,
}

pub struct Glyph {
    pub page: i32,
    pub area: [usize; 4],
    /// Which channels of the page it is in.
    pub channel_bits: i32,
    /// From the pen, and from the top of the line.
    pub offset: [i32; 2],
    pub advance: i32,
}

impl Description {
    pub fn of(records: &[Record]) -> Result<Self> {
        let mut font = Self::default();
        let mut charset = "";
        for record in records {
            match record.tag.as_str() {
                "info" => {
                    // It is below zero if it is the height of the letters, not of the line.
                    font.size = record.optional("size")?.unsigned_abs();
                    font.channels.has_outline = record.optional("outline")? > 0;
                    if record.text("unicode") != "1" {
                        charset = record.text("charset");
                    }
                }
                "common" => {
                    font.line_height = record.length("lineHeight")?;
                    font.base = record.optional("base")?;
                    font.channels.alpha = record.optional("alphaChnl")?;
                    font.channels.red = record.optional("redChnl")?;
                }
                "page" => {
                    font.pages
                        .insert(record.optional("id")?, record.text("file").into());
                }
                "char" => font.add_glyph(record)?,
                "kerning" => font.add_kerning(record)?,
                "distanceField" => return Err("it is a distance field".into()),
                _ => {}
            }
        }
        if font.line_height == 0 || font.glyphs.is_empty() {
            return Err("it has no line height, or no characters".into());
        }
        // Only the upper half of a code page differs from Unicode.
        let last = font.glyphs.keys().next_back();
        if matches!(last, Some('\u{80}'..='\u{ff}')) && !matches!(charset, "" | "0" | "ANSI") {
            return Err(format!("its characters are in the code page {charset}"));
        }
        Ok(font)
    }

    fn add_glyph(&mut self, record: &Record) -> Result<()> {
        let glyph = Glyph {
            page: record.optional("page")?,
            area: [
                record.length("x")?,
                record.length("y")?,
                record.length("width")?,
                record.length("height")?,
            ],
            channel_bits: record.optional("chnl")?,
            offset: [record.optional("xoffset")?, record.optional("yoffset")?],
            advance: record.number("xadvance")?,
        };
        if let Some(c) = character(record, "id")? {
            self.glyphs.insert(c, glyph);
        }
        Ok(())
    }

    fn add_kerning(&mut self, record: &Record) -> Result<()> {
        if let Some(first) = character(record, "first")?
            && let Some(second) = character(record, "second")?
        {
            self.kerning
                .insert((first, second), record.number("amount")?);
        }
        Ok(())
    }
}

/// `None` for -1, the box that stands for a missing character.
fn character(record: &Record, name: &str) -> Result<Option<char>> {
    Ok(char::from_u32(record.number(name)? as u32))
}
