//! `Level` keys from `assets/levels`, with their layers, grids and entities. A level that cannot be
//! drawn properly gets a warning, and no key.

mod entities;
mod fields;
mod finding;
#[cfg(feature = "ldtk")]
mod ldtk;
mod map_links;
mod model;
mod neighbours;
mod places;
mod properties;
mod reader;
mod tables;
mod tile_tables;
#[cfg(feature = "tiled")]
mod tiled;
mod values;

pub(super) use finding::read;

use super::keys::{Keys, key};
use super::renamed::Names;
use super::report::Report;
use super::{Build, Result};
use model::{Level, Source};
use tile_tables::TileTables;

/// A level that has a key. They are listed in the order of `Level::ALL`.
struct Keyed<'a> {
    key: &'a str,
    /// Its source's place among them all.
    file: usize,
    source: &'a Source,
    level: &'a Level,
}

pub(super) fn generate(
    build: &mut Build,
    mut sources: Vec<Source>,
    names: &mut Names,
) -> Result<String> {
    let keys = give_keys(&mut sources, build.report);
    map_links::resolve(&mut sources, &keys, build.report);
    let mut levels = Vec::new();
    for (file, (source, keys)) in sources.iter().zip(&keys).enumerate() {
        for (level, key) in source.levels.iter().zip(keys) {
            levels.push(Keyed {
                key,
                file,
                source,
                level,
            });
        }
    }

    let mut tiles = TileTables::new(&sources, build.report);
    let code = [
        tables::code(build, &levels, &mut tiles, names)?,
        entities::code(build, &sources, &levels, &mut tiles, names)?,
        properties::code(build, &levels, &tiles.properties),
        tiles.code(names, &mut build.values),
    ];
    Ok(code.concat())
}

/// The keys of each source's levels. A level whose key is taken is removed.
fn give_keys(sources: &mut [Source], report: &mut Report) -> Vec<Vec<String>> {
    let levels = sources.iter().flat_map(|source| &source.levels);
    let mut taken = Keys::among("Level", levels.map(|level| level.name.as_str()));
    let mut keys = Vec::new();
    for source in sources {
        let mut own = Vec::new();
        source.levels.retain(|level| {
            let key = report.tolerate(taken.add(&level.name, &source.path, ()));
            own.extend(key.clone());
            key.is_some()
        });
        keys.push(own);
    }
    keys
}
