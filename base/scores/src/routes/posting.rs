//! `POST /scores`. It answers 201 only once the score is on the disk.

use super::Server;
use crate::clients::{Client, Ticket};
use crate::game::Run;
use crate::names;
use crate::refusal::{Cause, Refusal};
use crate::store::{Added, Claim, Entry};
use axum::Json;
use axum::body::{Body, HttpBody};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use http_body_util::BodyExt;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::time::timeout;

const MOST_MB: usize = 4;
const LONGEST_UPLOAD: Duration = Duration::from_secs(30);
const LONGEST_DISCARDING: Duration = Duration::from_millis(500);
/// No time zone is further ahead of UTC.
const LATEST_ZONE: u32 = 14;

#[derive(Deserialize)]
struct Score<'a> {
    name: String,
    #[serde(borrow)]
    replay: &'a RawValue,
    /// Of the game that it was played in.
    version: Option<String>,
    /// The player's best so far, so that each player has one row.
    replaces: Option<Claim>,
}

#[derive(Serialize)]
pub struct Receipt {
    #[serde(flatten)]
    entry: Entry,
    secret: String,
}

pub async fn post(
    State(server): State<Arc<Server>>,
    headers: HeaderMap,
    mut body: Body,
) -> Result<(StatusCode, Json<Receipt>), Refusal> {
    let received = receive(&server, Client::of(&headers), &mut body).await;
    if received.is_err() {
        // A client that is still sending would miss the answer.
        let discard = async { while let Some(Ok(_)) = body.frame().await {} };
        timeout(LONGEST_DISCARDING, discard).await.ok();
    }
    let (_ticket, bytes) = received?;
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let score: Score = serde_json::from_slice(bytes).map_err(|why| {
        Cause::Request.because(format!("send JSON with a name and a replay: {why}"))
    })?;
    let name = names::checked(&score.name)?.to_owned();
    let run = check(&server, &score).await?;

    let version = server.game.version.clone();
    let earlier = score.replaces;
    let added =
        server.with_store(move |store| Ok(store.add(&run, &name, &version, earlier.as_ref())?));
    match added.await? {
        Added::New(entry, secret) => Ok((StatusCode::CREATED, Json(Receipt { entry, secret }))),
        Added::Copy(original) => Err(Refusal {
            entry: original.map(Box::new),
            ..Cause::Copy.because("the server has this run already")
        }),
    }
}

/// A body is held in memory only with a place in the queue.
async fn receive(
    server: &Server,
    client: Client,
    body: &mut Body,
) -> Result<(Ticket, Vec<u8>), Refusal> {
    let ticket = server.queue.join(client)?;
    server.posts.admit(client, Instant::now())?;
    let bytes = timeout(LONGEST_UPLOAD, read(body)).await;
    let bytes = bytes.map_err(|_| Cause::Busy.because("it took too long to arrive"))??;
    Ok((ticket, bytes))
}

async fn read(body: &mut Body) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    // The hint is what the client has said that it will yet send.
    while (bytes.len() as u64).saturating_add(body.size_hint().lower()) <= (MOST_MB << 20) as u64 {
        let Some(frame) = body.frame().await else {
            return Ok(bytes);
        };
        let frame = frame.map_err(|_| Cause::Request.because("it was cut off"))?;
        bytes.extend_from_slice(frame.data_ref().map_or(&[], |data| data));
    }
    Err(Cause::TooLarge.because(format!("it is over the limit of {MOST_MB} MB")))
}

async fn check(server: &Arc<Server>, score: &Score<'_>) -> Result<Run, Refusal> {
    let latest_day = server.with_store(|store| Ok(store.today(LATEST_ZONE)?));
    let latest_day = latest_day.await?;
    let _turn = server.checkers.acquire().await;
    let checked = server.game.check(score.replay.get(), &latest_day).await;
    // Most patches leave the rules alone, so another version is blamed only once a run has failed.
    let own = &server.game.version;
    match (checked, &score.version) {
        (Err(refusal), Some(theirs)) if theirs != own && may_be_the_rules(&refusal) => {
            Err(Cause::Rules.because(format!(
                "it was played in version {theirs:.40}, and the server has the rules of {own}"
            )))
        }
        (checked, _) => checked,
    }
}

fn may_be_the_rules(refusal: &Refusal) -> bool {
    matches!(refusal.cause, Cause::Replay | Cause::Start | Cause::Hashes)
}
