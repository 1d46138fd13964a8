//! Paths that one asset gives to another. They work alike on every system.

use super::Result;
use std::fs;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

/// Where `link`, written in the file `from`, leads. Both results and `from` start at the package.
pub fn follow(from: &str, link: &str) -> Result<String> {
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    let mut is_outside = link.starts_with(['/', '\\']) || link.contains(':');
    for part in link.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => is_outside |= parts.pop().is_none(),
            _ => parts.push(part),
        }
    }
    // Cargo watches nothing else, and another machine would not have it.
    if is_outside || parts.first() != Some(&"assets") {
        return Err(format!(
            "{from}: uses {link}, which is outside assets; move it there, and choose it again in the editor"
        ));
    }
    Ok(parts.join("/"))
}

/// `path` as it is spelled on the disk, where letter case and the form of accents may differ.
/// Asking whether it exists would not do: Windows and macOS say yes to any letter case.
pub fn find(root: &Path, path: &str) -> String {
    let mut found = Vec::new();
    for part in path.split('/') {
        let spelling = spelling_in(&root.join(found.join("/")), part);
        found.push(spelling.unwrap_or(part.into()));
    }
    found.join("/")
}

fn spelling_in(folder: &Path, wanted: &str) -> Option<String> {
    let entries = fs::read_dir(folder).ok()?.flatten();
    let names: Vec<_> = entries
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect();
    if names.iter().any(|name| name == wanted) {
        return Some(wanted.into());
    }
    let plain = |name: &str| name.to_lowercase().nfc().collect::<String>();
    let alike = names
        .into_iter()
        .filter(|name| plain(name) == plain(wanted));
    alike.min()
}
