//! Takes the template's own lines out of a file that a game keeps.

use crate::files::text;
use anyhow::{Result, ensure};

/// A line with this goes. Followed by `: begin` and `: end`, it takes the lines between too.
/// It is in two pieces so that this line stays.
const MARK: &str = concat!("template", " only");

/// A binary file is left as it is.
pub fn prune(path: &str, contents: &[u8]) -> Result<Vec<u8>> {
    let Some(text) = text::decode(contents) else {
        return Ok(contents.to_vec());
    };
    let mut kept = String::new();
    let mut in_block = false;
    for line in text.split_inclusive('\n') {
        match line.split_once(MARK) {
            Some((_, rest)) if rest.starts_with(": begin") => in_block = true,
            Some((_, rest)) if rest.starts_with(": end") => in_block = false,
            Some(_) => {}
            None if in_block => {}
            None => kept.push_str(line),
        }
    }
    ensure!(!in_block, "{path} has `{MARK}: begin` with no `: end`");
    Ok(kept.into_bytes())
}
