//! The inherited tests in `tests/web` go. The game's own stay, with the helpers that they import.

use crate::files::{self, Files, is_within};
use std::collections::BTreeSet;

const FOLDER: &str = "tests/web";
const OLD_IMPORT: &str = "import puppeteer from \"puppeteer-core\";";
/// The packages are under `xtask` now, where Node.js would not look for them.
const NEW_IMPORT: &str = "import { createRequire } from \"node:module\";\n\
    const fromXtask = createRequire(new URL(\"../../xtask/package.json\", import.meta.url));\n\
    const puppeteer = fromXtask(\"puppeteer-core\");";

pub fn retire(released: &Files, own: &mut Files) {
    let is_inherited = |path: &&String| {
        let is_samples = path.starts_with("tests/web/sample");
        is_within(path, FOLDER) && !is_samples && own.get(*path) == released.get(*path)
    };
    let mut unneeded: BTreeSet<_> = own.keys().filter(is_inherited).cloned().collect();
    while let Some(path) = first_imported(&unneeded, own) {
        unneeded.remove(&path);
    }
    own.retain(|path, _| !unneeded.contains(path));

    let mut kept: Vec<_> = own.keys().cloned().collect();
    kept.retain(|path| is_within(path, FOLDER));
    if !kept.is_empty() {
        let package = own.entry(format!("{FOLDER}/package.json"));
        package.or_insert_with(|| "{ \"type\": \"module\" }\n".into());
    }
    for path in kept {
        if let Some(code) = files::text_of(own, &path) {
            let code = code.replace(OLD_IMPORT, NEW_IMPORT);
            own.insert(path, code.into_bytes());
        }
    }
}

/// One of `unneeded` that a file which stays imports after all.
fn first_imported(unneeded: &BTreeSet<String>, own: &Files) -> Option<String> {
    let staying = own.keys().filter(|path| is_within(path, FOLDER));
    let staying = staying.filter(|path| !unneeded.contains(*path));
    let code: String = staying
        .filter_map(|path| files::text_of(own, path))
        .collect();
    let is_imported = |path: &&String| code.contains(&path.replacen(FOLDER, ".", 1));
    unneeded.iter().find(is_imported).cloned()
}
