//! A `file` property that names a map is that `Level`.

use super::super::report::Report;
use super::super::{files, links};
use super::model::Source;
use super::values::Value;
use std::collections::{BTreeMap, BTreeSet};

struct Maps {
    /// Each map's key, by its path.
    keys: BTreeMap<String, String>,
    /// Those that the present file names and that have none, as it writes them.
    missing: BTreeSet<String>,
}

/// `keys` has those of each source's levels.
pub fn resolve(sources: &mut [Source], keys: &[Vec<String>], report: &mut Report) {
    let mut maps = Maps {
        keys: BTreeMap::new(),
        missing: BTreeSet::new(),
    };
    for (source, keys) in sources.iter().zip(keys) {
        if let [key] = keys.as_slice() {
            maps.keys.insert(links::plain(&source.path), key.clone());
        }
    }
    for source in sources {
        let mut lists: Vec<_> = source
            .tiles
            .iter_mut()
            .map(|tile| &mut tile.values)
            .collect();
        for level in &mut source.levels {
            lists.extend(level.entities.iter_mut().map(|entity| &mut entity.values));
            lists.extend(level.layer_values.iter_mut().map(|(_, values)| values));
        }
        for (_, value) in lists.into_iter().flatten() {
            maps.resolve(value);
        }
        for link in std::mem::take(&mut maps.missing) {
            report.warnings.push(format!(
                "{}: a property names {link}, which is no level; choose the map again in Tiled",
                source.path
            ));
        }
    }
}

impl Maps {
    fn resolve(&mut self, value: &mut Value) {
        match value {
            Value::List(items) => {
                for item in items {
                    self.resolve(item);
                }
            }
            Value::File(link, path) => *value = self.lead(link.clone(), path),
            _ => {}
        }
    }

    fn lead(&mut self, link: String, path: &str) -> Value {
        if let Some(key) = self.keys.get(&links::plain(path)) {
            return Value::Level(link, key.clone());
        }
        if ["tmx", "tmj"].contains(&files::extension(&link).as_str()) {
            self.missing.insert(link.clone());
            return Value::NoFile(link);
        }
        if link.is_empty() {
            Value::NoFile(link)
        } else {
            Value::Text(link)
        }
    }
}
