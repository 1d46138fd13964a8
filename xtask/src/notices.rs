//! The licence notices that go into every package:
//! the assets', the template's and each linked crate's.

use crate::project::{self, Project};
use crate::tools;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

pub const FILE: &str = "THIRD-PARTY-LICENSES.txt";

pub fn text(project: &Project, target: &str) -> Result<String> {
    let tree = tools::output(
        tools::cargo("tree --edges normal,no-proc-macro --prefix none --target").arg(target),
    )?;
    let mut text = format!(
        "{}\n\n{} is built with these libraries. Their licence files follow the list; \
         one that has none\n\
         is under the standard text of the licence named.\n\n\
         The Rust standard library (MIT OR Apache-2.0) https://github.com/rust-lang/rust\n",
        tidy(Path::new("assets/LICENSES.md"))?,
        project.game.title
    );
    let mut users_by_licence = BTreeMap::<String, BTreeSet<String>>::new();
    if Path::new("LICENSE-MIT").exists() {
        users_by_licence.insert(
            tidy(Path::new("LICENSE-MIT"))?,
            ["the game's template".into()].into(),
        );
    }
    if project.game.art.eq_ignore_ascii_case("smooth") {
        users_by_licence.insert(
            tidy(Path::new("base/assets/smooth/fonts/OFL.txt"))?,
            ["the font Manrope".into()].into(),
        );
    }
    for package in project::packages(target)? {
        let id = format!("{} v{}", package.name, package.version);
        let is_linked = tree
            .lines()
            .any(|line| line.split(" (").next() == Some(&id));
        if *package.name == project.name || !is_linked {
            continue;
        }
        let terms = package.license.as_deref().unwrap_or("see its licence file");
        text += &format!(
            "{id} ({terms}) {}\n",
            package.repository.as_deref().unwrap_or_default()
        );
        for file in licence_files(&project::folder_of(&package), false)? {
            users_by_licence
                .entry(tidy(&file)?)
                .or_default()
                .insert(package.name.to_string());
        }
    }
    for (licence, users) in users_by_licence {
        text += &format!(
            "\n======== {} ========\n\n{licence}\n",
            Vec::from_iter(users).join(", ")
        );
    }
    Ok(text)
}

/// It looks in folders too, where a crate keeps the licences of what it has built in.
fn licence_files(folder: &Path, all_are_licences: bool) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let named = ["licen", "copying", "copyright", "notice", "unlicense"]
            .iter()
            .any(|word| name.starts_with(word));
        if entry.file_type()?.is_dir()
            && !["examples", "src", "target", "tests"].contains(&name.as_str())
        {
            found.extend(licence_files(&entry.path(), all_are_licences || named)?);
        } else if entry.path().is_file() && (all_are_licences || named) {
            found.push(entry.path());
        }
    }
    Ok(found)
}

fn tidy(file: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&tools::read_bytes(file)?)
        .replace(['\r', '\u{feff}'], "")
        .trim()
        .into())
}
