//! The game's own source, for what serde does not tell.

use std::fs;
use std::path::{Path, PathBuf};

/// Each Rust file in `src` that is not a scene, with its text.
pub fn of_the_rules() -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    add_files(Path::new("src"), &mut files);
    files.sort();
    files
}

fn add_files(folder: &Path, files: &mut Vec<(PathBuf, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path == Path::new("src/scenes") {
            continue;
        }
        if path.is_dir() {
            add_files(&path, files);
        } else if path.extension() == Some("rs".as_ref()) {
            let text = fs::read_to_string(&path).unwrap();
            files.push((path, text));
        }
    }
}
