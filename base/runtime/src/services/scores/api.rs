//! The score server's routes, as the game uses them. `docs/score-server.md` describes them.

use super::standing::{Best, Unsent};
use crate::platform::network::{Answer, Request};
use serde::Deserialize;
use serde_json::json;

const ENTRIES_SHOWN: usize = 10;
/// More would push the score onto another line. The stock screen takes fewer.
const LETTERS_SHOWN: usize = 16;
/// The server may have a queue.
const SECONDS_TO_POST: f64 = 120.0;
const SECONDS_FOR_A_REPLAY: f64 = 60.0;
const LARGEST_REPLAY: usize = 8 << 20;

#[derive(Clone, Deserialize)]
pub(crate) struct Entry {
    pub id: u64,
    pub board: String,
    #[serde(default)]
    pub day: String,
    pub rank: u32,
    pub name: String,
    pub score: u32,
    /// Only the answer to a post has it.
    #[serde(default)]
    pub secret: String,
}

#[derive(Deserialize)]
struct Top {
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
struct Refusal {
    cause: String,
    error: String,
    entry: Option<Entry>,
}

/// What has become of a score.
pub(super) enum Outcome {
    /// It may have got there before, if the answer was lost.
    OnTheBoard(Entry),
    /// The very same run is there under another name.
    Anothers,
    /// The server's version of the game is another.
    OtherRules,
    Refused(String),
    TryLater,
}

/// `day` is passed over unless the board is a daily one.
pub(crate) fn ask_for_top(server: &str, board: &str, day: &str) -> Request {
    let request = Request::get(format!("{server}/boards/{board}"));
    request.query("day", day).query("limit", ENTRIES_SHOWN)
}

pub(crate) fn top_in(answer: Answer) -> Option<Vec<Entry>> {
    let Top { mut entries } = answer.ok()?.json()?;
    entries.truncate(ENTRIES_SHOWN);
    Some(entries.into_iter().map(tidied).collect())
}

pub(crate) fn ask_for_entry(server: &str, id: u64) -> Request {
    Request::get(format!("{server}/entries/{id}"))
}

/// `Some(None)` if the server says that there is no such entry.
pub(crate) fn entry_in(answer: Answer) -> Option<Option<Entry>> {
    let response = answer.ok()?;
    if response.is_ok() {
        return Some(Some(tidied(response.json()?)));
    }
    (response.json::<Refusal>()?.cause == "missing").then_some(None)
}

pub(crate) fn ask_for_replay(server: &str, id: u64) -> Request {
    Request::get(format!("{server}/entries/{id}/replay"))
        .time_limit(SECONDS_FOR_A_REPLAY)
        .size_limit(LARGEST_REPLAY)
}

pub(super) fn post(server: &str, run: &Unsent, beaten: Option<&Best>) -> Request {
    let claim = beaten.map(|best| json!({ "id": best.id, "secret": best.secret }));
    // The replay is JSON already, and may be long.
    let body = format!(
        r#"{{"name":{},"version":{},"replaces":{},"replay":{}}}"#,
        json!(run.name),
        json!(run.version),
        json!(claim),
        run.replay
    );
    Request::post(format!("{server}/scores"), body).time_limit(SECONDS_TO_POST)
}

/// Only the server's own refusal costs a run. A proxy's, or a hotel's page, does not.
pub(super) fn outcome_of(answer: Answer, run: &Unsent) -> Outcome {
    let Ok(response) = answer else {
        return Outcome::TryLater;
    };
    if response.is_ok() {
        return response
            .json()
            .map_or(Outcome::TryLater, Outcome::OnTheBoard);
    }
    let Some(refusal) = response.json::<Refusal>() else {
        return Outcome::TryLater;
    };
    match (refusal.cause.as_str(), refusal.entry) {
        ("copy", Some(entry)) if entry.name == run.name => Outcome::OnTheBoard(entry),
        ("copy", Some(_)) => Outcome::Anothers,
        ("rules", _) => Outcome::OtherRules,
        ("busy" | "server" | "missing", _) => Outcome::TryLater,
        _ => Outcome::Refused(refusal.error),
    }
}

/// Whatever the server is, a name is one short line.
fn tidied(entry: Entry) -> Entry {
    let letters = entry.name.chars().filter(|letter| !letter.is_control());
    Entry {
        name: letters.take(LETTERS_SHOWN).collect(),
        ..entry
    }
}
