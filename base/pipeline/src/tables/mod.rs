//! The module `tables`: an enum for each sheet in `assets/tables`, with a variant a row and a
//! method a column. `docs/tables.md` has the format.

mod columns;
mod numbers;
mod sheet;

use super::cache::Job;
use super::keys::{self, Keys};
use super::renamed::Names;
use super::values::{Places, Values};
use super::{Build, Result, kinds};
use columns::{Cells, Column};
use serde::{Deserialize, Serialize};
use sheet::Sheet;
use std::collections::{BTreeMap, HashMap};

/// What may follow the colon of a heading, besides a table's name and the plain types.
const KINDS_OF_KEY: [&str; 11] = [
    "Sprite",
    "Anim",
    "Sfx",
    "SfxSet",
    "Music",
    "Dialog",
    "Font",
    "Shader",
    "Level",
    "Data",
    "Conversation",
];

/// All of a table that does not depend on other files, which is what the cache keeps.
#[derive(Serialize, Deserialize)]
struct Table {
    path: String,
    /// In the order of the sheet.
    variants: Vec<String>,
    columns: Vec<Column>,
}

/// What the columns of keys may name.
struct Targets<'a> {
    values: &'a Values,
    tables: &'a Keys<Table>,
    strings: &'a BTreeMap<String, Option<usize>>,
}

pub(super) struct Tables(Keys<Table>);

/// `None` if any is at fault, as each column that names that one would then be at fault too.
pub(super) fn read(build: &mut Build) -> Option<Tables> {
    let errors_before = build.report.errors.len();
    let mut tables = Keys::new("tables");
    for asset in build.own_files.take("tables", &["csv", "tsv"]) {
        let path = &asset.path;
        let read = |job: &mut Job| Table::read(path, &keys::key(&asset.name), job.read(path)?);
        let table = sheet::check_size(build.root, path).and_then(|()| build.cache.get(path, read));
        let added = table.and_then(|table| tables.add(&asset.name, path, table));
        build.report.require(added);
    }
    (build.report.errors.len() == errors_before).then_some(Tables(tables))
}

impl Tables {
    /// Call it once all other keys are known. `strings` has each variant of `Text`, with its place
    /// if it has no placeholders.
    pub fn code(
        &self,
        build: &mut Build,
        names: &mut Names,
        strings: &BTreeMap<String, Option<usize>>,
    ) -> String {
        let Self(tables) = self;
        let mut code = String::new();
        for (name, table) in tables.iter() {
            let variants =
                Vec::from_iter(table.variants.iter().map(|key| (key.clone(), &table.path)));
            code += &names.declare(name, "A row of a sheet in `assets/tables`.", &variants);
            code += &build.values.add_keys(&format!("tables::{name}"), &variants);
        }
        for (number, (name, table)) in tables.iter().enumerate() {
            code += &format!("impl {name} {{\n");
            for (place, column) in table.columns.iter().enumerate() {
                let targets = Targets {
                    values: &build.values,
                    tables,
                    strings,
                };
                let typed = targets.type_column(column, &table.path);
                let Some(typed) = build.report.require(typed) else {
                    continue;
                };
                let list = format!("TABLE_{number}_COLUMN_{place}");
                let entry_type = column.wrapped(&typed.stored_as);
                code += &typed.method(column, &list);
                build.values.add_typed(&list, &entry_type, &typed.entries);
            }
            code += "}\n";
        }
        code
    }
}

impl Table {
    fn read(path: &str, name: &str, file: Vec<u8>) -> Result<Self> {
        let sheet = Sheet::read(path, file)?;
        Ok(Self {
            path: path.into(),
            variants: sheet.variants(name)?,
            columns: columns::read(&sheet, name)?,
        })
    }
}

struct Typed {
    /// In the list of its cells.
    stored_as: String,
    /// A `Text` is large, so only its place is stored.
    is_a_string: bool,
    entries: String,
}

impl Typed {
    fn method(&self, column: &Column, values: &str) -> String {
        let mut cell = format!("super::values::{values}.get()[self as usize]");
        let mut given = self.stored_as.as_str();
        if self.is_a_string {
            given = "super::Text<'static>";
            cell = if column.is_optional {
                format!("{cell}.map(super::text_at)")
            } else {
                format!("super::text_at({cell})")
            };
        }
        format!(
            "#[doc = {:?}]\n#[inline]\npub fn r#{}(self) -> {} {{ {cell} }}\n",
            format!("Its cell in the column {}.", column.heading),
            column.method,
            column.wrapped(given),
        )
    }
}

