//! Parses XML, however deeply a file nests it.

use super::Result;
use roxmltree::{Document, ParsingOptions};

/// The parser calls itself for each level, and would run out of stack.
const DEEPEST: usize = 200;

/// An error is only the cause. The caller adds the file and the cure.
pub fn parse(text: &str) -> Result<Document<'_>> {
    if is_too_deep(text) {
        return Err("it is nested too deeply".into());
    }
    let options = ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    Document::parse_with_options(text, options).map_err(|error| error.to_string())
}

fn is_too_deep(text: &str) -> bool {
    let mut depth: usize = 0;
    let mut rest = text;
    while let Some((_, markup)) = rest.split_once('<') {
        let after = |end: &str| markup.split_once(end).map_or("", |(_, after)| after);
        if markup.starts_with("!--") {
            rest = after("-->");
        } else if markup.starts_with("![CDATA[") {
            rest = after("]]>");
        } else if markup.starts_with('?') {
            rest = after("?>");
        } else if markup.starts_with('!') {
            // An entity's text may hold elements, so the inside of a DTD is counted too.
            rest = markup;
        } else {
            let tag;
            (tag, rest) = split_tag(markup);
            if tag.starts_with('/') {
                depth = depth.saturating_sub(1);
            } else if !tag.ends_with('/') {
                depth += 1;
            }
        }
        if depth > DEEPEST {
            return true;
        }
    }
    false
}

/// Splits `markup` at its first `>` outside quotes.
fn split_tag(markup: &str) -> (&str, &str) {
    let mut quote = None;
    for (at, byte) in markup.bytes().enumerate() {
        match (quote, byte) {
            (None, b'>') => return (&markup[..at], &markup[at + 1..]),
            (None, b'"' | b'\'') => quote = Some(byte),
            _ if quote == Some(byte) => quote = None,
            _ => {}
        }
    }
    (markup, "")
}
