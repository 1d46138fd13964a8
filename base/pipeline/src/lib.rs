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
mod shaders;
mod sprites;
mod stock;
mod story;
mod strays;
mod text;
mod xml;

pub use cargo::{build, build_stock_text};
pub use report::Report;

use atlas::Atlas;
use base_image::Packing;
use cache::Cache;
use listing::Listing;
use pictures::Style;
use renamed::Names;
use std::mem::take;
use std::path::Path;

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
    report: &'a mut Report,
}

/// Reads the package in `root`, and writes to `out`. `stock` is the path of the stock assets from
/// `root`. For the `web`, sounds are left out of the binary.
pub fn generate(root: &Path, stock: &str, out: &Path, web: bool) -> Report {
    let mut report = Report::default();
    let outcome = run(root, stock, out, web, &mut report);
    report.require(outcome);
    report.finish()
}

fn run(root: &Path, stock: &str, out: &Path, web: bool, report: &mut Report) -> Result<()> {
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
        cache: Cache::open(root, out, &format!("{style:?} {web}"))?,
        atlas: Atlas::new(style),
        report,
    };

    // An old one must not pass for this build's.
    std::fs::remove_file(out.join(LINES_SHEET)).ok();
    let mut languages = languages::read_all(&mut build);
    let story = story::read(&mut build, &mut languages.own);
    languages.is_complete &= story.is_some();
    if let Some(story) = &story {
        files::write(&out.join(LINES_SHEET), &story.sheet)?;
    }
    let text = text::compile(&languages, build.report);
    let fonts = fonts::bake(&mut build, &meta, &languages.own)?;
    // In a pack, the pictures that fonts and levels are cut from are no sprites.
    build.own_files.mark_taken(take(&mut build.cache.sources));
    let levels = levels::read(&mut build);
    let mut read = take(&mut build.cache.sources);
    let sprites = sprites::generate(&mut build)?;
    let mut names = build.report.require(Names::read(root)).unwrap_or_default();
    let levels = levels::generate(&mut build, levels, &mut names)?;
    let pages = build.atlas.write(out, &mut build.cache)?;
    let sounds = audio::generate(&mut build, web)?;
    let shaders = shaders::generate(&mut build);
    let data = data::generate(&mut build)?;
    let events = build.report.require(events::generate(root));
    read.append(&mut build.cache.sources);
    strays::warn_of(&build.own_files, &read, build.report);
    build.cache.prune();

    let mut keys = [sprites.code(), fonts, pages, shaders, sounds, data].concat();
    if let (Some(story), Some(text)) = (story, text) {
        keys += &text.markup.code(&sprites, build.report);
        keys += &story.code(&text.places, &sprites, &mut names)?;
        files::write(&out.join("text.rs"), text.code)?;
        files::write(&out.join("prompts.rs"), text.markup.prompt_checks())?;
        files::write(&out.join("story.rs"), story.trait_code())?;
    }
    let levels = levels + &names.finish(build.report);
    layer::write(out)?;
    files::write(&out.join("keys.rs"), keys)?;
    files::write(&out.join("levels.rs"), levels)?;
    files::write(&out.join("meta.rs"), meta.code)?;
    files::write(&out.join("events.rs"), events.unwrap_or_default())
}
