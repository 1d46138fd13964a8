//! Turns names into Rust identifiers and writes the key enums.

use super::Result;
use super::values::Values;
use heck::{ToSnakeCase, ToUpperCamelCase};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use unicode_normalization::UnicodeNormalization;

/// `hero/run 0` becomes `HeroRun0`, and `épée` becomes `Épée`. `origin` is what to blame if it cannot.
pub fn identifier(name: &str, origin: &str) -> Result<String> {
    as_identifier(spelled(name).to_upper_camel_case(), origin)
}

/// With each accent joined to its letter. Systems differ in how they store them.
pub fn composed(text: &str) -> String {
    if text.is_ascii() {
        text.into()
    } else {
        text.nfc().collect()
    }
}

/// With a space for whatever an identifier cannot hold.
pub fn spelled(name: &str) -> String {
    composed(name).replace(|c| !unicode_ident::is_xid_continue(c), " ")
}

/// Like `identifier`, but `tile_1_10` becomes `Tile1_10`.
pub fn with_numbers_apart(name: &str, origin: &str) -> Result<String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut key = String::new();
    for word in spelled(name).split([' ', '_']) {
        if key.ends_with(is_digit) && word.starts_with(is_digit) {
            key.push('_');
        }
        key += &word.to_upper_camel_case();
    }
    as_identifier(key, origin)
}

fn as_identifier(key: String, origin: &str) -> Result<String> {
    // A change of case can leave an accent apart again.
    let key = composed(&key);
    Ok(match key.as_str() {
        "" => {
            return Err(format!(
                "{origin}: cannot become a key; rename it using letters and digits"
            ));
        }
        "Self" | "ALL" => key + "_",
        _ if !key.starts_with(unicode_ident::is_xid_start) => format!("_{key}"),
        _ => key,
    })
}

/// The variants of one enum, sorted, each with where it came from and what it stands for.
pub struct Keys<T> {
    name: String,
    entries: BTreeMap<String, (String, T)>,
    /// Keys that several names would have.
    contested: BTreeSet<String>,
}

impl<T> Keys<T> {
    pub fn new(name: &str) -> Self {
        Self::among(name, [])
    }

    /// Where two of `names` would have one key, as `tile_1_10` and `tile_11_0` would, they keep
    /// their numbers apart.
    pub fn among<'a>(name: &str, names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut seen = BTreeSet::new();
        let keys = names
            .into_iter()
            .filter_map(|name| identifier(name, "").ok());
        Self {
            name: name.into(),
            entries: BTreeMap::new(),
            contested: keys.filter(|key| !seen.insert(key.clone())).collect(),
        }
    }

    pub fn key_for(&self, name: &str, origin: &str) -> Result<String> {
        let key = identifier(name, origin)?;
        if self.contested.contains(&key) {
            return with_numbers_apart(name, origin);
        }
        Ok(key)
    }

    /// Adds the key for `name` and returns it, unless something else has taken it.
    pub fn add(&mut self, name: &str, origin: &str, value: T) -> Result<String> {
        let key = self.key_for(name, origin)?;
        self.add_key(&key, origin, value)?;
        Ok(key)
    }

    pub fn add_key(&mut self, key: &str, origin: &str, value: T) -> Result<()> {
        self.check_free(key, origin)?;
        self.entries.insert(key.into(), (origin.into(), value));
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.key_for(name, "")
            .is_ok_and(|key| self.entries.contains_key(&key))
    }

    pub fn check_free(&self, key: &str, origin: &str) -> Result<()> {
        match self.entries.get(key) {
            Some((other, _)) => Err(format!(
                "{origin}: {}::{key} already stands for {other}; rename one",
                self.name
            )),
            None => Ok(()),
        }
    }

    /// That all of `names`, from one file, could be added.
    pub fn check_all_free<'a>(
        &self,
        names: impl Iterator<Item = &'a str>,
        path: &str,
    ) -> Result<()> {
        let mut own = Keys::new(&self.name);
        for name in names {
            let key = own.add(name, &format!("{path}: {name}"), ())?;
            self.check_free(&key, path)?;
        }
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.entries
            .iter()
            .map(|(key, (_, value))| (key.as_str(), value))
    }

    /// The enum and its `ALL`. A variant cast to `usize` is its place in `iter`.
    pub fn declare(&self, doc: &str, values: &mut Values) -> String {
        let variants = self.variants();
        declare(&self.name, doc, &variants) + &values.add_keys(&self.name, &variants)
    }

    /// Each key with its origin.
    pub fn variants(&self) -> Vec<(String, &String)> {
        let entries = self.entries.iter();
        entries
            .map(|(key, (origin, _))| (key.clone(), origin))
            .collect()
    }
}

/// That of a layer, a tile, a type of entity or an enum, whatever its name.
pub fn key(name: &str) -> String {
    identifier(name, "").unwrap_or("Unnamed".into())
}

/// That of a field or a function, whatever its name. It lacks the `r#` that lets it be a keyword.
pub fn field_name(name: &str) -> String {
    let name = composed(&spelled(name).to_snake_case());
    match name.as_str() {
        "" => "unnamed".into(),
        "self" | "super" | "crate" => name + "_",
        _ if !name.starts_with(unicode_ident::is_xid_start) => format!("_{name}"),
        _ => name,
    }
}

/// Writes an enum of `(variant, origin)` pairs in the order given. `layer/keys.rs` relies on its
/// being a `u32`.
pub fn declare(name: &str, doc: &str, variants: &[(String, &String)]) -> String {
    // The compiler's time for `Self::Key`, and for a derived `Debug`, grows as the square of the keys.
    let all = lines(variants, |(key, _)| format!("{name}::{key},"));
    let names = Vec::from_iter(variants.iter().map(|(key, _)| key));
    // Rust allows no `repr` on an enum with no variants.
    let repr = if all.is_empty() { "" } else { "#[repr(u32)]" };
    let variants = lines(variants, |(key, origin)| {
        format!("#[doc = {origin:?}] {key},")
    });
    format!(
        "/// {doc}\n#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)] {repr}\n\
         pub enum {name} {{\n{variants}}}\n\
         impl {name} {{\n/// Every key.\npub const ALL: &[Self] = &[\n{all}];\n}}\n\
         impl ::core::fmt::Debug for {name} {{\n\
         fn fmt(&self, to: &mut ::core::fmt::Formatter) -> ::core::fmt::Result {{\n\
         const NAMES: &[&str] = &{names:?};\nto.write_str(NAMES[*self as usize])\n}}\n}}\n"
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

/// Whether a field or a method can have `name`. Most keywords can, as raw identifiers.
pub fn is_a_field_name(name: &str) -> bool {
    is_snake_case(name) && !["self", "super", "crate"].contains(&name)
}

/// Splits `run_10` or `run (10)` into what comes before the number, and its digits.
pub fn split_number(name: &str) -> Option<(&str, &str)> {
    let name = name.trim_end_matches(')');
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (stem != name).then_some(name.split_at(stem.len()))
}

/// The entries of a table, each of them once.
#[derive(Default)]
pub struct Table {
    pub code: String,
    places: HashMap<String, usize>,
}

impl Table {
    /// Its place.
    pub fn add(&mut self, entry: String) -> usize {
        let next = self.places.len();
        *self.places.entry(entry).or_insert_with_key(|entry| {
            self.code += &format!("    {entry},\n");
            next
        })
    }
}
