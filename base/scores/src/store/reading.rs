//! Reads boards and ranks, in a time that hardly grows with the number of entries.

use super::{Board, Entry, Store};
use crate::clients::locked;
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Row, params};

impl Store {
    pub fn boards(&self) -> Result<Vec<Board>> {
        let reader = locked(&self.reader);
        let mut query = reader.prepare_cached("SELECT * FROM boards")?;
        let boards = query.query_map([], |row| {
            Ok(Board {
                name: row.get("name")?,
                is_daily: row.get("is_daily")?,
                is_lowest_first: row.get("is_lowest_first")?,
            })
        })?;
        Ok(boards.collect::<Result<_, _>>()?)
    }

    pub fn board(&self, name: &str) -> Result<Option<Board>> {
        Ok(self.boards()?.into_iter().find(|board| board.name == name))
    }

    /// The best first, and of equals the earliest.
    pub fn top(&self, board: &str, day: &str, most: u32) -> Result<Vec<Entry>> {
        let reader = locked(&self.reader);
        let mut query = reader.prepare_cached(
            "SELECT *, 0 AS rank FROM entries WHERE board = ?1 AND day = ?2
             ORDER BY sort_key, id LIMIT ?3",
        )?;
        let mut entries: Vec<Entry> = Vec::new();
        for (place, entry) in (1..).zip(query.query_map(params![board, day, most], entry_of)?) {
            let mut entry = entry?;
            let equal = entries.last().filter(|above| above.score == entry.score);
            entry.rank = equal.map_or(place, |above| above.rank);
            entries.push(entry);
        }
        Ok(entries)
    }

    pub fn entry(&self, id: i64) -> Result<Option<Entry>> {
        entry(&locked(&self.reader), id)
    }

    pub fn replay(&self, id: i64) -> Result<Option<String>> {
        let query = "SELECT replay FROM replays WHERE entry = ?1";
        let replay = locked(&self.reader).query_one(query, [id], |row| row.get(0));
        Ok(replay.optional()?)
    }

    /// The date in the time zone that is this many hours ahead of UTC.
    pub fn today(&self, hours_ahead: u32) -> Result<String> {
        let query = "SELECT date('now', ?1 || ' hours')";
        Ok(locked(&self.reader).query_one(query, [hours_ahead], |row| row.get(0))?)
    }

    /// Whether it is a date, written as `today` gives them.
    pub fn is_a_day(&self, day: &str) -> Result<bool> {
        let query = "SELECT date(?1) IS ?1";
        Ok(locked(&self.reader).query_one(query, [day], |row| row.get(0))?)
    }
}

/// For each 1 in its key, the better entries include all that begin alike and have a 0 there.
pub(super) fn entry(connection: &Connection, id: i64) -> Result<Option<Entry>> {
    let mut query = connection.prepare_cached(
        "SELECT *, (
            SELECT 1 + coalesce(sum(count), 0) FROM bits CROSS JOIN tallies
            WHERE (sort_key >> bits.bit) & 1 = 1
            AND (tallies.board, tallies.day, tallies.bit, prefix)
                = (entries.board, entries.day, bits.bit, (sort_key >> bits.bit) - 1)
         ) AS rank FROM entries WHERE id = ?1",
    )?;
    Ok(query.query_one([id], entry_of).optional()?)
}

fn entry_of(row: &Row) -> rusqlite::Result<Entry> {
    Ok(Entry {
        id: row.get("id")?,
        board: row.get("board")?,
        day: row.get("day")?,
        rank: row.get("rank")?,
        name: row.get("name")?,
        score: row.get("score")?,
        version: row.get("version")?,
        posted_on: row.get("posted_on")?,
    })
}
