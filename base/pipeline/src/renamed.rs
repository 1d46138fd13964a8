//! The keys that a save or a run may hold by name, and `assets/renamed.toml`, which says what
//! became of names that players may still have: `Level.Peaks = "Summit"`, or `= false` if it is gone.

use super::Result;
use super::document::{self, Value};
use super::keys::{self, key};
use super::report::Report;
use std::path::Path;

const PATH: &str = "assets/renamed.toml";

#[derive(Default)]
pub struct Names {
    renames: Vec<Rename>,
    /// Every name that is accounted for, like `Level.Peaks`.
    known: Vec<String>,
    kinds: Vec<String>,
    complaints: Vec<String>,
}

#[derive(Clone)]
struct Rename {
    /// As the owner wrote it.
    line: String,
    kind: String,
    old: String,
    /// `None` if it was removed.
    new: Option<String>,
}

impl Names {
    pub fn read(root: &Path) -> Result<Self> {
        let mut names = Self::default();
        if !root.join(PATH).exists() {
            return Ok(names);
        }
        for (line, value) in document::read(root, PATH)? {
            let usage = || {
                format!(
                    "{PATH}: {line}: not a rename; write one like Level.Peaks = \"Summit\", \
                     or Level.Peaks = false for one that is gone"
                )
            };
            let (kind, old) = line.split_once('.').ok_or_else(usage)?;
            let new = match value {
                Value::Text(new) if !new.is_empty() => Some(key(&new)),
                Value::Flag(false) => None,
                _ => return Err(usage()),
            };
            let (kind, old) = (key(kind), key(old));
            let is_the_same = |other: &&Rename| other.kind == kind && other.old == old;
            if let Some(other) = names.renames.iter().find(is_the_same) {
                return Err(format!(
                    "{PATH}: {line}: {kind}::{old} is there twice; delete this line or {}",
                    other.line
                ));
            }
            names.renames.push(Rename {
                kind,
                old,
                new,
                line,
            });
        }
        Ok(names)
    }

    /// An enum that the rules may keep in a `Start`, a `World` or a save, by its variants' names.
    pub fn declare(&mut self, kind: &str, doc: &str, variants: &[(String, &String)]) -> String {
        let names: Vec<_> = variants.iter().map(|(key, _)| key).collect();
        let mut own = self.renames.clone();
        own.retain(|rename| rename.kind == kind);
        let mut former = Vec::new();
        let mut hashed_as = Vec::new();
        for rename in &own {
            let today = match follow(rename, &own, variants) {
                Ok(Some(today)) => today,
                Ok(None) => continue,
                Err(why) => {
                    self.complaints
                        .push(format!("{PATH}: {}: {why}", rename.line));
                    continue;
                }
            };
            former.push((&rename.old, today));
            let is_first_name = own
                .iter()
                .all(|other| other.new.as_ref() != Some(&rename.old));
            if is_first_name {
                hashed_as.push((today, format!("hashed as {}", rename.old)));
            }
        }
        self.known
            .extend(names.iter().map(|name| format!("{kind}.{name}")));
        self.kinds.push(kind.into());
        format!(
            "{}stored_by_name!({kind}, {names:?}, {former:?}, {hashed_as:?});\n",
            keys::declare(kind, doc, variants)
        )
    }

    /// The names that a key has had before, if it is one of `variants`.
    pub fn former(&self, kind: &str, key: &str, variants: &[(String, &String)]) -> Vec<String> {
        let mut own = self.renames.clone();
        own.retain(|rename| rename.kind == kind);
        let leads_here = |rename: &&Rename| {
            follow(rename, &own, variants).is_ok_and(|today| today.is_some_and(|it| it == key))
        };
        let renames = own.iter().filter(leads_here);
        renames.map(|rename| rename.old.clone()).collect()
    }

    /// Call it once every enum has been declared.
    pub fn finish(self, report: &mut Report) -> String {
        report.errors.extend(self.complaints);
        for rename in &self.renames {
            // A whole enum may have been removed.
            if rename.new.is_some() && !self.kinds.contains(&rename.kind) {
                report.errors.push(format!(
                    "{PATH}: {}: no key of that kind is stored; there are {}",
                    rename.line,
                    self.kinds.join(", ")
                ));
            }
        }
        let mut known = self.known;
        known.extend(
            self.renames
                .iter()
                .map(|rename| format!("{}.{}", rename.kind, rename.old)),
        );
        known.sort();
        known.dedup();
        format!(
            "/// Each key that a save or a run may hold, and each that `{PATH}` accounts for.\n\
             pub const STORED_KEYS: &[&str] = &{known:?};\n"
        )
    }
}

/// The name that it has today, through any later renames. `None` if it has been removed.
fn follow<'a>(
    first: &'a Rename,
    all: &'a [Rename],
    variants: &[(String, &String)],
) -> Result<Option<&'a String>> {
    let origin_of = |name: &str| Some(variants.iter().find(|(key, _)| key == name)?.1);
    if let Some(origin) = origin_of(&first.old) {
        return Err(format!(
            "{}::{} exists in {origin}, so what players have stored would be ambiguous; \
             give it another name, or delete this line",
            first.kind, first.old
        ));
    }
    let mut rename = first;
    for _ in all {
        let Some(new) = &rename.new else {
            return Ok(None);
        };
        if origin_of(new).is_some() {
            return Ok(Some(new));
        }
        let Some(next) = all.iter().find(|next| next.old == *new) else {
            break;
        };
        rename = next;
    }
    let last = rename.new.as_deref().unwrap_or_default();
    Err(format!(
        "there is no {}::{last}; give the name that it has now",
        first.kind
    ))
}
