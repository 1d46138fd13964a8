//! Games made from the first release, which had no `update`, no `src/base` and no wiring file.

mod browser_tests;
mod entry_point;
mod rust_tests;

pub use entry_point::OwnModules;

use super::Sides;
use super::format::Rustfmt;
use super::source::Source;
use crate::base::{self, Base, layout::Layout};
use crate::files::{self, Files, is_within};
use crate::git;
use anyhow::{Context, Result, ensure};
use std::path::Path;

pub const COMMIT: &str = "75852c7";
/// That commit's files. A repository that began as a copy of them has this tree, though
/// not the commit.
pub const TREE: &str = "5234f2d58239efea7d08a8ae80151c3897a47252";

/// These moved from `src` to `src/base`.
const MODULES: [&str; 8] = [
    "app", "gfx", "kernel", "keys", "platform", "services", "shell", "stage",
];
/// These moved from the top to `xtask`.
const JAVASCRIPT_TOOLING: [&str; 4] = [
    ".npmrc",
    "eslint.config.js",
    "package.json",
    "package-lock.json",
];
const WIRING: &str = "src/wiring.rs";

pub struct FirstRelease {
    pub base: Base,
    all_files: Files,
}

impl FirstRelease {
    /// Reads it from the template's history, or else from the game's.
    pub fn find(game: &Path, source: &Source) -> Result<Self> {
        ensure!(
            game.join("src/app").is_dir(),
            "{} is missing, and update needs it; restore it from git's history",
            base::PRISTINE
        );
        ensure!(
            !game.join("xtask/src/template").exists(),
            "{} is still the template: run `cargo xtask new NAME` there, and commit",
            game.display()
        );
        for taken in [WIRING, "src/wiring", "src/base.rs", "src/base"] {
            ensure!(
                !game.join(taken).exists(),
                "the game has its own {taken}, and the base needs that name; rename it first"
            );
        }
        let mut histories = source.folder.as_deref().into_iter().chain([game]);
        let history = histories.find(|folder| git::has_tree(folder, TREE));
        let history = history.with_context(|| {
            format!(
                "this game was made from commit {COMMIT}, which is in neither the template's git \
                 history nor its own. Run this in a full clone of the template \
                 (`git fetch --unshallow` completes a shallow one)"
            )
        })?;
        let all_files = git::read_tree(history, TREE)?;
        let layout = Layout::parse(include_str!("layout.toml"))?;
        Ok(Self {
            base: Base::pick(layout, &all_files)?,
            all_files,
        })
    }

    /// Adds the wiring file and retires the inherited tests. Gives what the owner should know.
    pub fn adapt_own_files(&self, game: &Path, own: &mut Files) -> Result<Vec<String>> {
        let mut rustfmt = Rustfmt::new(game)?;
        let wiring = files::text::plain(include_bytes!("wiring.rs.txt").to_vec());
        own.insert(WIRING.into(), rustfmt.format(&wiring)?);

        rust_tests::retire(&self.all_files, own, &mut rustfmt)?;
        browser_tests::retire(&self.all_files, own);
        follow_moved_modules(own);

        let mut notes = vec![
            "The base is now in src/base, and reaches your game through the new src/wiring.rs.",
            "Your assets/lang, assets/sprites/ui and assets/sfx/ui are as they were. They now \
             override the stock text, sprites and sounds in assets/base: delete those that you \
             never changed, and they will follow the base.",
            "The inherited tests that you had not changed are gone, and tests/base takes their \
             place. Your own tests remain, with the helpers that they use.",
            "A test that presses the same key or place on two screens in a row must now let half \
             a second pass between them, or use `tap(Action::Confirm)`.",
        ];
        if own.contains_key("tests/window/main.rs") {
            notes.push(
                "The stock menus have changed, so `cargo xtask check window` may ask you to renew the \
                 pictures in tests/window.",
            );
        }
        Ok(notes.into_iter().map(String::from).collect())
    }
}

pub fn move_to_todays_places(files: &Files) -> Files {
    let moved = files.iter();
    moved
        .map(|(path, contents)| (todays_place(path), contents.clone()))
        .collect()
}

fn todays_place(path: &str) -> String {
    if JAVASCRIPT_TOOLING.contains(&path) {
        return format!("xtask/{path}");
    }
    match path.strip_prefix("src/") {
        Some(rest) if MODULES.iter().any(|module| is_within(rest, module)) => {
            format!("src/base/{rest}")
        }
        _ => path.to_owned(),
    }
}

/// Mends each test's `#[path]` or `include_str!` that leads into the base.
fn follow_moved_modules(own: &mut Files) {
    for (path, contents) in own {
        let Some(code) = files::text::decode(contents) else {
            continue;
        };
        if is_within(path, "tests") && path.ends_with(".rs") {
            let mut code = code.to_owned();
            for module in MODULES {
                let old = format!("../src/{module}/");
                code = code.replace(&old, &format!("../src/base/{module}/"));
            }
            *contents = code.into_bytes();
        }
    }
}

/// The base no longer declares the `window` test. While the game has tests there, the declaration
/// is taken as the owner's, so that `cargo test` still needs no display.
pub fn keep_window_target(sides: &mut Sides<Files>, own: &Files) {
    if own.contains_key("tests/window/main.rs") {
        let manifest = files::text_of(&sides.ancestor, "Cargo.toml").unwrap_or_default();
        let manifest = manifest.replace("[[test]]\nname = \"window\"\ntest = false\n", "");
        sides.ancestor.insert("Cargo.toml".into(), manifest.into());
    }
}
