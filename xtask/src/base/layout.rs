//! Who owns each path, as `xtask/base.toml` lists it.

use crate::files::is_within;
use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item};

pub const FILE: &str = "xtask/base.toml";

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Game,
    Base,
    Template,
}

pub struct Layout {
    /// A later base has a higher one. A base that names none comes before all that do.
    pub revision: i64,
    game: Paths,
    base: Paths,
    pub template: Paths,
    pub sample: Paths,
    pub marked: Paths,
    litter: Vec<String>,
}

impl Layout {
    /// Lists that this xtask does not know are passed over, so a newer base may add some.
    pub fn parse(text: &str) -> Result<Self> {
        let document: DocumentMut = text.parse().context(FILE)?;
        let list = |key: &str| {
            strings(&document, key).with_context(|| format!("{FILE} needs `{key}`, a list of text"))
        };
        let revision = document.get("revision").map_or(Some(0), Item::as_integer);
        Ok(Self {
            revision: revision.with_context(|| format!("`revision` in {FILE} is not a number"))?,
            game: Paths(list("game")?),
            base: Paths(list("base")?),
            template: Paths(list("template")?),
            sample: Paths(list("sample")?),
            marked: Paths(list("marked")?),
            litter: list("litter")?,
        })
    }

    /// `None` for a path that is in no list.
    pub fn owner(&self, path: &str) -> Option<Owner> {
        let claims = [
            (self.base.longest_match(path), Owner::Base),
            (self.template.longest_match(path), Owner::Template),
            (self.game.longest_match(path), Owner::Game),
        ];
        let (length, owner) = claims.into_iter().max_by_key(|(length, _)| *length)?;
        length.map(|_| owner)
    }

    /// Whether `update` merges the file at `path`.
    pub fn is_merged(&self, path: &str) -> bool {
        let is_cargos = path == "Cargo.toml" || path == "Cargo.lock";
        let is_record = path == super::PRISTINE || path == super::SOURCE;
        let is_base = self.owner(path) == Some(Owner::Base);
        is_cargos || (is_base && !is_record && !self.is_litter(path))
    }

    /// Whether `path` is a merged file, or a folder that may hold one.
    pub fn leads_to_merged(&self, path: &str) -> bool {
        self.is_merged(path) || self.base.is_below(path)
    }

    pub fn is_litter(&self, path: &str) -> bool {
        let is_listed = |name: &str| self.litter.iter().any(|litter| litter == name);
        path.split('/').any(is_listed)
    }
}

fn strings(document: &DocumentMut, key: &str) -> Option<Vec<String>> {
    let values = document.get(key)?.as_array()?.iter();
    values.map(|value| Some(value.as_str()?.into())).collect()
}

/// One of the lists.
pub struct Paths(Vec<String>);

impl Paths {
    pub fn contains(&self, path: &str) -> bool {
        self.longest_match(path).is_some()
    }

    /// Whether `path` is in the list, or is a folder on the way to something that is.
    pub fn leads_to(&self, path: &str) -> bool {
        self.contains(path) || self.is_below(path)
    }

    fn is_below(&self, folder: &str) -> bool {
        self.0.iter().any(|entry| is_within(entry, folder))
    }

    fn longest_match(&self, path: &str) -> Option<usize> {
        let matches = |entry: &&String| match entry.strip_suffix('*') {
            Some(beginning) => path.starts_with(beginning),
            None => is_within(path, entry),
        };
        self.0.iter().filter(matches).map(String::len).max()
    }
}
