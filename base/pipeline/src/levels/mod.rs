//! `Level` keys from `assets/levels`, with their layers, grids and entities. No level fails a
//! build, as a game may keep files there that it reads by itself: a level that cannot be drawn
//! properly gets a warning, and no key.

mod classes;
mod entities;
#[cfg(feature = "ldtk")]
mod ldtk;
mod model;
mod renamed;
mod tables;
#[cfg(feature = "tiled")]
mod tiled;
mod tilesets;

use super::files::{self, Asset};
use super::keys::Keys;
use super::{Build, Result};
use model::Source;
use renamed::Names;

pub(super) fn generate(build: &mut Build) -> Result<String> {
    let kinds = ["tmx", "tmj", "world", "tiled-project", "ldtk"];
    let mut assets = build.own_files.take("levels", &kinds);
    // LDtk keeps its own backups there.
    assets.retain(|asset| !asset.path.contains("/backups/"));

    let mut sources = Vec::new();
    for asset in &assets {
        let source = read(build, asset, &assets);
        sources.extend(build.report.tolerate(source).flatten());
    }
    let levels = sources.iter().flat_map(|source| &source.levels);
    let mut keys = Keys::among("Level", levels.map(|level| level.name.as_str()));
    for source in &sources {
        for level in &source.levels {
            build
                .report
                .tolerate(keys.add(&level.name, &source.path, (source, level)));
        }
    }
    let mut names = build
        .report
        .require(Names::read(build.root))
        .unwrap_or_default();
    let tables = tables::code(build, &sources, &keys, &mut names)?;
    let entities = entities::code(&sources, &keys, &mut names, build.report);
    Ok(tables + &entities + &names.finish(build.report))
}

/// `None` for a file that a level may use, or that the game may.
fn read(build: &mut Build, asset: &Asset, all: &[Asset]) -> Result<Option<Source>> {
    let path = &asset.path;
    let style = build.style;
    match asset.extension.as_str() {
        #[cfg(feature = "tiled")]
        "tmx" => {
            let project = all.iter().find(|asset| asset.extension == "tiled-project");
            let project = project.map(|project| project.path.as_str());
            let key = format!("{path} {project:?}");
            build
                .cache
                .get(&key, |job| tiled::read(job, asset, project, style))
                .map(Some)
        }
        #[cfg(feature = "ldtk")]
        "ldtk" => build
            .cache
            .get(path, |job| ldtk::read(job, asset, style))
            .map(Some),
        "tmj" => Err(format!("{path}: Tiled's JSON is not read; save it as .tmx")),
        "world" => Err(format!(
            "{path}: Tiled's worlds are not read, and each map has its own key; move it to assets/data"
        )),
        other if ["tmx", "ldtk"].contains(&other) => Err(files::unsupported(path, "tmx")),
        _ => Ok(None),
    }
}
