//! Has git merge the three sides, as three commits in a repository made for the purpose.

use super::{Sides, comments};
use crate::files::{self, Files};
use crate::{git, tools};
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::env;
use std::process::Command;
use tempfile::TempDir;

pub struct Merged {
    pub files: Files,
    pub conflicts: BTreeMap<String, Conflict>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Conflict {
    /// The file has git's markers in it.
    Marked,
    /// Both sides changed a file that is not text. It is as the owner had it.
    Binary,
    /// The owner changed a file that the base has dropped. It is as the owner had it.
    RemovedFromBase,
    /// The base changed a file that the owner had deleted. It is back.
    RemovedByYou,
    /// The two sides put a file in different places.
    Moved,
}

pub fn with_git(sides: &Sides<Files>) -> Result<Merged> {
    let repository = Repository::new()?;
    repository.commit(&sides.ancestor)?;
    repository.run("branch yours")?;
    repository.run("checkout --quiet -b new-base")?;
    repository.commit(&sides.new)?;
    repository.run("checkout --quiet yours")?;
    repository.commit(&sides.yours)?;
    let outcome = repository.git("merge --no-commit new-base").output()?;

    let folder = repository.0.path();
    let files = files::read(folder, files::list(folder, |_| true)?.files)?;
    let conflicts = repository.conflicts(&files)?;
    ensure!(
        outcome.status.success() || !conflicts.is_empty(),
        "git could not merge: {}",
        String::from_utf8_lossy(&outcome.stderr)
    );
    let mut merged = Merged { files, conflicts };
    merged.settle_comments();
    Ok(merged)
}

impl Merged {
    fn settle_comments(&mut self) {
        for (path, conflict) in self.conflicts.clone() {
            if conflict != Conflict::Marked || !path.ends_with(".rs") {
                continue;
            }
            let marked = files::text_of(&self.files, &path).unwrap_or_default();
            let settled = comments::settle(marked);
            if settled.conflicts_left == 0 {
                self.conflicts.remove(&path);
            }
            self.files.insert(path, settled.text.into_bytes());
        }
    }
}

struct Repository(TempDir);

impl Repository {
    fn new() -> Result<Self> {
        let repository = Self(tempfile::tempdir()?);
        repository.run("init --quiet --template=")?;
        // Outranks any .gitattributes among the files, so that git stores them as they are.
        let attributes = repository.0.path().join(".git/info/attributes");
        tools::write(attributes, "* -text -ident !merge !conflict-marker-size\n")?;
        Ok(repository)
    }

    /// Without the user's settings, whose hooks, signing and filters are for their own
    /// repositories.
    fn git(&self, words: &str) -> Command {
        let mut git = git::command(self.0.path());
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("GIT_") {
                git.env_remove(name);
            }
        }
        git.env("GIT_CONFIG_NOSYSTEM", "1");
        git.env("GIT_CONFIG_GLOBAL", "/dev/null");
        // A conflict's markers name a commit, and should be the same on every run.
        git.env("GIT_AUTHOR_DATE", "2000-01-01T00:00:00Z");
        git.env("GIT_COMMITTER_DATE", "2000-01-01T00:00:00Z");
        for setting in [
            "user.name=xtask",
            "user.email=xtask@example.com",
            "gc.auto=0",
            "maintenance.auto=false",
            "merge.conflictStyle=diff3",
            "merge.directoryRenames=true",
        ] {
            git.args(["-c", setting]);
        }
        git.args(words.split(' '));
        git
    }

    fn run(&self, words: &str) -> Result<String> {
        tools::output(&mut self.git(words))
    }

    /// Makes `files` the whole of the next commit.
    fn commit(&self, files: &Files) -> Result<()> {
        self.run("rm -r --quiet --force --ignore-unmatch .")?;
        for (path, contents) in files {
            tools::write(self.0.path().join(path), contents)?;
        }
        self.run("add --all --force")?;
        self.run("commit --quiet --allow-empty --message side")?;
        Ok(())
    }

    fn conflicts(&self, files: &Files) -> Result<BTreeMap<String, Conflict>> {
        let mut conflicts = BTreeMap::new();
        let status = self.run("status --porcelain -z --no-renames")?;
        for row in status.split('\0') {
            let Some((code, path)) = row.split_at_checked(3) else {
                continue;
            };
            let conflict = match code.trim_end() {
                "UU" | "AA" if files::text_of(files, path).is_some() => Conflict::Marked,
                "UU" | "AA" => Conflict::Binary,
                "UD" => Conflict::RemovedFromBase,
                "DU" => Conflict::RemovedByYou,
                "AU" | "UA" => Conflict::Moved,
                _ => continue,
            };
            conflicts.insert(path.to_owned(), conflict);
        }
        Ok(conflicts)
    }
}
