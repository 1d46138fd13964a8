//! The routes that change nothing.

use super::Server;
use crate::clients::Client;
use crate::refusal::{Cause, Refusal};
use crate::store::{Entry, Store};
use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::{Value, json};
use std::sync::Arc;
use std::time::Instant;

const MOST_ENTRIES: u32 = 100;

#[derive(Deserialize)]
pub struct Page {
    day: Option<String>,
    limit: Option<u32>,
}

pub async fn boards(
    State(server): State<Arc<Server>>,
    headers: HeaderMap,
) -> Result<Json<Value>, Refusal> {
    server.reads.admit(Client::of(&headers), Instant::now())?;
    let boards = server.with_store(|store| Ok(store.boards()?)).await?;
    let game = &server.game;
    Ok(Json(
        json!({ "game": game.id, "version": game.version, "boards": boards }),
    ))
}

pub async fn board(
    State(server): State<Arc<Server>>,
    Path(name): Path<String>,
    page: Result<Query<Page>, QueryRejection>,
    headers: HeaderMap,
) -> Result<Json<Value>, Refusal> {
    server.reads.admit(Client::of(&headers), Instant::now())?;
    let Query(page) = page.map_err(|why| Cause::Request.because(why.body_text()))?;
    let entries = server.with_store(move |store| top(store, &name, page));
    Ok(Json(json!({ "entries": entries.await? })))
}

pub async fn entry(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Json<Entry>, Refusal> {
    server.reads.admit(Client::of(&headers), Instant::now())?;
    let id = id.parse().map_err(|_| no_such_entry())?;
    let entry = server.with_store(move |store| store.entry(id)?.ok_or_else(no_such_entry));
    Ok(Json(entry.await?))
}

pub async fn replay(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refusal> {
    let client = Client::of(&headers);
    server.downloads.admit(client, Instant::now())?;
    let id = id.parse().map_err(|_| no_such_entry())?;
    let replay = server.with_store(move |store| store.replay(id)?.ok_or_else(no_such_entry));
    Ok(([(CONTENT_TYPE, "application/json")], replay.await?))
}

fn top(store: &Store, name: &str, page: Page) -> Result<Vec<Entry>, Refusal> {
    let board = store.board(name)?;
    let board = board.ok_or_else(|| Cause::Missing.because("there is no such board"))?;
    let day = match page.day {
        _ if !board.is_daily => String::new(),
        None => store.today(0)?,
        Some(day) if store.is_a_day(&day)? => day,
        Some(_) => return Err(Cause::Request.because("write the day like 2027-01-31")),
    };
    let most = page.limit.unwrap_or(MOST_ENTRIES).min(MOST_ENTRIES);
    Ok(store.top(name, &day, most)?)
}

fn no_such_entry() -> Refusal {
    Cause::Missing.because("there is no such entry")
}
