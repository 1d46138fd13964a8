//! What a patch has left no place for. It stays in the save, so that a later patch can take it back.

use super::stored_run::StoredRun;
use crate::kernel::plain::{Fitted, Misfit};
use crate::kernel::{AnyDocument, Format};
use crate::kernel::{Refusal, raw_json};
use serde_json::{Map, Value, json};

const MOST_RUNS: usize = 3;
/// Past this only the newest is kept, so that old worlds leave room for the live one.
const MOST_RUN_BYTES: usize = 512 << 10;

type Fields = Map<String, Value>;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct SetAside {
    /// Each has the document's `version`, the path that it was `at`, its `value`, and for a field
    /// what was read `instead`.
    pub entries: Vec<Value>,
    /// Newest first.
    pub runs: Vec<StoredRun>,
    /// Until it has this many steps, the unfinished run gives way to the newest of `runs`.
    pub yields_until: u32,
    /// The newest of `runs` is the unfinished run, as it was before a patch left some of it out.
    pub is_played_on: bool,
    /// The last build that could not load `runs`.
    pub tried_by: String,
}

impl SetAside {
    pub fn parse(text: &str) -> Self {
        let fields = raw_json::fields(text).unwrap_or_default();
        let raw = |name: &str| fields.get(name).copied().unwrap_or_default();
        let json = |text: &str| text.parse::<Value>().unwrap_or_default();
        Self {
            entries: raw_json::items(raw("entries"))
                .into_iter()
                .map(json)
                .collect(),
            runs: raw_json::items(raw("runs"))
                .into_iter()
                .map(StoredRun::parse)
                .collect(),
            yields_until: raw("yields_until").parse().unwrap_or(0),
            is_played_on: raw("is_played_on") == "true",
            tried_by: json(raw("tried_by")).as_str().unwrap_or_default().into(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.runs.is_empty()
    }

    pub fn to_text(&self) -> String {
        let mut text = String::from("{}");
        if !self.entries.is_empty() {
            let entries = Value::from(self.entries.clone());
            raw_json::add_field(&mut text, "entries", &entries.to_string());
        }
        if !self.runs.is_empty() {
            let text_of = |run: &StoredRun| run.to_text(super::record::SHORT_RECORDING);
            let runs: Vec<_> = self.runs.iter().map(text_of).collect();
            let tried_by = Value::from(self.tried_by.as_str());
            raw_json::add_field(&mut text, "runs", &raw_json::list(&runs));
            raw_json::add_field(&mut text, "yields_until", &self.yields_until.to_string());
            raw_json::add_field(&mut text, "is_played_on", &self.is_played_on.to_string());
            raw_json::add_field(&mut text, "tried_by", &tried_by.to_string());
        }
        text
    }

    pub fn add_run(&mut self, run: StoredRun) {
        self.note_end_of_run();
        self.runs.insert(0, run);
        self.runs.truncate(MOST_RUNS);
        let bytes = |runs: &[StoredRun]| runs.iter().map(|run| run.state.len()).sum::<usize>();
        while self.runs.len() > 1 && bytes(&self.runs) > MOST_RUN_BYTES {
            self.runs.pop();
        }
    }

    pub fn take_run(&mut self, index: usize) -> StoredRun {
        self.yields_until = 0;
        self.is_played_on = false;
        self.runs.remove(index)
    }

    /// The unfinished run is over, or has been given up.
    pub(super) fn note_end_of_run(&mut self) {
        if self.is_played_on && !self.runs.is_empty() {
            self.take_run(0);
        }
        self.yields_until = 0;
    }

    pub(super) fn add_entry(&mut self, misfit: Misfit, version: u64) {
        let mut entry = json!({});
        entry["version"] = version.into();
        entry["at"] = misfit.path.into();
        entry["value"] = misfit.value;
        if let Some(instead) = misfit.instead {
            entry["instead"] = instead;
        }
        self.entries.push(entry);
    }

    /// Reads `stored` with the entries put back, before the migrations, so that those see them too.
    /// Only the entries that had no place to go back to are left here.
    pub(super) fn read_with(
        &mut self,
        format: &Format,
        stored: Fields,
    ) -> Result<Fitted<AnyDocument>, Refusal> {
        if self.entries.is_empty() {
            return format.salvage(stored);
        }
        let known = self.entries.clone();
        let Ok(fitted) = format.salvage(self.put_back(stored.clone(), &[])) else {
            self.entries = known;
            return format.salvage(stored);
        };
        let mut superseded = known.clone();
        superseded.retain(|entry| {
            let mut misfits = fitted.misfits.iter();
            !misfits.any(|misfit| is_entry_for(entry, misfit))
                && is_superseded(format, entry, &stored) == Some(true)
        });
        if superseded.is_empty() {
            return Ok(fitted);
        }
        self.entries = known;
        format.salvage(self.put_back(stored, &superseded))
    }

    /// Puts each entry back where it was, unless something has taken its place.
    fn put_back(&mut self, fields: Fields, except: &[Value]) -> Fields {
        let mut document = Value::Object(fields);
        self.entries
            .retain(|entry| except.contains(entry) || put_back(entry, &mut document).is_none());
        into_fields(document)
    }
}

/// Its place in a list may have moved since, and a migration may have renamed what it is in.
pub(super) fn is_entry_for(entry: &Value, misfit: &Misfit) -> bool {
    let name = entry["at"]
        .as_array()
        .and_then(|path| path.last()?.as_str());
    entry["value"] == misfit.value && name == misfit.path.last().and_then(Value::as_str)
}

/// True of a map's entry whose key is a former name of one that the map has gained since.
/// Putting it back then adds nothing to the map, and could replace the newer one.
fn is_superseded(format: &Format, entry: &Value, stored: &Fields) -> Option<bool> {
    let (last, way) = entry["at"].as_array()?.split_last()?;
    if !last.is_string() || entry.get("instead").is_some() {
        return Some(false);
    }
    let length_in = |fields: Fields| {
        let mut json = format.salvage(fields).ok()?.data.to_json().ok()?;
        Some(way.iter().try_fold(&mut json, child)?.as_object()?.len())
    };
    let mut with_entry = Value::Object(stored.clone());
    put_back(entry, &mut with_entry)?;
    Some(length_in(into_fields(with_entry))? == length_in(stored.clone())?)
}

fn into_fields(document: Value) -> Fields {
    match document {
        Value::Object(fields) => fields,
        _ => Map::new(),
    }
}

fn put_back(entry: &Value, document: &mut Value) -> Option<()> {
    if entry["version"] != document["version"] {
        return None;
    }
    let (last, way) = entry["at"].as_array()?.split_last()?;
    let parent = way.iter().try_fold(document, child)?;
    let value = entry.get("value")?.clone();
    if let Some(instead) = entry.get("instead") {
        *child(parent, last).filter(|now| *now == instead)? = value;
        return Some(());
    }
    match (parent, last) {
        (Value::Array(items), Value::Number(index)) => {
            let index = index.as_u64()?.min(items.len() as u64);
            items.insert(index as usize, value);
        }
        (Value::Object(entries), Value::String(key)) if !entries.contains_key(key) => {
            entries.insert(key.clone(), value);
        }
        _ => return None,
    }
    Some(())
}

fn child<'a>(parent: &'a mut Value, step: &Value) -> Option<&'a mut Value> {
    match step {
        Value::String(name) => parent.get_mut(name),
        index => parent.get_mut(index.as_u64()? as usize),
    }
}
