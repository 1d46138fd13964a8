#![doc = include_str!("../README.md")]
// With an importer turned off, some of what it shares with the others is left unused.
#![cfg_attr(
    not(all(
        feature = "aseprite",
        feature = "tiled",
        feature = "ldtk",
        feature = "jpeg",
        feature = "shaping"
    )),
    allow(unused)
)]

mod atlas;
mod audio;
mod bleed;
mod cache;
mod cargo;
mod data;
mod document;
mod events;
mod files;
mod fonts;
#[cfg(feature = "jpeg")]
mod jpeg;
mod keys;
mod kinds;
mod languages;
mod layer;
mod levels;
mod links;
mod listing;
mod markup;
mod message;
mod meta;
mod panics;
mod pictures;
mod plurals;
mod renamed;
mod report;
mod rows;
mod shaders;
mod sprites;
mod stock;
mod story;
mod strays;
mod tables;
mod text;
mod tuning;
mod values;
mod xml;

pub use cargo::{build, build_stock_text};
pub use report::Report;

use atlas::Atlas;
use base_image::Packing;
use cache::Cache;
use listing::Listing;
use meta::Meta;
use pictures::Style;
use renamed::Names;
use std::mem::take;
use std::path::Path;
use values::{Manifest, Values};

/// What is written for translators, in the output folder.
const LINES_SHEET: &str = "lines.csv";

/// An error is one line for a person: the file, what is wrong with it, and the cure.
pub type Result<T> = std::result::Result<T, String>;

/// What every kind of asset is built with.
struct Build<'a> {
    root: &'a Path,
    /// Where the stock assets are, from `root`.
    stock: &'a str,
    own_files: Listing,
    stock_files: Listing,
    out: &'a Path,
    style: Style,
    cache: Cache,
    atlas: Atlas,
    values: Values,
    report: &'a mut Report,
}

/// Where the pipeline reads and writes.
#[derive(Clone, Copy)]
struct Task<'a> {
    root: &'a Path,
    stock: &'a str,
    out: &'a Path,
    /// For a reload, the output folder of the game's build. It has the cache.
    built_in: Option<&'a Path>,
    web: bool,
}

/// Reads the package in `root`, and writes to `out`. `stock` is the path of the stock assets from
/// `root`. For the `web`, sounds are left out of the binary.
pub fn generate(root: &Path, stock: &str, out: &Path, web: bool) -> Report {
    let mut report = Report::default();
    let outcome = run(
        Task {
            root,
            stock,
            out,
            built_in: None,
            web,
        },
        &mut report,
    );
    report.require(outcome);
    report.finish()
}

/// Like `generate`, for a game that is running. `folder` has its `manifest.json` and
/// `out/layout.json`, and gets what has changed since. Of `out` only the cache is touched, as Cargo
/// may be using the rest.
pub fn reload(root: &Path, stock: &str, out: &Path, web: bool, folder: &Path) -> Result<()> {
    let own_out = &folder.join("out");
    let mut report = Report::default();
    let outcome = run(
        Task {
            root,
            stock,
            out: own_out,
            built_in: Some(out),
            web,
        },
        &mut report,
    );
    let built = report.require(outcome).flatten();
    values::write_changes(built, &report.finish(), own_out, folder)
}

/// A debug build that has no errors gives what a running game could be handed.
fn run(task: Task, report: &mut Report) -> Result<Option<(Values, Manifest)>> {
    let Task {
        root, stock, out, ..
    } = task;
    let own_files = Listing::of(root, "assets", report);
    strays::check_letter_case(&own_files, report);
    let meta = meta::read(root, report)?;
    let is_release = std::env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let style = Style {
        is_smooth: meta.is_smooth,
        packing: match (is_release, meta.is_smooth) {
            (false, _) => Packing::Quick,
            (true, false) => Packing::Flat,
            (true, true) => Packing::Shaded,
        },
    };
    let mut build = Build {
        root,
        stock,
        own_files,
        stock_files: Listing::of(root, stock, report),
        out,
        style,
        cache: Cache::open(
            root,
            task.built_in.unwrap_or(out),
            &format!("{style:?} {}", task.web),
        )?,
        atlas: Atlas::new(style),
        values: Values::default(),
        report,
    };
    let Some(mut code) = import(&mut build, &meta, task)? else {
        return Ok(None);
    };
    code.push(("meta.rs", meta.code));
    for (file, text) in &code {
        files::write(&out.join(file), text)?;
    }
    files::write(&out.join("values.rs"), build.values.code())?;
    layer::write(out)?;
    if is_release {
        return Ok(None);
    }
    let code = Vec::from_iter(code.iter().map(|(_, text)| text.as_str()));
    let assets = build.own_files.all().chain(build.stock_files.all());
    let assets = assets.map(|(asset, _)| asset.path);
    let manifest = Manifest::of(&build.values, &code, assets, out, build.report)?;
    manifest.write(out)?;
    Ok(Some((build.values, manifest)))
}

/// Gives each file of keys with its code. `None` if the languages are at fault.
fn import(
    build: &mut Build,
    meta: &Meta,
    task: Task,
) -> Result<Option<Vec<(&'static str, String)>>> {
    let sheet = build.out.join(LINES_SHEET);
    // An old one must not pass for this build's.
    std::fs::remove_file(&sheet).ok();
    let mut languages = languages::read_all(build);
    let story = story::read(build, &mut languages.own);
    languages.is_complete &= story.is_some();
    if let Some(story) = &story {
        files::write(&sheet, &story.sheet)?;
    }
    let text = text::compile(&languages, &mut build.values, build.report);
    let fonts = fonts::bake(build, meta, &languages.own)?;
    // In a pack, the pictures that fonts and levels are cut from are no sprites.
    build.own_files.mark_taken(take(&mut build.cache.sources));
    let levels = levels::read(build);
    let mut read = take(&mut build.cache.sources);
    let sprites = sprites::generate(build)?;
    let mut names = build
        .report
        .require(Names::read(build.root))
        .unwrap_or_default();
    let levels = levels::generate(build, levels, &mut names)?;
    build.atlas.write(
        build.out,
        task.built_in.is_some(),
        &mut build.cache,
        &mut build.values,
    )?;
    let sounds = audio::generate(build, task.web)?;
    let shaders = shaders::generate(build);
    let data = data::generate(build)?;
    let events = build.report.require(events::generate(build.root));
    let tuning = tuning::generate(build);
    let tuning = build.report.require(tuning);
    let tables = tables::read(build);
    read.append(&mut build.cache.sources);
    strays::warn_of(&build.own_files, &read, build.report);
    build.cache.prune();

    let mut keys = [
        sprites.code(&mut build.values),
        fonts,
        shaders,
        sounds,
        data,
    ]
    .concat();
    let (Some(story), Some(text)) = (story, text) else {
        return Ok(None);
    };
    build.values.add(
        "MARKUP",
        "Markup",
        text.markup.literal(&sprites, build.report),
    );
    keys += &story.code(&text.places, &sprites, &mut names, &mut build.values)?;
    let tables = tables.map(|tables| tables.code(build, &mut names, &text.variants));
    Ok(Some(vec![
        ("keys.rs", keys),
        ("levels.rs", levels + &names.finish(build.report)),
        ("text.rs", text.code),
        ("prompts.rs", text.markup.prompt_checks()),
        ("story.rs", story.trait_code()),
        ("tables.rs", tables.unwrap_or_default()),
        ("tuning.rs", tuning.unwrap_or_default()),
        ("events.rs", events.unwrap_or_default()),
    ]))
}
