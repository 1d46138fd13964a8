//! Holds a stored shape still. Examples of each version are kept in `tests/fixtures/KEY/vN.jsonl`,
//! and must go on loading whole. Real saves put in that folder as `.json` are checked too.
//! A shape with parts that no example can show is also listed, from the source, in `vN.shape`.

use crate::declared::{Declared, declared};
use crate::examples::{examples, try_examples};
use base_runtime::kernel::{Document, decode, encode, migrate};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Whether a new field or variant needs a new version.
#[derive(Clone, Copy, PartialEq)]
pub enum Additions {
    NeedMigration,
    Free,
}

/// Every value in some JSON, each written like `.high_scores[].wave = 32`.
type Facts = BTreeSet<String>;

/// The fixtures of one kind of document.
pub struct Fixtures {
    pub folder: PathBuf,
    pub additions: Additions,
    /// Where its migrations are, for messages.
    pub migrations: &'static str,
    /// False in CI, where nobody would commit what is written.
    pub may_write: bool,
}

impl Fixtures {
    /// The error says what is wrong and how to mend it.
    pub fn check<T: Document>(&self) -> Result<(), String> {
        self.check_in::<T>(Path::new("src/lib.rs"))
    }

    /// Like `check`, where `root` is the first file of the crate that declares `T`.
    pub fn check_in<T: Document>(&self, root: &Path) -> Result<(), String> {
        let declared = declared::<T>(root);
        let record = self.folder.join(format!("v{}.jsonl", T::VERSION));
        let today = examples_as_lines::<T>(&declared)?;
        self.check_declared(T::VERSION, &declared)?;
        if !record.exists() {
            self.check_all_load::<T>()?;
            self.record_declared(T::VERSION, &declared)?;
            return self.start_record(&record, &today);
        }

        let recorded = facts_in_lines(&read(&record)?).map_err(|why| damaged(&record, &why))?;
        let current = facts_in_lines(&today)?;
        self.compare(&recorded, &current)
            .map_err(|changes| self.needs_migration(T::VERSION, &changes))?;
        self.check_all_load::<T>()?;
        if recorded != current && self.may_write {
            // What was added is held still from now on.
            write(&record, &today)?;
        }
        self.record_declared(T::VERSION, &declared)
    }

    /// A missing list is no failure, as the fixtures may be older than such lists are.
    fn check_declared(&self, version: u64, declared: &Declared) -> Result<(), String> {
        let list = self.list_of(version);
        if !list.exists() {
            return Ok(());
        }
        let recorded: Facts = filled_lines(&read(&list)?).map(String::from).collect();
        if recorded.is_empty() {
            return Err(damaged(&list, "it is empty"));
        }
        self.compare(&recorded, &declared.facts)
            .map_err(|changes| self.needs_migration(version, &changes))
    }

    fn record_declared(&self, version: u64, declared: &Declared) -> Result<(), String> {
        let list = self.list_of(version);
        let lines: Vec<_> = declared.facts.iter().map(String::as_str).collect();
        let is_recorded = read(&list).is_ok_and(|text| filled_lines(&text).eq(lines.clone()));
        if declared.hides_something && self.may_write && !is_recorded {
            write(&list, &(lines.join("\n") + "\n"))?;
        }
        Ok(())
    }

    fn list_of(&self, version: u64) -> PathBuf {
        self.folder.join(format!("v{version}.shape"))
    }

    fn start_record(&self, record: &Path, today: &str) -> Result<(), String> {
        let holds_only_its_version = facts_in_lines(today)?.len() == 1;
        if holds_only_its_version {
            return Ok(());
        }
        let name = record.display();
        if !self.may_write {
            return Err(format!(
                "{name} is missing, so nothing holds this version's shape still: \
                 run `cargo test` on your own machine, and commit the file that it writes."
            ));
        }
        write(record, today)?;
        Err(format!(
            "{name} was missing and has now been written: commit it, and run the tests again."
        ))
    }

