//! Versioned JSON, as used by the save, the preferences and replays.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};
use std::fmt;

/// Turns version n into version n + 1. It must depend on nothing but its argument.
pub type Migration = fn(&mut Map<String, Value>) -> Result<(), String>;

pub trait Document:
    Serialize + DeserializeOwned + Clone + Default + PartialEq + Send + 'static
{
    /// Its name in storage.
    const KEY: &str;
    /// Oldest first. Adding one raises the version.
    const MIGRATIONS: &[Migration];
    const VERSION: u64 = Self::MIGRATIONS.len() as u64 + 1;
    const MAX_BYTES: usize = 4 << 20;

    /// Called with the Unix time whenever a change is about to be stored.
    fn stamp(&mut self, _now: u64) {}
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LocalTime {
    pub year: u32,
    pub month: u32,
    pub day: u32,
    pub hour: u32,
    pub minute: u32,
}

/// Why some text is not a usable document.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Garbled(String),
    TooLarge { limit: usize },
    Newer { version: u64 },
    MigrationFailed { from: u64, why: String },
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Garbled(why) => write!(out, "it is damaged: {why}"),
            Self::TooLarge { limit } => write!(out, "it is over the limit of {} MB", limit >> 20),
            Self::Newer { version } => write!(
                out,
                "it has version {version}, from a newer release of the game"
            ),
            Self::MigrationFailed { from, why } => {
                write!(out, "the migration from version {from} failed: {why}")
            }
        }
    }
}

impl std::error::Error for Refusal {}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::Garbled(error.to_string())
    }
}

/// Parses `text` and brings it to the current version. serde_json refuses nesting past 128 levels.
pub fn migrate<T: Document>(text: &str) -> Result<Value, Refusal> {
    if text.len() > T::MAX_BYTES {
        return Err(Refusal::TooLarge {
            limit: T::MAX_BYTES,
        });
    }
    let Value::Object(mut fields) = serde_json::from_str(text.trim_start_matches('\u{feff}'))?
    else {
        return Err(Refusal::Garbled("it is not a JSON object".into()));
    };
    let version = fields
        .get("version")
        .and_then(Value::as_u64)
        .filter(|&version| version > 0);
    let version = version
        .ok_or_else(|| Refusal::Garbled("\"version\" must be a whole number from 1 up".into()))?;
    if version > T::VERSION {
        return Err(Refusal::Newer { version });
    }
    for (from, migration) in (1..).zip(T::MIGRATIONS).skip(version as usize - 1) {
        let outcome =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| migration(&mut fields)));
        outcome
            .unwrap_or_else(|_| Err("it panicked".into()))
            .map_err(|why| Refusal::MigrationFailed { from, why })?;
    }
    fields.insert("version".into(), T::VERSION.into());
    Ok(Value::Object(fields))
}

pub fn decode<T: Document>(text: &str) -> Result<T, Refusal> {
    let value = migrate::<T>(text)?;
    if let Some(name) = list_for_object(&value, &encode(&T::default())?.parse()?) {
        return Err(Refusal::Garbled(format!(
            "{name:?} is a list, not an object"
        )));
    }
    T::deserialize(&value).map_err(|error| {
        // serde does not say where, so find the field that fails the same way by itself.
        let why = error.to_string();
        let fails = |(name, field): &(&String, &Value)| {
            T::deserialize(&json!({ *name: field })).is_err_and(|alone| alone.to_string() == why)
        };
        let culprit = value
            .as_object()
            .and_then(|fields| fields.iter().find(fails));
        let culprit = culprit.filter(|_| !why.starts_with("missing field"));
        Refusal::Garbled(
            culprit.map_or_else(|| why.clone(), |(name, _)| format!("in {name:?}, {why}")),
        )
    })
}

/// serde would take `[]` for a struct with every field at its default.
fn list_for_object<'a>(found: &Value, fresh: &'a Value) -> Option<&'a String> {
    fresh
        .as_object()?
        .iter()
        .find_map(|(name, default)| match found.get(name)? {
            Value::Array(_) if default.is_object() => Some(name),
            field => list_for_object(field, default),
        })
}

pub fn encode<T: Document>(document: &T) -> Result<String, Refusal> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u64,
        #[serde(flatten)]
        document: &'a T,
    }
    Ok(serde_json::to_string(&Versioned {
        version: T::VERSION,
        document,
    })?)
}
