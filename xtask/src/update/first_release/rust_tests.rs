//! The first release gave every game the base's whole suite, in files that the game's own tests
//! share helpers with. The inherited tests go, and the helpers that are still used stay.

use crate::files::{self, Files, is_within};
use crate::update::format::Rustfmt;
use anyhow::Result;
use std::collections::BTreeSet;

/// Each is one crate, with a `main.rs` that lists its modules.
const SUITES: [&str; 4] = [
    "tests/codegen",
    "tests/core",
    "tests/storage",
    "tests/window",
];
const ALLOW_UNUSED: &str = "#[allow(unused, reason = \"kept for its helpers\")]\n";

pub fn retire(released: &Files, own: &mut Files, rustfmt: &mut Rustfmt) -> Result<()> {
    for folder in SUITES {
        Suite { folder, released }.retire(own, rustfmt)?;
    }
    Ok(())
}

struct Suite<'a> {
    folder: &'a str,
    released: &'a Files,
}

impl Suite<'_> {
    fn retire(&self, own: &mut Files, rustfmt: &mut Rustfmt) -> Result<()> {
        let main_path = self.path_of("main");
        let Some(main) = files::text_of(own, &main_path).map(String::from) else {
            return Ok(());
        };
        let mut unneeded = self.unchanged_modules(own);
        let stripped = self.strip_inherited_tests(own, rustfmt)?;

        let has_own_code = |path: &String| {
            let is_unneeded = unneeded.iter().any(|name| *path == self.path_of(name));
            self.holds_code(path) && *path != main_path && !is_unneeded
        };
        if !own.keys().any(has_own_code) && self.has_no_additions(&main) {
            // What remains is data, which goes unless the owner made it.
            own.retain(|path, contents| {
                let is_released = self.released.get(path) == Some(contents);
                !(self.holds_code(path) || (is_within(path, self.folder) && is_released))
            });
            return Ok(());
        }

        // A helper that is needed may need another.
        while let Some(name) = self.first_used(&unneeded, own) {
            unneeded.remove(&name);
        }
        for name in &unneeded {
            own.remove(&self.path_of(name));
        }
        let main = self.rewrite_main(&main, &unneeded, &stripped);
        own.insert(main_path, rustfmt.format(main.as_bytes())?);
        Ok(())
    }

    fn path_of(&self, module: &str) -> String {
        format!("{}/{module}.rs", self.folder)
    }

    fn holds_code(&self, path: &str) -> bool {
        is_within(path, self.folder) && path.ends_with(".rs")
    }

    /// The name and released code of each module that was the base's, not the sample's.
    fn inherited_modules(&self) -> impl Iterator<Item = (&str, &str)> {
        self.released.keys().filter_map(|path| {
            let file = path.strip_prefix(self.folder)?.strip_prefix('/')?;
            let name = file.strip_suffix(".rs")?;
            if name == "main" || name.starts_with("sample") {
                return None;
            }
            Some((name, files::text_of(self.released, path)?))
        })
    }

    fn unchanged_modules(&self, own: &Files) -> BTreeSet<String> {
        let mut unchanged = BTreeSet::new();
        for (name, released) in self.inherited_modules() {
            let code = files::text_of(own, &self.path_of(name));
            if code.is_some_and(|code| same_code(code, released)) {
                unchanged.insert(name.to_owned());
            }
        }
        unchanged
    }

    /// Takes out each test that is as it was released. Gives the modules that were inherited.
    fn strip_inherited_tests(
        &self,
        own: &mut Files,
        rustfmt: &mut Rustfmt,
    ) -> Result<BTreeSet<String>> {
        let mut modules = BTreeSet::new();
        for (name, released) in self.inherited_modules() {
            let path = self.path_of(name);
            let Some(code) = files::text_of(own, &path) else {
                continue;
            };
            let released_tests = tests_in(released);
            let mut rest = code.to_owned();
            for test in tests_in(code) {
                if released_tests.iter().any(|old| same_code(old, &test)) {
                    rest = rest.replacen(&test, "", 1);
                }
            }
            if rest != code {
                own.insert(path, rustfmt.format(rest.as_bytes())?);
            }
            modules.insert(name.to_owned());
        }
        Ok(modules)
    }

    fn has_no_additions(&self, main: &str) -> bool {
        let released = files::text_of(self.released, &self.path_of("main")).unwrap_or_default();
        let is_released = |line| released.lines().any(|old| old == line);
        main.lines().all(is_released)
    }

    /// One of `unneeded` that some other file of the suite uses after all.
    fn first_used(&self, unneeded: &BTreeSet<String>, own: &Files) -> Option<String> {
        let going: Vec<_> = unneeded.iter().map(|name| self.path_of(name)).collect();
        let mut used = BTreeSet::new();
        for path in own.keys() {
            if self.holds_code(path) && !going.contains(path) {
                let code = files::text_of(own, path).unwrap_or_default();
                let is_main = *path == self.path_of("main");
                used.extend(modules_named_in(code, is_main));
            }
        }
        let mut names = unneeded.iter();
        names.find(|name| used.contains(name.as_str())).cloned()
    }

    fn rewrite_main(
        &self,
        main: &str,
        removed: &BTreeSet<String>,
        inherited: &BTreeSet<String>,
    ) -> String {
        let mut rewritten = String::new();
        let mut attributes = String::new();
        for line in main.split_inclusive('\n') {
            if line.starts_with("#[") {
                attributes += line;
                continue;
            }
            let declared = line.trim_end().strip_prefix("mod ");
            let name = declared.and_then(|rest| rest.strip_suffix(';'));
            let name = name.unwrap_or_default();
            // A module borrowed from the base by its path may also have lost its users.
            if inherited.contains(name) || attributes.contains("#[path") {
                attributes += ALLOW_UNUSED;
            }
            if !removed.contains(name) {
                rewritten += &attributes;
                rewritten += line;
            }
            attributes.clear();
        }
        rewritten
    }
}

/// Whether two pieces of code differ only in what rustfmt may change.
fn same_code(a: &str, b: &str) -> bool {
    let matters = |letter: &char| !letter.is_whitespace() && !",;{}".contains(*letter);
    a.chars().filter(matters).eq(b.chars().filter(matters))
}

/// Each `#[test]` function at the top level, with the comments and attributes above it.
fn tests_in(code: &str) -> Vec<String> {
    let mut tests = Vec::new();
    let mut item = String::new();
    let mut is_test = false;
    for line in code.split_inclusive('\n') {
        item += line;
        is_test |= line.trim_end() == "#[test]";
        if is_test && line.trim_end() == "}" {
            tests.push(item.clone());
            item.clear();
            is_test = false;
        } else if !is_test && !line.starts_with("#[") && !line.starts_with("///") {
            item.clear();
        }
    }
    tests
}

/// Every name by which `code` may reach a module of its crate. Too many is harmless.
fn modules_named_in(code: &str, is_main: bool) -> Vec<&str> {
    let mut names = Vec::new();
    if is_main || code.contains("crate::*") || code.contains("super::*") {
        // The modules are in scope here, so they need no prefix.
        let before_colons = code.rsplit("::").skip(1);
        names.extend(before_colons.filter_map(|piece| words(piece).last()));
    }
    for prefix in ["crate::", "super::"] {
        for rest in code.split(prefix).skip(1) {
            if rest.starts_with('{') {
                names.extend(words(rest.split(';').next().unwrap_or_default()));
            } else {
                names.extend(words(rest).next());
            }
        }
    }
    names
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    let pieces = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    pieces.filter(|word| !word.is_empty())
}
