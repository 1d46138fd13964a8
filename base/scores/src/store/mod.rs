//! The boards, in one SQLite file.

mod reading;
mod schema;
#[cfg(test)]
mod tests;

pub use crate::game::Run;

use crate::clients::locked;
use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use serde::{Deserialize, Serialize};
use std::path::{self, Path};
use std::sync::Mutex;

pub struct Store {
    writer: Mutex<Connection>,
    /// It never waits for a write.
    reader: Mutex<Connection>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub name: String,
    pub is_daily: bool,
    pub is_lowest_first: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    pub id: i64,
    pub board: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub day: String,
    /// From 1. Equal scores share one.
    pub rank: i64,
    pub name: String,
    pub score: u32,
    pub version: String,
    pub posted_on: String,
}

/// Shows that an entry is its sender's own.
#[derive(Clone, Debug, Deserialize)]
pub struct Claim {
    pub id: i64,
    pub secret: String,
}

pub enum Added {
    /// With its secret.
    New(Entry, String),
    /// With what it is a copy of, unless that has been removed.
    Copy(Option<Entry>),
}

impl Store {
    /// It makes the file if there is none.
    pub fn open(file: &Path) -> Result<Self> {
        let open = || -> Result<Self> {
            // SQLite takes some relative names, such as `:memory:`, for no file at all.
            let file = path::absolute(file)?;
            let mut writer = Connection::open(&file)?;
            schema::migrate(&mut writer, schema::MIGRATIONS)?;
            // A commit is on the disk when it returns, and a removed name is overwritten.
            writer.execute_batch(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON",
            )?;
            Ok(Self {
                writer: Mutex::new(writer),
                reader: Mutex::new(Connection::open(&file)?),
            })
        };
        open().with_context(|| file.display().to_string())
    }

    /// Adds any board that is new. Those that the game no longer has are kept.
    pub fn declare(&self, game: &str, boards: &[Board]) -> Result<()> {
        let writer = locked(&self.writer);
        writer.execute(
            "INSERT INTO game SELECT ?1 WHERE NOT EXISTS (SELECT * FROM game)",
            [game],
        )?;
        let owner: String = writer.query_one("SELECT id FROM game", [], |row| row.get(0))?;
        ensure!(owner == game, "it has the scores of another game, {owner}");
        for board in boards {
            writer.execute(
                "INSERT OR IGNORE INTO boards VALUES (?1, ?2, ?3)",
                params![board.name, board.is_daily, board.is_lowest_first],
            )?;
            ensure!(
                self.board(&board.name)?.as_ref() == Some(board),
                "its board {} is of another kind or order than the game's; give the game's a new name",
                board.name
            );
        }
        Ok(())
    }

    /// `version` is the game's. The `earlier` entry goes if this run beats it on the same board.
    pub fn add(
        &self,
        run: &Run,
        name: &str,
        version: &str,
        earlier: Option<&Claim>,
    ) -> Result<Added> {
        let mut writer = locked(&self.writer);
        let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let original = "SELECT entry FROM runs WHERE identity = ?1";
        let original = transaction.query_one(original, [&run.identity], |row| row.get(0));
        if let Some(id) = original.optional()? {
            return Ok(Added::Copy(reading::entry(&transaction, id)?));
        }
        let (id, secret) = transaction.query_one(
            "INSERT INTO entries (board, day, sort_key, score, name, version)
             SELECT name, ?2, iif(is_lowest_first, ?3, 0xffffffff - ?3), ?3, ?4, ?5
             FROM boards WHERE name = ?1 RETURNING id, secret",
            params![run.board, run.day, run.score, name, version],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )?;
        if let Some(earlier) = earlier {
            transaction.execute(
                "DELETE FROM entries AS old WHERE id = ?1 AND secret = ?2 AND EXISTS (
                    SELECT * FROM entries
                    WHERE id = ?3 AND board = old.board AND day = old.day AND sort_key < old.sort_key
                 )",
                params![earlier.id, earlier.secret, id],
            )?;
        }
        transaction.execute(
            "INSERT INTO replays VALUES (?1, ?2)",
            params![id, run.replay],
        )?;
        transaction.execute(
            "INSERT INTO runs VALUES (?1, ?2)",
            params![run.identity, id],
        )?;
        let entry = reading::entry(&transaction, id)?.context("the new entry is missing")?;
        transaction.commit()?;
        Ok(Added::New(entry, secret))
    }

    /// Gives what it has removed. The server may be running meanwhile.
    pub fn remove(&self, id: i64) -> Result<Option<Entry>> {
        let entry = self.entry(id)?;
        locked(&self.writer).execute("DELETE FROM entries WHERE id = ?1", [id])?;
        Ok(entry)
    }

    /// Writes a whole copy, as it is at one moment. The server may be running meanwhile.
    pub fn back_up(&self, copy: &Path) -> Result<()> {
        let copy = path::absolute(copy)?;
        let name = copy.to_str().context("the backup's name is not UTF-8")?;
        let copied = locked(&self.reader).execute("VACUUM INTO ?1", [name]);
        copied.with_context(|| format!("writing {name}"))?;
        Ok(())
    }
}
