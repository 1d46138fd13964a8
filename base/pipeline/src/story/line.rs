//! Reads one line or choice: its speaker, its words, its condition and its tags. Yarn's markup
//! becomes that of the language files.

use super::expression::{self, Expression};
use super::naming::told_apart;
use super::variables::Variables;
use crate::{Result, markup};
use heck::ToSnakeCase;

/// A longer run of words before a colon is part of what is said.
const MOST_WORDS_IN_A_NAME: usize = 4;

pub struct Line {
    pub origin: String,
    /// Its key in the language files. It is empty until the node's lines are named.
    pub key: String,
    pub speaker: Option<Words>,
    pub words: Words,
    pub condition: Option<Expression>,
    /// From `#line:name`.
    pub name: Option<String>,
    /// From `#portrait:angry`.
    pub mood: Option<String>,
    /// From `#dimmed`.
    pub is_always_shown: bool,
}

pub struct Words(Vec<Piece>);

enum Piece {
    Literal(String),
    Variable(String),
    /// As in a language file, with its braces.
    Tag(String),
}

impl Line {
    pub fn spoken(text: &str, origin: &str) -> Result<Self> {
        if text.starts_with("=>") {
            return Err("Yarn's line groups are not supported; use <<if>>".into());
        }
        if text.starts_with("- >") {
            return Err("this is not a choice; take the space out of ->".into());
        }
        let (name, after) = split_at_unescaped(text, ":");
        let is_a_name = !name.is_empty()
            && name.split_whitespace().count() <= MOST_WORDS_IN_A_NAME
            && !name.contains(['#', '<', '['])
            && !after.starts_with(|c: char| c.is_ascii_digit() || c == '/');
        if !is_a_name || after.trim().is_empty() {
            return Self::choice(text, origin);
        }
        Ok(Self {
            speaker: Some(Words::parse(name)?),
            ..Self::choice(after, origin)?
        })
    }

    pub fn choice(text: &str, origin: &str) -> Result<Self> {
        let (text, tags) = split_at_unescaped(text, "#");
        let (text, command) = split_at_unescaped(text, "<<");
        let mut line = Self {
            origin: origin.into(),
            key: String::new(),
            speaker: None,
            words: Words::parse(text)?,
            condition: parse_condition(command.trim())?,
            name: None,
            mood: None,
            is_always_shown: false,
        };
        for tag in tags.split('#').map(str::trim) {
            match tag.split_once(':') {
                _ if tag.contains(' ') || tag.starts_with(|c: char| c.is_ascii_digit()) => {
                    return Err(format!("#{tag} is not a tag; write \\# to show a #"));
                }
                Some(("line", name)) => line.name = Some(name.into()),
                Some(("portrait", mood)) => line.mood = Some(mood.into()),
                _ if tag == "dimmed" => line.is_always_shown = true,
                // Writers keep notes in tags of their own.
                _ => {}
            }
        }
        if line.words.0.is_empty() {
            return Err("has no words; write some, or remove it".into());
        }
        Ok(line)
    }

    pub fn speaker_key(&self) -> Option<String> {
        let speaker = self.speaker.as_ref()?;
        let slug = speaker.slug().join("_");
        let spelling = speaker.spelling();
        if spelling.chars().all(|c| c.is_alphanumeric() || c == ' ') {
            Some(format!("speaker.{slug}"))
        } else {
            // `Ann?` is not `Ann`.
            Some(format!("speaker.{}", told_apart(&slug, &spelling)))
        }
    }

    /// Its keys in the language files, each with its English.
    pub fn strings(&self, variables: &Variables) -> Vec<(String, String)> {
        let speaker = self.speaker.as_ref().map(|name| name.english(variables));
        let mut strings = Vec::from_iter(self.speaker_key().zip(speaker));
        strings.push((self.key.clone(), self.words.english(variables)));
        strings
    }

    /// Those that its name and its words show.
    pub fn shown_variables(&self) -> impl Iterator<Item = &str> {
        self.speaker
            .iter()
            .chain([&self.words])
            .flat_map(Words::variables)
    }
}

