//! The save as a file that a player or the command line takes out and brings in.

use super::record::{RUN_FIELD, Record, with_field};
use crate::contract::Save;
use crate::kernel::{Document, Refusal, encode, migrate};
use crate::keys::meta;
use serde_json::Value;
use std::error::Error;

/// A download has it, because two games can have saves of the same shape.
const GAME_FIELD: &str = "game id";
/// The fields that are not the game's own.
const OUR_FIELDS: [&str; 3] = ["version", RUN_FIELD, GAME_FIELD];

/// A file that may take the save's place.
pub(crate) struct Import {
    pub record: Record<Save>,
    /// A field that the save does not have. It may be misspelt.
    pub left_out: Option<String>,
}

pub(crate) fn download(record: &Record<Save>) -> Result<String, Refusal> {
    let id = Value::from(meta::APP_ID).to_string();
    Ok(with_field(&record.to_text()?, GAME_FIELD, &id))
}

/// Refuses what is not a save of this game, such as a replay or the preferences.
pub(crate) fn import(text: &str) -> Result<Import, Box<dyn Error>> {
    let mut given = migrate::<Save>(text)?;
    for id in [&given[GAME_FIELD], &given[RUN_FIELD]["replay"]["game"]] {
        if id.as_str().is_some_and(|id| id != meta::APP_ID) {
            return Err(format!("it is a save of another game, {id}").into());
        }
    }
    let record = Record::<Save>::parse(text)?;
    if let Value::Object(fields) = &mut given {
        fields.retain(|name, _| !OUR_FIELDS.contains(&name.as_str()));
    }
    let kept = as_json(&record.data)?;
    let left_out = left_out(&given, &kept).cloned();
    if let Some(name) = &left_out
        && is_foreign(text, &given, &kept)?
    {
        return Err(format!("it is not a save of this game, which has no field {name:?}").into());
    }
    Ok(Import { record, left_out })
}

/// Missing fields take their defaults, so any JSON with a version would load as
/// a fresh game. A file is foreign if most of its fields mean nothing here.
fn is_foreign(text: &str, given: &Value, kept: &Value) -> Result<bool, Refusal> {
    let unknown = names(given).filter(|name| kept.get(name).is_none()).count();
    // Migrations add fields, so only those in the file itself count. Any game may have a timestamp.
    let file: Value = text.trim_start_matches('\u{feff}').parse()?;
    let stamps = stamped_fields()?;
    let telling = |name: &&String| !OUR_FIELDS.contains(&name.as_str()) && !stamps.contains(name);
    let known = names(&file).filter(telling).count().saturating_sub(unknown);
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
    let mut save = Save::default();
    let unstamped = as_json(&save)?;
    save.stamp(1);
    let stamped = as_json(&save)?;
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

fn as_json(save: &Save) -> Result<Value, Refusal> {
    Ok(encode(save)?.parse()?)
}
