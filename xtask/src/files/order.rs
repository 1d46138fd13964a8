//! The order of a job's changes. It takes `cargo xtask` to finish a job that was killed, so the
//! few changes between which that may not compile are made back to back.

use super::is_within;
use crate::base::PRISTINE;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    /// A removal that frees a name for a write.
    MakesRoom,
    /// Before the files that it hides from a commit.
    IgnoreFile,
    /// Before any manifest names it.
    Addition,
    Replacement,
    /// What `cargo xtask` is built from.
    Tooling,
    /// After the manifests, or a run of Cargo in between would undo it.
    Lock,
    ToolingRemoval,
    /// Once no manifest names it.
    Removal,
    /// Even without the journal, the game must not claim a base that it has only part of.
    Record,
}

pub fn of_addition(path: &str) -> Turn {
    if path == PRISTINE {
        Turn::Record
    } else if is_within(path, "xtask") {
        Turn::Tooling
    } else if path.ends_with(".gitignore") {
        Turn::IgnoreFile
    } else {
        Turn::Addition
    }
}

pub fn of_replacement(path: &str) -> Turn {
    if path == PRISTINE {
        Turn::Record
    } else if path == "Cargo.lock" {
        Turn::Lock
    } else if is_within(path, "xtask") || path.ends_with("Cargo.toml") {
        Turn::Tooling
    } else {
        Turn::Replacement
    }
}

pub fn of_removal(path: &str, written: &[&str]) -> Turn {
    // Windows and macOS take names in any case.
    let name = path.to_lowercase();
    let mut wanted = written.iter().map(|path| path.to_lowercase());
    if wanted.any(|other| is_within(&other, &name) || is_within(&name, &other)) {
        Turn::MakesRoom
    } else if is_within(path, "xtask") {
        Turn::ToolingRemoval
    } else {
        Turn::Removal
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cargo_never_meets_a_manifest_that_names_a_missing_member() {
        let turns = [
            of_addition("base/runtime/Cargo.toml"),
            of_replacement("Cargo.toml"),
            of_replacement("Cargo.lock"),
            of_removal("starters/puzzle/Cargo.toml", &[]),
            of_replacement(PRISTINE),
        ];
        assert!(turns.is_sorted_by(|a, b| a < b), "{turns:?}");
    }

    #[test]
    fn a_name_is_freed_before_it_is_used_again_in_any_case() {
        for written in ["docs/Guide", "docs/guide/one.md", "docs"] {
            assert_eq!(of_removal("docs/guide", &[written]), Turn::MakesRoom);
        }
        assert_eq!(of_removal("docs/guide", &["docs/guide.md"]), Turn::Removal);
    }
}
