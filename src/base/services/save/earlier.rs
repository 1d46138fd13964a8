//! The saves that erasing, importing or choosing between two has replaced.
//! They are stored under one key, a line each, newest first.

use super::record::Record;
use crate::kernel::Document;
use crate::platform::{Fault, Storage};

const MOST_KEPT: usize = 3;

fn key<T: Document>() -> String {
    format!("{}.earlier", T::KEY)
}

/// The stored lines, or nothing if there are none.
pub(super) fn read<T: Document>(storage: &dyn Storage) -> Result<String, Fault> {
    match storage.read(&key::<T>(), (T::MAX_BYTES + 1) * (MOST_KEPT + 1)) {
        Ok(lines) => Ok(lines.unwrap_or_default()),
        Err(fault) if fault.is_damage() => Ok(String::new()),
        Err(fault) => Err(fault),
    }
}

/// Those of `lines` that this release can open.
pub(super) fn parse<T: Document>(lines: &str) -> Vec<Record<T>> {
    lines.lines().flat_map(Record::parse).collect()
}

/// Puts `newest` in front of what is stored, and returns all the lines. `coming` is the
/// save about to be stored. If it is being brought back, it must push no other out.
pub(super) fn add<T: Document>(
    storage: &dyn Storage,
    newest: &str,
    coming: Option<&str>,
) -> Result<String, Fault> {
    let stored = read::<T>(storage)?;
    let mut lines = vec![newest];
    lines.extend(stored.lines().filter(|line| *line != newest));
    let holds_coming = lines
        .iter()
        .take(MOST_KEPT + 1)
        .any(|&line| Some(line) == coming);
    lines.truncate(if holds_coming {
        MOST_KEPT + 1
    } else {
        MOST_KEPT
    });
    let lines = lines.join("\n");
    storage.write(&key::<T>(), &lines)?;
    Ok(lines)
}