impl Targets<'_> {
    fn type_column(&self, column: &Column, path: &str) -> Result<Typed> {
        let (kind, cells) = match &column.cells {
            Cells::Plain { rust_type, entries } => {
                return Ok(Typed {
                    stored_as: rust_type.clone(),
                    is_a_string: false,
                    entries: entries.clone(),
                });
            }
            Cells::Named { kind, cells } => (kind, cells),
        };
        let is_a_string = kind.eq_ignore_ascii_case("string");
        let (enum_path, places) = if is_a_string {
            ("Text".into(), self.strings.keys().collect())
        } else {
            let (enum_path, places) = self
                .find(kind)
                .map_err(|why| format!("{path}: column {}: {why}", column.heading))?;
            (enum_path, places.keys().collect::<Vec<_>>())
        };
        let finder = Finder::new(places);
        let mut entries = String::new();
        for (row, cell) in cells {
            let mut code = None;
            if !cell.is_empty() {
                let entry = self.entry(cell, &enum_path, &finder);
                code = Some(entry.map_err(|why| {
                    format!("{path}: row {row}, column {}: {why}", column.heading)
                })?);
            }
            columns::push_entry(code, column.is_optional, &mut entries);
        }
        let stored_as = if is_a_string {
            "usize".into()
        } else {
            format!("super::{enum_path}")
        };
        Ok(Typed {
            stored_as,
            is_a_string,
            entries,
        })
    }

    fn entry(&self, cell: &str, enum_path: &str, finder: &Finder) -> Result<String> {
        let is_a_file = !kinds::homes_of(cell).is_empty() && KINDS_OF_KEY.contains(&enum_path);
        let stem = cell.rsplit_once('.').filter(|_| is_a_file);
        let found = finder.find(cell).or_else(|| finder.find(stem?.0));
        let Some(variant) = found else {
            let cure = match finder.beginning_with(cell) {
                Some(longer) => format!("did you mean {longer}?"),
                None => "correct the name, or add it".into(),
            };
            return Err(format!("no {enum_path} is called {cell:?}; {cure}"));
        };
        if enum_path != "Text" {
            return Ok(format!("super::{enum_path}::{variant}"));
        }
        let place = self.strings[variant].map(|place| place.to_string());
        place.ok_or(format!(
            "the string {cell} has placeholders; name one that has none"
        ))
    }

    /// The enum that a heading names, with its path from `keys`.
    fn find(&self, kind: &str) -> Result<(String, &Places)> {
        let tables = self
            .tables
            .iter()
            .map(|(name, _)| format!("tables::{name}"));
        let paths = Vec::from_iter(KINDS_OF_KEY.map(String::from).into_iter().chain(tables));
        let is_it = |path: &&String| loosely(path.trim_start_matches("tables::")) == loosely(kind);
        let found = paths
            .iter()
            .find(is_it)
            .and_then(|path| Some((path.clone(), self.values.keys_of(path)?)));
        found.ok_or_else(|| {
            format!(
                "there is no type {kind}; use whole, count, decimal, flag, text, string, {}",
                paths.join(", ").replace("tables::", "").to_lowercase()
            )
        })
    }
}

/// Finds a variant by its file's name or its key, in any letter case.
struct Finder<'a>(HashMap<String, Vec<&'a String>>);

impl<'a> Finder<'a> {
    fn new(variants: Vec<&'a String>) -> Self {
        let mut by_letters = HashMap::<_, Vec<_>>::new();
        for variant in variants {
            by_letters
                .entry(loosely(variant))
                .or_default()
                .push(variant);
        }
        Self(by_letters)
    }

    /// Such as the first frame of a sheet, for the sheet's name.
    fn beginning_with(&self, name: &str) -> Option<&'a String> {
        let name = loosely(name);
        let longer = self.0.iter().filter(|(own, _)| own.starts_with(&name));
        longer.flat_map(|(_, variants)| variants).min().copied()
    }

    fn find(&self, name: &str) -> Option<&'a String> {
        match self.0.get(&loosely(name))?.as_slice() {
            [only] => Some(only),
            // Such as `Tile1_10` and `Tile11_0`.
            alike => {
                let exact = [
                    keys::identifier(name, ""),
                    keys::with_numbers_apart(name, ""),
                ];
                alike
                    .iter()
                    .copied()
                    .find(|&variant| exact.iter().flatten().any(|key| key == variant))
            }
        }
    }
}

fn loosely(name: &str) -> String {
    name.to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}
