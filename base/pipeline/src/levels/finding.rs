//! Finds the files that hold levels, and gives each to its editor's importer.

use super::super::files::{self, Asset};
use super::super::{Build, Result};
use super::model::Source;

/// In the order of their names. The files that they use are taken too.
pub(in super::super) fn read(build: &mut Build) -> Vec<Source> {
    let projects = build.own_files.take("levels", &["tiled-project"]);
    let mut assets = build.own_files.take("levels", &["tmx", "tmj", "ldtk"]);
    assets.extend(maps_saved_as_json(build));
    // LDtk keeps its own backups there.
    assets.retain(|asset| !asset.path.contains("/backups/"));
    // Of a map and its export, the one that Tiled edits gets the key.
    assets.sort_by_cached_key(|asset| (by_number(&asset.name), asset.extension != "tmx"));

    let mut sources = Vec::new();
    for asset in &assets {
        let source = read_one(build, asset, &projects);
        if let Some(mut source) = build.report.tolerate(source) {
            build.report.warnings.append(&mut source.warnings);
            let parts = source.parts.iter().map(|path| build.cache.spelling(path));
            build.own_files.mark_taken(parts);
            sources.push(source);
        }
    }
    for world in build.own_files.take("levels", &["world"]) {
        #[cfg(feature = "tiled")]
        let placed = super::tiled::place_maps(build, &world.path, &mut sources);
        #[cfg(not(feature = "tiled"))]
        let placed: Result<()> = Err(files::unsupported(&world.path, "tmx"));
        build.report.tolerate(placed);
    }
    tell_of_moved_maps(build, &sources);
    sources
}

fn read_one(build: &mut Build, asset: &Asset, projects: &[Asset]) -> Result<Source> {
    let path = &asset.path;
    let style = build.style;
    match asset.extension.as_str() {
        #[cfg(feature = "tiled")]
        "tmx" | "tmj" | "json" => {
            let project = project_of(path, projects);
            let key = format!("{path} {project:?}");
            build
                .cache
                .get(&key, |job| super::tiled::read(job, asset, project, style))
        }
        #[cfg(feature = "ldtk")]
        "ldtk" => build
            .cache
            .get(path, |job| super::ldtk::read(job, asset, style)),
        _ => Err(files::unsupported(path, "tmx")),
    }
}

/// Other files end in `.json` too: tilesets, atlases and a game's own data.
fn maps_saved_as_json(build: &mut Build) -> Vec<Asset> {
    let is_a_map = |text: String| {
        let is_tiled = text.contains("\"tilewidth\"") || text.contains("\"tilelayer\"");
        is_tiled && text.contains("\"layers\"")
    };
    build.own_files.take_if("levels", |asset| {
        asset.extension == "json" && files::read_text(build.root, &asset.path).is_ok_and(is_a_map)
    })
}

/// The nearest `.tiled-project` in `assets/levels`, or in the same pack.
fn project_of<'a>(map: &str, projects: &'a [Asset]) -> Option<&'a str> {
    let shared_folders = |project: &str| {
        let pairs = project.split('/').zip(map.split('/'));
        pairs.take_while(|(a, b)| a == b).count()
    };
    let paths = projects.iter().map(|project| project.path.as_str());
    let nearest = paths.rev().max_by_key(|path| shared_folders(path))?;
    (shared_folders(nearest) >= 2).then_some(nearest)
}

/// A name that sorts `level2` before `level10`.
fn by_number(name: &str) -> String {
    let letters: Vec<_> = super::key(name).chars().collect();
    let mut padded = String::new();
    for run in letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let run = String::from_iter(run);
        if run.starts_with(|c: char| c.is_ascii_digit()) {
            padded += &format!("{run:0>20}");
        } else {
            padded += &run;
        }
    }
    padded
}

/// It is said until the game's tests have recorded its runs, which the upgrade steps ask for.
fn tell_of_moved_maps(build: &mut Build, sources: &[Source]) {
    if build.root.join("tests/fixtures/runs").exists() {
        return;
    }
    for source in sources {
        for level in &source.levels {
            let [x, y, ..] = level.bounds;
            if [x, y] != [0.0; 2] {
                build.report.warnings.push(format!(
                    "{}: keeps Tiled's coordinates, which are ({x}, {y}) from those that 13a6350 gave it; \
                     if players have stored places in it, see docs/changelog.md, and run cargo test",
                    source.path
                ));
            }
        }
    }
}
