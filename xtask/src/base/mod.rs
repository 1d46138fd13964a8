//! One version of the base, and a game's record of the version that it has.
//!
//! A three-way merge needs the version that both sides began from. A zip download or a squashed
//! history does not have it, so every game carries its own copy.

pub mod layout;
pub mod marks;

use crate::files::{self, Files, Plan};
use crate::tools;
use anyhow::{Context, Result, ensure};
use layout::Layout;
use std::path::Path;

/// The base as the game last received it, without the owner's edits.
pub const PRISTINE: &str = "xtask/base.zip";
/// One line: where `update` looks when it is given no source.
pub const SOURCE: &str = "xtask/base.source";
/// Says what an owner must do after an update.
pub const CHANGELOG: &str = "docs/changelog.md";

pub struct Base {
    pub layout: Layout,
    /// The files that `update` merges, as a game receives them.
    pub files: Files,
}

impl Base {
    /// Picks the base out of a template's files.
    fn pick(layout: Layout, template: &Files) -> Result<Self> {
        let mut files = Files::new();
        for (path, contents) in template {
            if !layout.is_merged(path) {
                continue;
            }
            if layout.marked.contains(path) {
                files.insert(path.clone(), marks::prune(path, contents)?);
            } else {
                files.insert(path.clone(), contents.clone());
            }
        }
        Ok(Self { layout, files })
    }

    /// Like [`Self::pick`], going by the layout that is among the files.
    pub fn in_files(template: &Files) -> Result<Self> {
        let layout = files::text_of(template, layout::FILE);
        let layout = layout.with_context(|| format!("there is no {}", layout::FILE))?;
        Self::pick(Layout::parse(layout)?, template)
    }

    /// The base of the template in `root`, as it is on disk.
    pub fn in_folder(root: &Path) -> Result<Self> {
        let layout = read_layout(root)?;
        let listing = files::list(root, |path| layout.leads_to_merged(path))?;
        Self::pick(layout, &files::read(root, listing.files)?)
    }

    /// The base that the game in `root` last received.
    pub fn pristine(root: &Path) -> Result<Self> {
        ensure!(
            root.join(PRISTINE).exists(),
            "{PRISTINE} is missing, and update needs it; restore it from git's history"
        );
        let archive = tools::read_bytes(root.join(PRISTINE))?;
        files::unzip(archive)
            .and_then(|files| Self::in_files(&files))
            .with_context(|| format!("{PRISTINE} is damaged; restore it from git's history"))
    }

    /// Plans to note that the game has this base, and where it came from.
    pub fn record(&self, source: Option<&str>, plan: &mut Plan) -> Result<()> {
        plan.write_exactly(PRISTINE, files::zip(&self.files)?);
        if let Some(source) = source {
            plan.write(SOURCE, without_credentials(source) + "\n");
        }
        Ok(())
    }
}

pub fn read_layout(root: &Path) -> Result<Layout> {
    Layout::parse(&tools::read(root.join(layout::FILE))?)
}

/// Whether `root` is the template, before `new` has made a game of it.
pub fn is_template(root: &Path) -> bool {
    root.join("starters").is_dir() && !root.join(PRISTINE).exists()
}

/// A URL that is fit to print and to commit. SSH keeps its user, which is no secret.
pub fn without_credentials(source: &str) -> String {
    let Some((scheme, rest)) = source.split_once("://") else {
        return source.to_owned();
    };
    let authority = rest.split('/').next().unwrap_or_default();
    let Some((credentials, _)) = authority.rsplit_once('@') else {
        return source.to_owned();
    };
    let address = &rest[credentials.len() + 1..];
    if scheme.contains("ssh") {
        let user = credentials.split(':').next().unwrap_or_default();
        format!("{scheme}://{user}@{address}")
    } else {
        format!("{scheme}://{address}")
    }
}

#[cfg(test)]
mod tests {
    use super::without_credentials;

    #[test]
    fn a_source_loses_its_password_or_token_and_nothing_else() {
        for (given, recorded) in [
            ("https://me:p@ss@a.example/b", "https://a.example/b"),
            ("https://token@a.example/b@c", "https://a.example/b@c"),
            ("ssh://git:pass@a.example/b", "ssh://git@a.example/b"),
            ("git@a.example:b", "git@a.example:b"),
            ("file:///home/me@work/b", "file:///home/me@work/b"),
        ] {
            assert_eq!(without_credentials(given), recorded);
        }
    }
}