impl Words {
    fn parse(text: &str) -> Result<Self> {
        let mut pieces = Vec::new();
        let mut rest = text.trim();
        while let Some(first) = rest.chars().next() {
            rest = &rest[first.len_utf8()..];
            let mut take_until = |end: char| {
                let unclosed =
                    || format!("a {first} has no {end}; close it, or write \\{first} to show it");
                let (inside, after) = rest.split_once(end).ok_or_else(unclosed)?;
                rest = after;
                Ok::<_, String>(inside.trim())
            };
            pieces.push(match first {
                '{' => match expression::parse(take_until('}')?) {
                    Ok(Expression::Variable(name)) => Piece::Variable(name),
                    _ => {
                        return Err(
                            "only a variable may stand in braces; write one like {$gold}".into(),
                        );
                    }
                },
                '[' => Piece::Tag(tag_of(take_until(']')?)?),
                '\\' => {
                    let escaped = rest.chars().next().unwrap_or('\\');
                    rest = rest.get(escaped.len_utf8()..).unwrap_or_default();
                    Piece::Literal(if escaped == 'n' { '\n' } else { escaped }.into())
                }
                _ => Piece::Literal(first.into()),
            });
        }
        Ok(Self(pieces))
    }

    /// Each once, in the order of its placeholders.
    pub fn variables(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for piece in &self.0 {
            if let Piece::Variable(name) = piece
                && !names.contains(&name.as_str())
            {
                names.push(name);
            }
        }
        // As `message::arguments` has them.
        names.sort_by_key(|name| *name != "count");
        names
    }

    /// Its words in lower case, without their punctuation.
    pub fn slug(&self) -> Vec<String> {
        let mut plain = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Literal(text) | Piece::Variable(text) => plain += text,
                Piece::Tag(_) => {}
            }
        }
        let plain = plain
            .replace(['\'', '’'], "")
            .to_lowercase()
            .to_snake_case();
        plain.split_terminator('_').map(String::from).collect()
    }

    /// Its words and their punctuation, which tell it from others that have its slug.
    pub fn spelling(&self) -> String {
        let mut spelling = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Literal(text) => spelling += text,
                Piece::Variable(name) => spelling += &format!("${name}"),
                Piece::Tag(_) => {}
            }
        }
        spelling
    }

    /// As a language file would have it.
    pub fn english(&self, variables: &Variables) -> String {
        let mut english = String::new();
        for piece in &self.0 {
            english += &match piece {
                Piece::Literal(text) => text.replace('{', "{{").replace('}', "}}"),
                Piece::Variable(name) => variables.placeholder(name),
                Piece::Tag(tag) => tag.clone(),
            };
        }
        english
    }
}

/// What a language file has for markup, which is given without its square brackets.
fn tag_of(inside: &str) -> Result<String> {
    if inside.starts_with('/') {
        return Ok(format!("{{{inside}}}"));
    }
    match markup::split(inside) {
        ("plural" | "ordinal" | "select", _) => Err(format!(
            "[{inside}] is not supported; write a line for each form, under <<if>>"
        )),
        (name, _) if !markup::TAGS.contains(&name) => Err(format!(
            "[{inside}] is not a tag; write \\[ to show a bracket, or use one of {}",
            markup::TAGS.join(", ")
        )),
        (name, "") => Ok(format!("{{#{name}}}")),
        (name, value) => Ok(format!("{{#{name} {value}}}")),
    }
}

/// `command` is what follows a `<<`, if there was one.
fn parse_condition(command: &str) -> Result<Option<Expression>> {
    match command
        .strip_prefix("if ")
        .and_then(|rest| rest.strip_suffix(">>"))
    {
        Some(condition) => expression::parse(condition).map(Some),
        None if command.is_empty() => Ok(None),
        None => Err(
            "only <<if …>> may follow the words; give any other command a line of its own".into(),
        ),
    }
}

/// What comes before the first `mark` and after it. One that is escaped, or inside markup or a
/// command, does not count.
pub fn split_at_unescaped<'a>(text: &'a str, mark: &str) -> (&'a str, &'a str) {
    let mut closing = None;
    let mut is_escaped = false;
    for (at, c) in text.char_indices() {
        let rest = &text[at..];
        match closing {
            _ if is_escaped => is_escaped = false,
            Some(end) if rest.starts_with(end) => closing = None,
            Some(_) => {}
            // An address is neither a speaker nor a comment.
            None if mark == "//" && text[..at].ends_with(':') => {}
            None if rest.starts_with(mark) => return (&text[..at], &rest[mark.len()..]),
            None if c == '\\' => is_escaped = true,
            None if c == '[' => closing = Some("]"),
            None if c == '{' => closing = Some("}"),
            None if rest.starts_with("<<") => closing = Some(">>"),
            None => {}
        }
    }
    (text, "")
}
