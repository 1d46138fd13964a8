//! Copies of the files that `new` is about to change and that git could not bring back.

use crate::files::Plan;
use crate::{git, tools};
use anyhow::Result;
use std::path::Path;

const FOLDER: &str = "before-new";

/// Adds the copies to `plan`, and gives what to tell the owner if there are any. The tree must be
/// clean, if git tracks it at all.
pub fn add_to(plan: &mut Plan, root: &Path) -> Result<Option<String>> {
    let safe = git::watched_files(root);
    let is_at_risk = |path: &&str| root.join(path).is_file() && !safe.contains(*path);
    let at_risk: Vec<_> = plan.paths().filter(is_at_risk).map(String::from).collect();
    if at_risk.is_empty() {
        return Ok(None);
    }
    let folder = unused_folder(root);
    for path in &at_risk {
        let contents = tools::read_bytes(root.join(path))?;
        plan.write_exactly(&format!("{folder}/{path}"), contents);
    }
    plan.write(&format!("{folder}/.gitignore"), "*\n");
    Ok(Some(format!(
        "Git has no copy of {} of the files that were changed or removed, so they are kept in \
         {folder}/. Delete it once you have what you need.",
        at_risk.len()
    )))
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
