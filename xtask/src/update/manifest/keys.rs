//! The three-way merge of one manifest.

use super::values::{self, same};
use crate::update::Sides;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Key, Table, TableLike};

/// The keys of `[package]` that say how to build it. The others say whose it is.
const BUILD_KEYS: [&str; 11] = [
    "edition",
    "rust-version",
    "resolver",
    "build",
    "include",
    "exclude",
    "autobins",
    "autoexamples",
    "autotests",
    "autobenches",
    "metadata",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Ancestor,
    Yours,
    New,
}

pub struct Merge<'a> {
    /// Whose value a conflicting key takes.
    pub winner: Side,
    /// A dependency that this names stays, even if the base has no more use for it.
    pub own_code: &'a str,
}

/// One key on each side, where it may be missing.
type Entry<'a> = Sides<Option<&'a Item>>;

impl Merge<'_> {
    pub fn documents(&self, sides: &Sides<DocumentMut>) -> DocumentMut {
        let mut merged = sides.yours.clone();
        let ancestor = sides.ancestor.as_table();
        self.table(&[], merged.as_table_mut(), ancestor, sides.new.as_table());
        merged
    }

    /// Brings what changed from `ancestor` to `new` into `yours`.
    fn table(
        &self,
        path: &[&str],
        yours: &mut dyn TableLike,
        ancestor: &dyn TableLike,
        new: &dyn TableLike,
    ) {
        let dropped = ancestor.iter().filter(|(name, _)| !new.contains_key(name));
        for (name, _) in new.iter().chain(dropped) {
            let entry = Entry {
                ancestor: ancestor.get(name),
                yours: yours.get(name),
                new: new.get(name),
            };
            let Some(merged) = self.item(&[path, &[name]].concat(), &entry) else {
                yours.remove(name);
                continue;
            };
            if let Some(item) = yours.get_mut(name) {
                *item = merged;
            } else {
                // The key carries the comment above it.
                let key = new.key(name).cloned().unwrap_or_else(|| Key::new(name));
                values::insert(yours, &key, merged);
            }
        }
    }

    /// What the key at `path` becomes. `None` removes it.
    fn item(&self, path: &[&str], entry: &Entry) -> Option<Item> {
        if same(entry.ancestor, entry.new) || self.is_the_owners(path, entry) {
            return entry.yours.cloned();
        }
        if same(entry.yours, entry.new) {
            return entry.yours.cloned();
        }
        let present = || {
            [entry.ancestor, entry.yours, entry.new]
                .into_iter()
                .flatten()
        };
        if present().all(Item::is_array_of_tables) {
            return self.targets(path, entry);
        }
        // Without all three, a dependency is added or removed whole. A section goes key by key.
        let is_whole = entry.yours.is_some() && entry.new.is_some();
        let is_section = !is_dependency(path) && present().all(Item::is_table);
        if is_section || (is_whole && present().all(Item::is_table_like)) {
            return self.section(path, entry);
        }
        if same(entry.ancestor, entry.yours) {
            return values::replace(entry.yours, entry.new);
        }
        if is_whole && present().all(Item::is_array) {
            return values::merge_lists(entry.ancestor, entry.yours?, entry.new?);
        }
        if is_whole && is_dependency(path) && present().any(Item::is_table_like) {
            return self.dependency(path, entry);
        }
        match self.winner {
            Side::Yours => entry.yours.cloned(),
            Side::Ancestor => values::replace(entry.yours, entry.ancestor),
            Side::New => values::replace(entry.yours, entry.new),
        }
    }

    fn is_the_owners(&self, path: &[&str], entry: &Entry) -> bool {
        match path {
            ["package", key] => !BUILD_KEYS.contains(key),
            ["package", "metadata", .., key] => {
                let is_set = entry.yours.is_some_and(|item| !item.is_table_like());
                // A budget that the owner never touched follows the base, as the base's size does.
                let follows = key.ends_with("-budget-kb") && same(entry.ancestor, entry.yours);
                is_set && !follows
            }
            [.., name] if is_dependency(path) && entry.new.is_none() => {
                let name = name.replace('-', "_");
                let uses = [format!("{name}::"), format!("use {name}")];
                uses.iter().any(|words| self.own_code.contains(words))
            }
            _ => false,
        }
    }

    fn section(&self, path: &[&str], entry: &Entry) -> Option<Item> {
        let mut merged = match entry.yours {
            Some(yours) => yours.clone(),
            None => values::emptied(entry.new?),
        };
        let empty = Table::new();
        let ancestor = entry.ancestor.and_then(Item::as_table_like);
        let new = entry.new.and_then(Item::as_table_like);
        let table = merged.as_table_like_mut()?;
        self.table(
            path,
            table,
            ancestor.unwrap_or(&empty),
            new.unwrap_or(&empty),
        );
        if table.is_empty() && (entry.yours.is_none() || entry.new.is_none()) {
            return None;
        }
        if let Some(inline) = merged.as_inline_table_mut() {
            inline.fmt();
        }
        Some(merged)
    }

    /// One side has `name = "1"` and another `name = { version = "1", … }`.
    fn dependency(&self, path: &[&str], entry: &Entry) -> Option<Item> {
        let ancestor = entry.ancestor.map(values::spell_out);
        let yours = entry.yours.map(values::spell_out);
        let new = entry.new.map(values::spell_out);
        let spelled_out = Entry {
            ancestor: ancestor.as_ref(),
            yours: yours.as_ref(),
            new: new.as_ref(),
        };
        self.section(path, &spelled_out)
    }

    /// `[[test]]` and its like, matched by name.
    fn targets(&self, path: &[&str], entry: &Entry) -> Option<Item> {
        let ancestor = values::by_name(entry.ancestor);
        let mut merged = values::by_name(entry.yours);
        let new = values::by_name(entry.new);
        self.table(path, &mut merged, &ancestor, &new);
        let tables = merged
            .into_iter()
            .filter_map(|(_, item)| item.into_table().ok());
        let targets: ArrayOfTables = tables.collect();
        if targets.is_empty() {
            return None;
        }
        Some(targets.into())
    }
}

fn is_dependency(path: &[&str]) -> bool {
    matches!(path, [.., section, _] if section.ends_with("dependencies"))
}
