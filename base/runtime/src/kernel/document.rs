//! Versioned JSON, as used by the save, the preferences and replays.

use super::{Plain, from_plain};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Turns version n into version n + 1. It must depend on nothing but its argument.
pub type Migration = fn(&mut Map<String, Value>) -> Result<(), String>;

/// Something that is stored as JSON with a version, such as the save.
/// A change to its shape needs a [`Migration`], so that old copies still open.
///
/// ```
/// use game::kernel::decode;
/// use game::prelude::rules::*;
///
/// #[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
/// struct Diary {
///     best: u32,
/// }
///
/// impl Document for Diary {
///     const KEY: &str = "diary";
///     // Version 1 called it `record`.
///     const MIGRATIONS: &[Migration] = &[|fields| {
///         let record = fields.remove("record").ok_or("it has no record")?;
///         fields.insert("best".into(), record);
///         Ok(())
///     }];
/// }
///
/// let diary: Diary = decode(r#"{ "version": 1, "record": 7 }"#).unwrap();
/// assert_eq!(diary.best, 7);
/// ```
pub trait Document:
    Serialize + DeserializeOwned + Clone + Default + PartialEq + Send + 'static
{
    /// Its name in storage.
    const KEY: &str;
    /// Oldest first. Adding one raises the version.
    const MIGRATIONS: &[Migration];
    /// The version that is written today. Leave it as it is.
    const VERSION: u64 = version_after(Self::MIGRATIONS);
    /// Longer text is refused.
    const MAX_BYTES: usize = 4 << 20;

    /// Called with the Unix time whenever a change is about to be stored.
    fn stamp(&mut self, _now: u64) {}
}

/// A date and time in the player's time zone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LocalTime {
    /// In full, as in 2030.
    pub year: u32,
    /// 1 to 12.
    pub month: u32,
    /// 1 to 31.
    pub day: u32,
    /// 0 to 23.
    pub hour: u32,
    /// 0 to 59.
    pub minute: u32,
}

/// Why some text is not a usable document.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// It is not JSON, or does not fit the type. The text says where.
    Garbled(String),
    /// It is longer than [`Document::MAX_BYTES`].
    TooLarge {
        /// In bytes.
        limit: usize,
    },
    /// A later release of the game wrote it.
    Newer {
        /// The version that it has.
        version: u64,
    },
    /// A migration gave an error, or panicked.
    MigrationFailed {
        /// The version that the migration was given.
        from: u64,
        /// What it said.
        why: String,
    },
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
    migrate_fields(parse(text, T::MAX_BYTES)?, T::MIGRATIONS)
}

pub(crate) fn parse(text: &str, limit: usize) -> Result<Map<String, Value>, Refusal> {
    if text.len() > limit {
        return Err(Refusal::TooLarge { limit });
    }
    match text.trim_start_matches('\u{feff}').parse()? {
        Value::Object(fields) => Ok(fields),
        _ => Err(Refusal::Garbled("it is not a JSON object".into())),
    }
}

pub(crate) fn migrate_fields(
    mut fields: Map<String, Value>,
    migrations: &[Migration],
) -> Result<Value, Refusal> {
    let version = fields.get("version").and_then(Value::as_u64);
    apply_from(version.unwrap_or(0), migrations, &mut fields)?;
    fields.insert("version".into(), version_after(migrations).into());
    Ok(Value::Object(fields))
}

pub(crate) const fn version_after(migrations: &[Migration]) -> u64 {
    migrations.len() as u64 + 1
}

/// Applies those of `migrations` that came after `version`.
pub(crate) fn apply_from(
    version: u64,
    migrations: &[Migration],
    fields: &mut Map<String, Value>,
) -> Result<(), Refusal> {
    if version == 0 {
        let why = "\"version\" must be a whole number from 1 up";
        return Err(Refusal::Garbled(why.into()));
    }
    if version > version_after(migrations) {
        return Err(Refusal::Newer { version });
    }
    for (from, migration) in (1..).zip(migrations).skip(version as usize - 1) {
        apply(*migration, fields).map_err(|why| Refusal::MigrationFailed { from, why })?;
    }
    Ok(())
}

fn apply(migration: Migration, fields: &mut Map<String, Value>) -> Result<(), String> {
    match catch_unwind(AssertUnwindSafe(|| migration(fields))) {
        Ok(outcome) => outcome,
        Err(_) => Err("it panicked".into()),
    }
}

/// Reads a document of this version or an older one. Unknown fields are ignored.
pub fn decode<T: Document>(text: &str) -> Result<T, Refusal> {
    from_plain(&migrate::<T>(text)?).map_err(Refusal::Garbled)
}

/// Writes a document as JSON, with its version as the first field.
pub fn encode<T: Document>(document: &T) -> Result<String, Refusal> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u64,
        #[serde(flatten)]
        document: &'a T,
    }
    let versioned = Versioned {
        version: T::VERSION,
        document,
    };
    Ok(serde_json::to_string(&Plain(&versioned))?)
}
