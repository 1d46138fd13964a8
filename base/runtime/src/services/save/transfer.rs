//! The save as a file that a player or the command line takes out and brings in.

use super::record::{self, Record};
use super::stored_run::StoredRun;
use crate::kernel::{Refusal, raw_json};
use crate::pack::meta;
use crate::rules::rules;
use serde_json::Value;
use std::fmt;

/// A download has it, because two games can have saves of the same shape.
const GAME_FIELD: &str = "game id";
/// The fields of the document that are not the game's own.
const OUR_FIELDS: [&str; 2] = ["version", GAME_FIELD];
/// The longest file that is read.
pub(crate) fn max_bytes() -> usize {
    Record::max_bytes(rules().save_format())
}

/// A file that may take the save's place.
pub(crate) struct Import {
    pub record: Record,
    /// A field that the save does not have. It may be misspelt.
    pub left_out: Option<String>,
}

/// Why a file may not.
pub(crate) enum Unfit {
    Refused(Refusal),
    OtherGame(String),
    /// It has this field, and most of the others, for nothing.
    Foreign(String),
    Empty,
}

impl From<Refusal> for Unfit {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl fmt::Display for Unfit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused(refusal) => refusal.fmt(out),
            Self::OtherGame(id) => write!(out, "it is a save of another game, {id:?}"),
            Self::Foreign(name) => {
                write!(
                    out,
                    "it is not a save of this game, which has no field {name:?}"
                )
            }
            Self::Empty => out.write_str("it holds no progress, only a version"),
        }
    }
}

/// The recording is left out if the file would be too long to load.
pub(crate) fn export(record: &Record) -> Result<String, Refusal> {
    let text = record.to_text(usize::MAX)?;
    if text.len() + GAME_FIELD.len() + meta().app_id.len() + 6 > max_bytes() {
        return record.to_text(0);
    }
    Ok(text)
}

pub(crate) fn download(record: &Record) -> Result<String, Refusal> {
    let mut text = export(record)?;
    raw_json::add_field(
        &mut text,
        GAME_FIELD,
        &Value::from(meta().app_id).to_string(),
    );
    Ok(text)
}

/// Refuses what is not a save of this game, such as a replay or the preferences.
pub(crate) fn import(text: &str) -> Result<Import, Unfit> {
    let format = rules().save_format();
    let (document, ours) = record::split(text);
    let file = Value::Object(format.parse(&document)?);
    // This comes first, as another game's version and fields mean nothing here.
    let named = file[GAME_FIELD].as_str().map(String::from);
    let named = named.or_else(|| StoredRun::parse(ours.get(record::RUN_FIELD)?).game());
    if let Some(id) = named.filter(|id| id != meta().app_id) {
        return Err(Unfit::OtherGame(id));
    }
    let record = Record::parse(format, text)?;
    let mut given = format.migrate(&document)?;
    if let Some(why) = record.damage {
        return Err(Refusal::Garbled(why).into());
    }
    let kept = record.data.to_json()?;
    if ours.is_empty() && !has_own_fields(&file) && has_own_fields(&kept) {
        return Err(Unfit::Empty);
    }

    if let Value::Object(fields) = &mut given {
        fields.retain(|name, _| !OUR_FIELDS.contains(&name.as_str()));
    }
    let left_out = left_out(&given, &kept).cloned();
    if let Some(name) = &left_out
        && is_foreign(&file, &given, &kept)?
    {
        return Err(Unfit::Foreign(name.clone()));
    }
    // An entry that is set aside is not lost.
    let left_out = left_out.filter(|_| record.misfits.is_empty());
    Ok(Import { record, left_out })
}

fn has_own_fields(document: &Value) -> bool {
    names(document).any(|name| !OUR_FIELDS.contains(&name.as_str()))
}

/// Missing fields take their defaults, so any JSON with a version would load as
/// a fresh game. A file is foreign if most of its fields mean nothing here.
fn is_foreign(file: &Value, given: &Value, kept: &Value) -> Result<bool, Refusal> {
    let unknown = names(given).filter(|name| kept.get(name).is_none()).count();
    // Migrations add fields, so only those in the file itself count. Any game may have a timestamp.
    let stamps = stamped_fields()?;
    let telling = |name: &&String| !OUR_FIELDS.contains(&name.as_str()) && !stamps.contains(name);
    let known = names(file).filter(telling).count().saturating_sub(unknown);
    // A misspelt field leaves a real one missing, so it gets the benefit of the doubt.
    let may_be_misspelt = names(kept).any(|name| name != "version" && given.get(name).is_none());
    Ok(if may_be_misspelt {
        unknown > known
    } else {
        unknown > 0 && unknown >= known
    })
}

/// The fields that `Document::stamp` sets.
fn stamped_fields() -> Result<Vec<String>, Refusal> {
    let mut save = rules().save_format().fresh();
    let unstamped = save.to_json()?;
    save.stamp(1);
    let stamped = save.to_json()?;
    Ok(names(&stamped)
        .filter(|name| stamped[name] != unstamped[name])
        .cloned()
        .collect())
}

/// The first field, at any depth, that `given` has and `kept` lacks.
fn left_out<'a>(given: &'a Value, kept: &Value) -> Option<&'a String> {
    match (given, kept) {
        (Value::Array(given), Value::Array(kept)) => given
            .iter()
            .zip(kept)
            .find_map(|(given, kept)| left_out(given, kept)),
        (Value::Object(given), _) => given.iter().find_map(|(name, field)| match kept.get(name) {
            Some(kept) => left_out(field, kept),
            None => Some(name),
        }),
        _ => None,
    }
}

fn names(value: &Value) -> impl Iterator<Item = &String> {
    value
        .as_object()
        .into_iter()
        .flat_map(|fields| fields.keys())
}
