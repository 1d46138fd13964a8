//! Tiled's `.world` files, which say where maps lie: one by one, or by a pattern in their names.

use super::super::super::{Build, Result, files, links};
use super::super::model::{InWorld, Source};
use regex_lite::Regex;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Default, Deserialize)]
#[serde(default)]
struct World {
    maps: Vec<Listed>,
    patterns: Vec<Pattern>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Listed {
    file_name: String,
    x: f32,
    y: f32,
}

/// It captures two numbers from the name of each map beside the world.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f32>,
    multiplier_y: Option<f32>,
    offset_x: f32,
    offset_y: f32,
}

pub(in super::super) fn place_maps(
    build: &mut Build,
    path: &str,
    sources: &mut [Source],
) -> Result<()> {
    let text = files::read_text(build.root, path)?;
    let world: World = serde_json::from_str(&text).map_err(|error| {
        format!("{path}: not a Tiled world ({error}); save it again from Tiled")
    })?;

    // Each with its name in the world, by its path.
    let mut offsets = BTreeMap::new();
    for pattern in &world.patterns {
        for (map, offset) in pattern.matches(path, sources)? {
            offsets.insert(links::plain(map), (map.to_owned(), offset));
        }
    }
    for map in world.maps {
        let target = links::follow(path, &map.file_name).unwrap_or(map.file_name.clone());
        offsets.insert(links::plain(&target), (map.file_name, [map.x, map.y]));
    }

    let warnings = &mut build.report.warnings;
    for source in sources {
        let Some((name, offset)) = offsets.remove(&links::plain(&source.path)) else {
            continue;
        };
        for level in &mut source.levels {
            if let Some(InWorld { world, .. }) = &level.in_world {
                warnings.push(format!(
                    "{path}: {name} has its place from {world}; take it out of one of the two"
                ));
            } else {
                level.in_world = Some(InWorld {
                    world: path.into(),
                    offset,
                    depth: 0,
                });
            }
        }
    }
    for (name, _) in offsets.into_values() {
        warnings.push(format!(
            "{path}: lists {name}, which is no level; put that map in assets/levels, or take it out of the world"
        ));
    }
    Ok(())
}

impl Pattern {
    /// The path and the offset of each map that it places.
    fn matches<'a>(&self, world: &str, sources: &'a [Source]) -> Result<Vec<(&'a str, [f32; 2])>> {
        let regex = Regex::new(&self.regexp).ok();
        let Some(regex) = regex.filter(|regex| regex.captures_len() == 3) else {
            return Err(format!(
                "{world}: {:?} is no pattern that captures two numbers; correct it",
                self.regexp
            ));
        };
        let folder = world.rsplit_once('/').map(|(folder, _)| folder);
        let offset = |path: &str| {
            let (_, name) = path.rsplit_once('/').filter(|own| Some(own.0) == folder)?;
            let captured = regex.captures(name)?;
            let number = |at| captured.get(at)?.as_str().parse::<i32>().ok();
            Some([
                number(1)? as f32 * self.multiplier_x.unwrap_or(1.0) + self.offset_x,
                number(2)? as f32 * self.multiplier_y.unwrap_or(1.0) + self.offset_y,
            ])
        };
        let paths = sources.iter().map(|source| source.path.as_str());
        Ok(paths
            .filter_map(|path| Some((path, offset(path)?)))
            .collect())
    }
}
