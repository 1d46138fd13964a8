//! Copies of the files that `new` is about to change and that git could not bring back.

use crate::files::Plan;
use crate::{git, tools};
use anyhow::Result;
use std::path::Path;

const FOLDER: &str = "before-new";

pub struct Backup {
    /// Has nothing in it if git holds every file.
    pub plan: Plan,
    pub folder: String,
    pub file_count: usize,
}

impl Backup {
    /// The tree must be clean, if git tracks it at all.
    pub fn for_changes(root: &Path, changes: &Plan) -> Result<Self> {
        let safe = git::watched_files(root);
        let mut backup = Self {
            plan: Plan::new(root),
            folder: unused_folder(root),
            file_count: 0,
        };
        for path in changes.paths() {
            let file = root.join(path);
            if file.is_file() && !safe.contains(path) {
                let copy = format!("{}/{path}", backup.folder);
                backup.plan.write_exactly(&copy, tools::read_bytes(file)?);
                backup.file_count += 1;
            }
        }
        if backup.file_count > 0 {
            let ignore_file = format!("{}/.gitignore", backup.folder);
            backup.plan.write(&ignore_file, "*\n");
        }
        Ok(backup)
    }
}

fn unused_folder(root: &Path) -> String {
    let mut folder = FOLDER.to_owned();
    let mut number = 1;
    while root.join(&folder).exists() {
        number += 1;
        folder = format!("{FOLDER}-{number}");
    }
    folder
}
