//! The placeholders in a string: their syntax, their types, and the form that
//! `base/runtime/src/pack/text.rs` fills in. Errors here say what is wrong; the caller adds the
//! file and key.

use super::Result;
use super::languages::Entry;
use super::markup::{self, Markup, OpenTags};
use super::plurals::Plurals;

/// Followed by two digits: which argument, and how many digits to pad it to.
const ARGUMENT: char = '\u{1}';
/// Stands between plural forms.
const NEXT_FORM: &str = "\u{2}";
/// Stands between the plain words of a string without arguments, and its marked ones.
const MARKED_FORM: char = '\u{3}';
/// Stands for a string that English is to stand in for.
pub const UNTRANSLATED: &str = "\u{4}";

#[derive(Clone, Copy, PartialEq)]
pub struct Format {
    pub rust_type: &'static str,
    width: u8,
}

const NUMBER: Format = Format {
    rust_type: "u32",
    width: 0,
};

pub struct Argument<'a> {
    pub name: &'a str,
    pub format: Format,
    /// False for a count that only chooses the form, as in "coin" or "coins".
    shown: bool,
}

enum Piece<'a> {
    Literal(&'a str),
    Placeholder(&'a str, Option<Format>),
    /// Without its braces.
    Tag(&'a str),
}

/// A string that is being encoded.
pub struct Message<'a> {
    pub origin: &'a str,
    /// English's.
    pub arguments: &'a [Argument<'a>],
    pub markup: &'a mut Markup,
}

/// The words of a string, with a line break wherever something is put among them.
pub fn literal_text(form: &str) -> String {
    let mut text = String::new();
    for piece in parse(form).unwrap_or_default() {
        match piece {
            Piece::Literal(literal) => text += literal,
            Piece::Tag(tag) if !markup::is_an_insert(tag) => {}
            Piece::Tag(_) | Piece::Placeholder(..) => text.push('\n'),
        }
    }
    text
}

/// The arguments that an English entry declares. `count` comes first, where plurals look for it.
pub fn arguments(entry: &Entry) -> Result<Vec<Argument<'_>>> {
    let mut arguments = Vec::new();
    if entry.plural {
        arguments.push(Argument {
            name: "count",
            format: NUMBER,
            shown: false,
        });
    }
    for form in &entry.forms {
        for piece in parse(form)? {
            let Piece::Placeholder(name, format) = piece else {
                continue;
            };
            match arguments.iter_mut().find(|known| known.name == name) {
                Some(known) => {
                    known.format = format.unwrap_or(known.format);
                    known.shown = true;
                }
                None => arguments.push(Argument {
                    name,
                    format: format.unwrap_or(NUMBER),
                    shown: true,
                }),
            }
        }
    }
    if arguments.len() > 10 {
        return Err("has more than 10 placeholders; split it into two keys".into());
    }
    arguments.sort_by_key(|argument| argument.name != "count");
    Ok(arguments)
}

/// Checks an entry in any language against English's arguments, and encodes it.
pub fn encode(entry: &Entry, message: &mut Message, plurals: &Plurals) -> Result<String> {
    let arguments = message.arguments;
    let counted = |first: &Argument| first.name == "count" && first.format.rust_type == "u32";
    if entry.plural && !arguments.first().is_some_and(counted) {
        return Err(
            "plural forms need a plain {count} in English; add it, or write one string".into(),
        );
    }
    let mut forms = Vec::new();
    for (index, form) in entry.forms.iter().enumerate() {
        let for_one_number = entry.plural && plurals.is_for_one_number(index);
        forms.push(encode_form(form, message, for_one_number)?);
    }
    let encoded = forms.join(NEXT_FORM);
    if arguments.is_empty() && encoded.contains(markup::is_a_mark) {
        let plain = encoded.replace(markup::is_a_mark, "");
        return Ok(format!("{plain}{MARKED_FORM}{encoded}"));
    }
    Ok(encoded)
}

fn encode_form(form: &str, message: &mut Message, for_one_number: bool) -> Result<String> {
    let arguments = message.arguments;
    let mut open = OpenTags::default();
    let mut encoded = String::new();
    let mut used = Vec::new();
    // Such a form may spell its count out: "a coin". Russian's "one" may not, as 21 takes it too.
    if for_one_number {
        used.push("count");
    }
    for piece in parse(form)? {
        match piece {
            Piece::Literal(text) => encoded += text,
            Piece::Tag(tag) => encoded.push(message.markup.mark(tag, &mut open, message.origin)?),
            Piece::Placeholder(name, format) => {
                let Some(index) = arguments.iter().position(|known| known.name == name) else {
                    return Err(format!(
                        "English has no {{{name}}} here; use the names it uses"
                    ));
                };
                let declared = arguments[index].format;
                let format = format.unwrap_or(declared);
                if format.rust_type != declared.rust_type {
                    return Err(format!(
                        "{{{name}}} is given two types; write it as {{{name}}}"
                    ));
                }
                encoded += &format!("{ARGUMENT}{index}{}", format.width);
                used.push(name);
            }
        }
    }
    open.check_closed()?;
    match arguments
        .iter()
        .find(|argument| argument.shown && !used.contains(&argument.name))
    {
        Some(unused) => Err(format!("{{{}}} is left out; put it in", unused.name)),
        None => Ok(encoded),
    }
}

fn parse(mut rest: &str) -> Result<Vec<Piece<'_>>> {
    let mut pieces = Vec::new();
    while let Some(brace) = rest.find(['{', '}']) {
        pieces.push(Piece::Literal(&rest[..brace]));
        rest = &rest[brace..];
        if rest.starts_with("{{") || rest.starts_with("}}") {
            pieces.push(Piece::Literal(&rest[..1]));
            rest = &rest[2..];
        } else if let Some((inside, after)) = rest.strip_prefix('{').and_then(|r| r.split_once('}'))
        {
            pieces.push(placeholder(inside)?);
            rest = after;
        } else {
            return Err("a brace has no partner; close it, or double it to show a brace".into());
        }
    }
    pieces.push(Piece::Literal(rest));
    Ok(pieces)
}

fn placeholder(inside: &str) -> Result<Piece<'_>> {
    if inside.starts_with(['#', '/']) {
        return Ok(Piece::Tag(inside));
    }
    let (name, kind) = inside.split_once(':').unwrap_or((inside, ""));
    let name = name.trim();
    if !super::keys::is_a_field_name(name) {
        return Err(format!(
            "{{{inside}}} is not a usable name; write one like {{best_score}}"
        ));
    }
    let format = match kind.trim().as_bytes() {
        b"" => None,
        b"text" => Some(Format {
            rust_type: "&'a str",
            width: 0,
        }),
        b"signed" => Some(Format {
            rust_type: "i32",
            width: 0,
        }),
        [b'0', width @ b'1'..=b'9'] => Some(Format {
            width: width - b'0',
            ..NUMBER
        }),
        _ => {
            return Err(format!(
                "{{{inside}}} has an unknown type; use :text, :signed, :02 or none"
            ));
        }
    };
    Ok(Piece::Placeholder(name, format))
}