    fn needs_migration(&self, version: impl std::fmt::Display, changes: &str) -> String {
        format!(
            "The shape changed, but it is still version {version}:\n{changes}\n\
             Add a migration from version {version} to {}; docs/saves.md shows how.\n\
             If no player has version {version} yet, you can delete the v{version} files in {} instead.",
            self.migrations,
            self.folder.display()
        )
    }

    fn check_all_load<T: Document>(&self) -> Result<(), String> {
        if !self.folder.exists() {
            return Ok(());
        }
        for entry in fs::read_dir(&self.folder).unwrap() {
            let file = entry.unwrap().path();
            for document in documents_in(&file)? {
                self.loads_whole::<T>(&document).map_err(|why| {
                    format!(
                        "{} does not migrate to today's shape:\n{why}\n\
                         Make the migrations in {} turn it into exactly today's fields.",
                        file.display(),
                        self.migrations
                    )
                })?;
            }
        }
        Ok(())
    }

    /// Loading must neither drop what the migrations left nor need a default for what
    /// they left out.
    fn loads_whole<T: Document>(&self, text: &str) -> Result<(), String> {
        let migrated = migrate::<T>(text).map_err(|why| why.to_string())?;
        let loaded = decode::<T>(text).map_err(|why| why.to_string())?;
        let saved_again = encode(&loaded).map_err(|why| why.to_string())?;
        self.compare(
            &facts_in_lines(&migrated.to_string())?,
            &facts_in_lines(&saved_again)?,
        )
    }

    /// The error lists the differences.
    fn compare(&self, old: &Facts, new: &Facts) -> Result<(), String> {
        if old == new || (self.additions == Additions::Free && old.is_subset(new)) {
            return Ok(());
        }
        let gone = old.difference(new).map(|fact| format!("  gone: {fact}"));
        let added = new.difference(old).map(|fact| format!("  new:  {fact}"));
        Err(gone.chain(added).collect::<Vec<_>>().join("\n"))
    }
}

fn examples_as_lines<T: Document>(declared: &Declared) -> Result<String, String> {
    let examples = if declared.hides_something {
        // A flattened part can be neither invented nor left out.
        try_examples().unwrap_or_else(|_| vec![T::default()])
    } else {
        examples::<T>()
    };
    let mut lines = String::new();
    for example in examples {
        lines += &encode(&example).map_err(|why| {
            format!(
                "The {} cannot be stored ({why}): keep it plain data.",
                T::KEY
            )
        })?;
        lines += "\n";
    }
    Ok(lines)
}

fn documents_in(file: &Path) -> Result<Vec<String>, String> {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("json") => Ok(vec![read(file)?]),
        Some("jsonl") => Ok(filled_lines(&read(file)?).map(String::from).collect()),
        _ => Ok(Vec::new()),
    }
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty())
}

fn facts_in_lines(lines: &str) -> Result<Facts, String> {
    let mut facts = Facts::new();
    for line in filled_lines(lines) {
        let value = serde_json::from_str(line).map_err(|why| why.to_string())?;
        add_facts(&mut facts, "", &value);
    }
    if facts.is_empty() {
        return Err("it is empty".into());
    }
    Ok(facts)
}

fn add_facts(facts: &mut Facts, path: &str, value: &Value) {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            for (name, field) in fields {
                add_facts(facts, &format!("{path}.{name}"), field);
            }
        }
        Value::Array(items) if !items.is_empty() => {
            for item in items {
                add_facts(facts, &format!("{path}[]"), item);
            }
        }
        _ => {
            facts.insert(format!("{path} = {value}"));
        }
    }
}

fn read(file: &Path) -> Result<String, String> {
    let text = fs::read_to_string(file).map_err(|why| damaged(file, &why.to_string()))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn damaged(file: &Path, why: &str) -> String {
    format!(
        "{} cannot be read ({why}): restore it from git.",
        file.display()
    )
}

fn write(file: &Path, text: &str) -> Result<(), String> {
    fs::create_dir_all(file.with_file_name(""))
        .and_then(|()| fs::write(file, text))
        .map_err(|why| format!("{} cannot be written: {why}", file.display()))
}
