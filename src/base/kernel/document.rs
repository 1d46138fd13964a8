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
    const VERSION: u64 = Self::MIGRATIONS.len() as u64 + 1;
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
    if text.len() > T::MAX_BYTES {
        return Err(Refusal::TooLarge {
            limit: T::MAX_BYTES,
        });
    }
    let text = text.trim_start_matches('\u{feff}');
    let Value::Object(mut fields) = text.parse()? else {
        return Err(Refusal::Garbled("it is not a JSON object".into()));
    };
    let Some(version @ 1..) = fields.get("version").and_then(Value::as_u64) else {
        let why = "\"version\" must be a whole number from 1 up";
        return Err(Refusal::Garbled(why.into()));
    };
    if version > T::VERSION {
        return Err(Refusal::Newer { version });
    }
    for (from, migration) in (1..).zip(T::MIGRATIONS).skip(version as usize - 1) {
        apply(*migration, &mut fields).map_err(|why| Refusal::MigrationFailed { from, why })?;
    }
    fields.insert("version".into(), T::VERSION.into());
    Ok(Value::Object(fields))
}

fn apply(migration: Migration, fields: &mut Map<String, Value>) -> Result<(), String> {
    match catch_unwind(AssertUnwindSafe(|| migration(fields))) {
        Ok(outcome) => outcome,
        Err(_) => Err("it panicked".into()),
    }
}

/// Reads a document of this version or an older one. Unknown fields are ignored.
pub fn decode<T: Document>(text: &str) -> Result<T, Refusal> {
    let found = migrate::<T>(text)?;
    let fresh = encode(&T::default())?.parse()?;
    if let Some(name) = list_for_object(&found, &fresh) {
        let why = format!("{name:?} is a list, not an object");
        return Err(Refusal::Garbled(why));
    }
    from_plain(&found).map_err(Refusal::Garbled)
}

/// The name of a field that is a list in `found` but an object in `fresh`.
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
