//! Turns names into Rust identifiers and writes the key enums. Names must be ASCII, since systems
//! disagree on how to store accents in a file name.

use super::Result;
use heck::ToUpperCamelCase;
use std::collections::BTreeMap;

/// `hero/run 0` becomes `HeroRun0`. `origin` is what to blame if it cannot.
pub fn identifier(name: &str, origin: &str) -> Result<String> {
    let key = name.to_upper_camel_case();
    if key.is_empty() || !name.is_ascii() {
        return Err(format!(
            "{origin}: cannot become a key; rename it using A-Z and 0-9"
        ));
    }
    Ok(match key.as_str() {
        "Self" | "ALL" => key + "_",
        _ if key.starts_with(|c: char| c.is_ascii_digit()) => format!("_{key}"),
        _ => key,
    })
}

/// The variants of one enum, sorted, each with where it came from and what it stands for.
pub struct Keys<T> {
    name: &'static str,
    entries: BTreeMap<String, (String, T)>,
}

impl<T> Keys<T> {
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            entries: BTreeMap::new(),
        }
    }

    /// Adds the key for `name` and returns it, unless something else has taken it.
    pub fn add(&mut self, name: &str, origin: &str, value: T) -> Result<String> {
        let key = identifier(name, origin)?;
        if let Some((other, _)) = self.entries.get(&key) {
            return Err(format!(
                "{origin}: {}::{key} already stands for {other}; rename one",
                self.name
            ));
        }
        self.entries.insert(key.clone(), (origin.to_owned(), value));
        Ok(key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.entries
            .iter()
            .map(|(key, (_, value))| (key.as_str(), value))
    }

    /// The enum and its `ALL`. A variant cast to `usize` is its place in `iter`.
    pub fn declare(&self, doc: &str) -> String {
        let variants = self
            .entries
            .iter()
            .map(|(key, (origin, _))| (key.clone(), origin));
        declare(self.name, doc, &variants.collect::<Vec<_>>())
    }
}

/// Writes an enum of `(variant, origin)` pairs in the order given.
pub fn declare(name: &str, doc: &str, variants: &[(String, &String)]) -> String {
    let all = lines(variants, |(key, _)| format!("Self::{key},"));
    let variants = lines(variants, |(key, origin)| {
        format!("#[doc = {origin:?}] {key},")
    });
    format!(
        "/// {doc}\n#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
         pub enum {name} {{\n{variants}}}\n\
         impl {name} {{\n/// Every key.\npub const ALL: &[Self] = &[\n{all}];\n}}\n"
    )
}

/// One indented line of code for each item.
pub fn lines<T>(items: impl IntoIterator<Item = T>, mut line: impl FnMut(T) -> String) -> String {
    items
        .into_iter()
        .map(|item| ["    ", &line(item), "\n"].concat())
        .collect()
}

/// Whether `name` is spelled like a Rust field: `best_score`.
pub fn is_snake_case(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name
            .chars()
            .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'))
        && !name.contains("__")
}
