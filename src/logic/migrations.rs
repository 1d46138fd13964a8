//! Each function turns one version of the save into the next. They spell out their values, rather
//! than use today's types, because once released they must never change.

use crate::prelude::rules::*;
use serde_json::{Map, Value, json};

/// Oldest first. The save's version is one more than their number.
pub const ALL: &[Migration] = &[add_unlocked, add_progress];

/// 1 to 2.
fn add_unlocked(save: &mut Map<String, Value>) -> Result<(), String> {
    save.entry("unlocked").or_insert(json!([]));
    Ok(())
}

/// 2 to 3.
fn add_progress(save: &mut Map<String, Value>) -> Result<(), String> {
    for (field, value) in [
        ("player", json!({ "wave": 1, "health": 5, "score": 0 })),
        ("defeated_bosses", json!([])),
        ("bestiary", json!({})),
        ("appearance", json!("scout")),
        ("high_scores", json!([])),
        ("timestamp", json!(0)),
        ("time_of_day", json!(720)),
        ("weather", json!("clear")),
    ] {
        save.entry(field).or_insert(value);
    }
    Ok(())
}
