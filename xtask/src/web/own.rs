//! The game's own `web` folder: its scripts, its lines for the page's head, and any other files.

use crate::archive::Entry;
use crate::files;
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;

const HEAD: &str = "head.html";

#[derive(Default)]
pub struct OwnFiles {
    pub head: String,
    /// The modules that the game can call, each under its own name.
    pub scripts: Vec<Entry>,
    /// These are served as they are.
    pub others: Vec<Entry>,
}

impl OwnFiles {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut own = Self::default();
        if !folder.is_dir() {
            return Ok(own);
        }
        let listing = files::list(folder, |path| !is_hidden(path))?;
        if let Some(link) = listing.links.first() {
            bail!("web/{link} is a link: copy the file there instead");
        }
        for path in listing.files {
            let bytes = std::fs::read(folder.join(&path)).with_context(|| format!("web/{path}"))?;
            let name = path.to_lowercase();
            ensure!(
                name != "index.html",
                "web/{path}: the build makes the page itself; put your lines in web/{HEAD}"
            );
            if name == HEAD {
                let head = String::from_utf8(bytes)
                    .with_context(|| format!("web/{path} must be saved as UTF-8"))?;
                own.head = head.trim_start_matches('\u{feff}').into();
            } else if name.ends_with(".js") && !name.contains('/') {
                own.scripts.push(Entry::new(path, bytes));
            } else {
                own.others.push(Entry::new(path, bytes));
            }
        }
        Ok(own)
    }
}

/// Such as `.env`, which must never be published.
fn is_hidden(path: &str) -> bool {
    path.split('/')
        .any(|part| part.starts_with('.') || part == "node_modules")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools;

    fn read(files: &[(&str, &[u8])]) -> Result<OwnFiles> {
        let folder = tempfile::tempdir()?;
        for (path, contents) in files {
            tools::write(folder.path().join(path), contents)?;
        }
        OwnFiles::read(folder.path())
    }

    fn paths(files: &[Entry]) -> Vec<&str> {
        files.iter().map(|file| file.path.as_str()).collect()
    }

    #[test]
    fn each_file_is_sorted_by_its_name_in_any_case_and_hidden_ones_stay_at_home() {
        let own = read(&[
            ("Head.HTML", "\u{feff}<meta>".as_bytes()),
            ("Portal.JS", b""),
            ("vendor/sdk.js", b""),
            (".env", b"secret"),
            ("vendor/.git/config", b""),
            ("node_modules/a/a.js", b""),
        ])
        .unwrap();
        assert_eq!(own.head, "<meta>");
        assert_eq!(paths(&own.scripts), ["Portal.JS"]);
        assert_eq!(paths(&own.others), ["vendor/sdk.js"]);
    }

    #[test]
    fn a_file_that_cannot_be_used_is_named() {
        for (path, contents) in [("index.html", &b""[..]), ("head.html", b"\xff\xfe<\0")] {
            let why = read(&[(path, contents)]).err().unwrap().to_string();
            assert!(why.starts_with(&format!("web/{path}")), "{why}");
        }
    }
}
