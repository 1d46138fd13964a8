//! Merges each `Cargo.toml` key by key, into the owner's own text.
//!
//! A key that both sides changed differently needs git's markers. So the merge is done three
//! times, each with one side's value for such keys, and git is left with only those differences.

mod keys;
mod values;

use super::Sides;
use crate::files::{self, Files, text};
use anyhow::{Context, Result};
use keys::{Merge, Side};
use toml_edit::DocumentMut;

pub fn is_manifest(path: &str) -> bool {
    path.rsplit('/').next() == Some("Cargo.toml")
}

pub fn settle_all(sides: &mut Sides<Files>, own_code: &Files) -> Result<()> {
    let mut paths: Vec<_> = sides.yours.keys().cloned().collect();
    paths.retain(|path| is_manifest(path));
    let rust_files = own_code.iter().filter(|(path, _)| path.ends_with(".rs"));
    let own_code: String = rust_files
        .filter_map(|(_, contents)| text::decode(contents))
        .collect();
    for path in paths {
        let Some(documents) = parse(sides, &path)? else {
            continue;
        };
        let own_code = if path == "Cargo.toml" { &own_code } else { "" };
        for (side, files) in [
            (Side::Ancestor, &mut sides.ancestor),
            (Side::Yours, &mut sides.yours),
            (Side::New, &mut sides.new),
        ] {
            let merge = Merge {
                winner: side,
                own_code,
            };
            let merged = merge.documents(&documents).to_string();
            files.insert(path.clone(), merged.into_bytes());
        }
    }
    Ok(())
}

/// `None` unless all three sides have the file.
pub fn parse(sides: &Sides<Files>, path: &str) -> Result<Option<Sides<DocumentMut>>> {
    let texts = [&sides.ancestor, &sides.yours, &sides.new].map(|side| files::text_of(side, path));
    let [Some(ancestor), Some(yours), Some(new)] = texts else {
        return Ok(None);
    };
    let read = |text: &str, whose: &str| text.parse().with_context(|| format!("{whose} {path}"));
    Ok(Some(Sides {
        ancestor: read(ancestor, "the old base's")?,
        yours: read(yours, "the game's")?,
        new: read(new, "the source's")?,
    }))
}
