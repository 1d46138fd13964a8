//! `Sprite`, `Anim` and `Slice` keys from `assets/sprites`.

#[cfg(feature = "aseprite")]
pub mod aseprite;
mod catalogue;
mod grid;
mod import;
mod packed;

use super::files::Asset;
use super::pictures::{self, Art};
use super::{Build, Result};
use catalogue::Catalogue;
use import::Import;
use std::collections::BTreeSet;

const PICTURES: [&str; 3] = ["png", "jpg", "jpeg"];
const EDITORS: [&str; 2] = ["aseprite", "ase"];
/// Each describes a picture beside it.
const SHEETS: [&str; 2] = ["json", "toml"];

pub(super) fn generate(build: &mut Build) -> Result<String> {
    let kinds = [&PICTURES[..], &EDITORS, &SHEETS].concat();
    let assets = build.own_files.take("sprites", &kinds);
    let of_kind = |kinds: &'static [&str]| {
        let is_one = move |asset: &&Asset| kinds.contains(&asset.extension.as_str());
        assets.iter().filter(is_one)
    };

    let mut imports = Vec::new();
    for asset in of_kind(&SHEETS) {
        let import = sheet(build, asset, of_kind(&PICTURES));
        imports.extend(build.report.require(import));
    }
    let cut_up: BTreeSet<_> = build.cache.sources.clone();
    for asset in of_kind(&PICTURES).filter(|asset| !cut_up.contains(&asset.path)) {
        let import = single(build, asset);
        imports.extend(build.report.require(import));
    }
    let mut catalogue = Catalogue::of(&imports, build)?;

    // A game may have these files without wanting keys of them, so they give way and only warn.
    for asset in of_kind(&PICTURES).filter(|asset| !cut_up.contains(&asset.path)) {
        if let Some((name, cut)) = grid::Cut::in_name(&asset.name) {
            catalogue.offer(named_sheet(build, asset, name, cut), build)?;
        }
    }
    for asset in of_kind(&EDITORS) {
        let is_its_export =
            |picture: &Asset| picture.name.to_lowercase() == asset.name.to_lowercase();
        if of_kind(&PICTURES).any(is_its_export) {
            build.report.warnings.push(format!(
                "{}: passed over for the picture of the same name; delete that to use this file, \
                 or move this one to assets/_source",
                asset.path
            ));
        } else {
            catalogue.offer(edited(build, asset), build)?;
        }
    }
    add_stock(build, &mut catalogue)?;
    Ok(catalogue.code())
}

fn add_stock(build: &mut Build, catalogue: &mut Catalogue) -> Result<()> {
    let mut folder = "sprites";
    if build.style.is_smooth {
        folder = "smooth/sprites";
    }
    for asset in build.stock_files.take(folder, &PICTURES) {
        if !catalogue.has(&asset.name) {
            let import = single(build, &asset);
            if let Some(import) = build.report.require(import) {
                catalogue.offer(Ok(import), build)?;
            }
        }
    }
    Ok(())
}

fn single(build: &mut Build, asset: &Asset) -> Result<Import> {
    let style = build.style;
    let art = build.cache.get(&asset.path, |job| {
        let picture = pictures::read(job, &asset.path)?;
        Art::prepare(job, picture, style)
    })?;
    let mut import = Import::new(&asset.path);
    import.add_named(&asset.name, art, None);
    Ok(import)
}

fn sheet<'a>(
    build: &mut Build,
    asset: &Asset,
    mut pictures: impl Iterator<Item = &'a Asset>,
) -> Result<Import> {
    let style = build.style;
    let twin = pictures.find(|picture| picture.name.to_lowercase() == asset.name.to_lowercase());
    let twin = twin.map(|picture| picture.path.as_str());
    let key = format!("{} {twin:?}", asset.path);
    build.cache.get(&key, |job| match asset.extension.as_str() {
        "json" => packed::read(job, asset, twin, style),
        _ => grid::read_described(job, asset, twin, style),
    })
}

fn named_sheet(build: &mut Build, asset: &Asset, name: &str, cut: grid::Cut) -> Result<Import> {
    let style = build.style;
    let key = format!("{} as a sheet", asset.path);
    build
        .cache
        .get(&key, |job| cut.apply(job, &asset.path, name, style))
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
