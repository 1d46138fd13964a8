//! Reading among 1,000,000 entries against 1,000, with no network to hide the difference.

use anyhow::Result;
use base_scores::store::{Board, Store};
use rusqlite::Connection;
use std::path::Path;
use std::time::{Duration, Instant};

const SIZES: [i64; 2] = [1_000_000, 1_000];
const TURNS: i64 = 2001;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let large = filled(&folder.path().join("large"), SIZES[0])?;
    let small = filled(&folder.path().join("small"), SIZES[1])?;
    let stores = [large, small];
    compare("the top 100", &stores, |store, _| {
        assert_eq!(store.top("all", "", 100)?.len(), 100);
        Ok(())
    })?;
    compare("the rank of any entry", &stores, |store, id| {
        assert!(store.entry(id)?.is_some());
        Ok(())
    })?;
    let bytes = folder.path().join("large").metadata()?.len();
    println!("without replays, the large file has {} MB", bytes >> 20);
    Ok(())
}

/// Its scores are scattered from 0 to a million.
fn filled(file: &Path, entries: i64) -> Result<Store> {
    let board = Board {
        name: "all".into(),
        is_daily: false,
        is_lowest_first: false,
    };
    Store::open(file)?.declare("bench", &[board])?;
    let connection = Connection::open(file)?;
    connection.pragma_update(None, "cache_size", -500_000)?;
    connection.execute(
        "WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < ?1),
         scores (score) AS (SELECT n * n % 1000003 * 7919 % 1000003 FROM counted)
         INSERT INTO entries (board, day, sort_key, score, name, version)
         SELECT 'all', '', 0xffffffff - score, score, 'Ann', '1.0.0' FROM scores",
        [entries],
    )?;
    drop(connection);
    Store::open(file)
}

/// The two take turns. `read` is given an entry's id, which is another one each time.
fn compare(what: &str, stores: &[Store; 2], read: fn(&Store, i64) -> Result<()>) -> Result<()> {
    let mut times = [Vec::new(), Vec::new()];
    for turn in 0..TURNS {
        for side in 0..2 {
            let began = Instant::now();
            read(&stores[side], turn * 104_729 % SIZES[side] + 1)?;
            times[side].push(began.elapsed());
        }
    }
    let [large, small] = times.map(median);
    let ratio = large.div_duration_f64(small);
    println!("{what}, among 1,000,000 against 1,000: {ratio:.2}x ({large:.1?} and {small:.1?})");
    Ok(())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
