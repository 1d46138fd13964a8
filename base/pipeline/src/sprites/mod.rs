//! `Sprite`, `Anim` and `Slice` keys from `assets/sprites`.
//!
//! Where two files want one key, the first to be offered keeps it: still pictures, then atlases,
//! then sheets, then Aseprite files, then animated pictures. Among equals a PNG comes first, and
//! otherwise the first by its path.

#[cfg(feature = "aseprite")]
pub mod aseprite;
mod catalogue;
mod cutout;
mod export;
mod grid;
mod import;
mod packed;
mod xml_atlas;

use super::cache::Job;
use super::files::Asset;
use super::pictures::{self, Art, Contents, Style};
use super::{Build, Result};
pub use catalogue::Catalogue;
use import::{Import, Timeline};
use std::collections::BTreeMap;

const PICTURES: [&str; 5] = ["png", "jpg", "jpeg", "webp", "gif"];
const EDITORS: [&str; 2] = ["aseprite", "ase"];
/// Each describes a picture beside it.
const DESCRIPTIONS: [&str; 3] = ["json", "toml", "xml"];

pub(super) fn generate(build: &mut Build) -> Result<Catalogue> {
    let mut pictures = build.own_files.take("sprites", &PICTURES);
    pictures.sort_by_key(|picture| PICTURES.iter().position(|kind| *kind == picture.extension));
    let mut by_name = BTreeMap::new();
    for picture in &pictures {
        by_name
            .entry(picture.name.to_lowercase())
            .or_insert(picture);
    }
    let twin_of = |asset: &Asset| by_name.get(&asset.name.to_lowercase()).copied();

    let mut atlases = Vec::new();
    let mut sheets = Vec::new();
    for asset in build.own_files.take("sprites", &DESCRIPTIONS) {
        let import = described(build, &asset, twin_of(&asset));
        match build.report.tolerate(import) {
            // A sheet of one frame may be one of a numbered series, as a picture may.
            Some(import) if import.is_loose || import.frames.len() == 1 => atlases.push(import),
            Some(import) => sheets.push(import),
            None => {}
        }
    }
    let mut stills = Vec::new();
    let mut animations = Vec::new();
    for asset in &pictures {
        let is_cut_up = build.cache.sources.contains(&asset.path);
        if is_cut_up {
            continue;
        }
        let import = whole(build, asset);
        match build.report.tolerate(import) {
            Some(import) if import.is_loose => stills.push(import),
            Some(import) => animations.push(import),
            None => continue,
        }
        if let Some((name, cut)) = grid::Cut::in_name(&asset.name) {
            let import = named_sheet(build, asset, name, cut);
            sheets.extend(build.report.tolerate(import));
        }
    }
    for asset in build.own_files.take("sprites", &EDITORS) {
        let import = match twin_of(&asset) {
            // A GIF or a WebP is seldom more than a preview of it.
            Some(twin) if !matches!(twin.extension.as_str(), "gif" | "webp") => Err(format!(
                "{}: passed over for the picture of the same name; delete that to use this file, \
                 or move this one to assets/_source",
                asset.path
            )),
            _ => edited(build, &asset),
        };
        sheets.extend(build.report.tolerate(import));
    }

    stills.append(&mut atlases);
    let mut catalogue = Catalogue::of(&stills, build)?;
    for import in sheets.iter().chain(&animations) {
        catalogue.offer(import, build)?;
    }
    add_stock(build, &mut catalogue)?;
    Ok(catalogue)
}

fn add_stock(build: &mut Build, catalogue: &mut Catalogue) -> Result<()> {
    let mut folder = "sprites";
    if build.style.is_smooth {
        folder = "smooth/sprites";
    }
    for asset in build.stock_files.take(folder, &PICTURES) {
        if !catalogue.has(&asset.name) {
            let import = whole(build, &asset);
            // The base's own code names it.
            if let Some(import) = build.report.require(import) {
                catalogue.offer(&import, build)?;
            }
        }
    }
    Ok(())
}

fn whole(build: &mut Build, asset: &Asset) -> Result<Import> {
    let style = build.style;
    build
        .cache
        .get(&asset.path, |job| read_whole(job, asset, style))
}

fn read_whole(job: &mut Job, asset: &Asset, style: Style) -> Result<Import> {
    let Asset { path, name, .. } = asset;
    match pictures::read_all(job, path)? {
        Contents::Still(picture) => {
            let mut import = Import::loose(path);
            if picture.is_animated {
                import.leave_out(
                    "an animated PNG gives only its first frame; \
                     export it as WebP or GIF, or as numbered pictures",
                );
            }
            import.add_named(name, Art::prepare(job, picture, style)?, None);
            Ok(import)
        }
        Contents::Animated(animation) => {
            let mut timeline = Timeline::of(&animation.times);
            timeline.passes = animation.passes;
            let frames = Art::prepare_all(job, animation.frames, style)?;
            Ok(Import::animated(
                path,
                vec![(name.clone(), frames)],
                timeline,
            ))
        }
    }
}

/// `twin` is the picture with the same name as `asset`.
fn described(build: &mut Build, asset: &Asset, twin: Option<&Asset>) -> Result<Import> {
    let style = build.style;
    let twin = twin.map(|picture| picture.path.as_str());
    let key = format!("{} {twin:?}", asset.path);
    build.cache.get(&key, |job| match asset.extension.as_str() {
        "json" => packed::read(job, asset, twin, style),
        "xml" => xml_atlas::read(job, asset, twin, style),
        _ => grid::read_described(job, asset, twin, style),
    })
}

fn named_sheet(build: &mut Build, asset: &Asset, name: &str, cut: grid::Cut) -> Result<Import> {
    let style = build.style;
    let key = format!("{} as a sheet", asset.path);
    build
        .cache
        .get(&key, |job| grid::read_named(job, asset, name, cut, style))
}

#[cfg(feature = "aseprite")]
fn edited(build: &mut Build, asset: &Asset) -> Result<Import> {
    let style = build.style;
    build
        .cache
        .get(&asset.path, |job| aseprite::read(job, asset, style))
}

#[cfg(not(feature = "aseprite"))]
fn edited(_: &mut Build, asset: &Asset) -> Result<Import> {
    Err(super::files::unsupported(&asset.path, "png"))
}
