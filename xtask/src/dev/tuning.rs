//! Writes a slider's value back to `assets/tuning.toml`, and changes no other byte of the file.

use crate::tools;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::ops::Range;
use toml_edit::{Document, Item, Table, Value};

const PATH: &str = "assets/tuning.toml";

#[derive(Deserialize)]
struct Message {
    /// A key, and its value as TOML has it.
    tuned: (String, String),
}

/// `message` is the game's JSON.
pub fn write_back(message: &[u8]) -> Result<()> {
    let Message {
        tuned: (key, figure),
    } = serde_json::from_slice(message)?;
    let file = with_value(&tools::read(PATH)?, &key, &figure);
    tools::write(
        PATH,
        file.with_context(|| format!("{PATH}: {key} = {figure} was not saved"))?,
    )
}

/// Only a number or a flag can be changed, and only to another of its type.
fn with_value(file: &str, key: &str, figure: &str) -> Result<String> {
    let document = Document::parse(file)?;
    let (old, place) = find(document.as_table(), key).context("the file has no such value")?;
    let fits = match old {
        Value::Boolean(_) => figure.parse::<bool>().is_ok(),
        Value::Integer(_) => figure.parse::<i32>().is_ok(),
        Value::Float(_) => figure.parse::<f32>().is_ok_and(f32::is_finite),
        _ => false,
    };
    let is_alike = figure
        .parse::<Value>()
        .is_ok_and(|new| new.type_name() == old.type_name());
    ensure!(fits && is_alike, "{figure:?} is not of its type");
    let mut file = file.to_owned();
    file.replace_range(place, figure);
    Ok(file)
}

fn find<'a>(table: &'a Table, key: &str) -> Option<(&'a Value, Range<usize>)> {
    table
        .iter()
        .find_map(|(name, item)| match (key.strip_prefix(name)?, item) {
            ("", Item::Value(value)) => Some((value, value.span()?)),
            (rest, Item::Table(inner)) => find(inner, rest.strip_prefix('.')?),
            _ => None,
        })
}

#[cfg(test)]
mod tests {
    use super::with_value;

    const FILE: &str = "\u{feff}# Feel.\r\nname = 'Ann'\r\n[hero]\r\njump   = 5.10 # Not too high.\r\nlives = 3\r\nwall.grip = true";

    #[test]
    fn only_the_value_changes() {
        for (key, old, new) in [
            ("hero.jump", "5.10", "6.0"),
            ("hero.lives", "3", "-2"),
            ("hero.wall.grip", "true", "false"),
        ] {
            assert_eq!(with_value(FILE, key, new).unwrap(), FILE.replace(old, new));
        }
    }

    #[test]
    fn nothing_else_can_be_written() {
        for (key, figure) in [
            ("hero.speed", "1.0"),
            ("hero", "1"),
            ("name", "'Bob'"),
            ("hero.jump", "6"),
            ("hero.jump", "inf"),
            ("hero.lives", "1.5"),
            ("hero.lives", "3\ncheat = true"),
            ("hero.lives", "3 # A remark."),
        ] {
            assert!(with_value(FILE, key, figure).is_err(), "{key} = {figure}");
        }
    }
}
