//! Names each file in `assets` that the game will not get.

use super::files::Asset;
use super::kinds;
use super::listing::{self, Listing};
use super::report::Report;
use std::collections::BTreeSet;

/// The build opens these by name.
const AT_THE_TOP: [&str; 4] = ["events.toml", "renamed.toml", "tuning.toml", "icon.png"];
const OR_KEEP_IT: &str = "or begin its name, or its folder's, with _";

/// Windows and macOS would find `Events.toml`, and Linux would build without it.
pub fn check_letter_case(listing: &Listing, report: &mut Report) {
    for (asset, _) in listing.all() {
        if let Some(right) = name_at_the_top(&asset)
            && asset.source != right
        {
            report.errors.push(format!(
                "{}: only some systems would find it; rename it to {right}",
                asset.path
            ));
        }
    }
}

/// Call it last. `read` has the files that others have needed, such as a level's tilesets.
pub fn warn_of(listing: &Listing, read: &BTreeSet<String>, report: &mut Report) {
    let mut used_names = BTreeSet::new();
    let mut strays = Vec::new();
    for (asset, is_taken) in listing.all() {
        if is_taken || read.contains(&asset.path) || name_at_the_top(&asset).is_some() {
            used_names.insert(asset.name.to_lowercase());
        } else {
            strays.push(asset);
        }
    }
    for asset in strays {
        let is_set_aside = asset.source.split('/').any(|part| part.starts_with('_'));
        let is_exported = kinds::export_of(&asset.path).is_some()
            && used_names.contains(&asset.name.to_lowercase());
        if !is_set_aside
            && !is_exported
            && let Some(complaint) = complaint(&asset)
        {
            report.warnings.push(format!("{}: {complaint}", asset.path));
        }
    }
}

fn name_at_the_top(asset: &Asset) -> Option<&'static str> {
    let mut names = AT_THE_TOP.into_iter();
    names.find(|name| asset.source.eq_ignore_ascii_case(name))
}

/// The cause and the cure. `None` if no game would want it.
fn complaint(asset: &Asset) -> Option<String> {
    let source = asset.source.as_str();
    if asset.extension == "txt" && asset.name.ends_with(".toml") {
        return Some("saved as a text document; take .txt off its name".into());
    }
    if kinds::is_paperwork(source) {
        return None;
    }
    if let Some(export) = kinds::export_of(source) {
        return Some(format!(
            "this kind of file is not read; export it as .{export} beside this one, {OR_KEEP_IT}"
        ));
    }
    let is_by_levels = listing::within(source, "levels").is_some() || listing::is_in_a_pack(source);
    if is_by_levels && kinds::is_listed(&asset.extension, "tsx tsj tx tj ldtkl") {
        return Some(format!(
            "no level that has a key uses it; add it to one, {OR_KEEP_IT}"
        ));
    }
    let is_data = kinds::is_listed(&asset.extension, "json xml toml");
    Some(match kinds::homes_of(source).first() {
        Some(&"sprites") if !is_data && listing::within(source, "levels").is_some() => {
            format!(
                "no level that has a key uses it; add it to one, move it to assets/sprites, {OR_KEEP_IT}"
            )
        }
        Some(home) if !is_data && listing::within(source, home).is_none() => format!(
            "has no key in this folder; move it to assets/{home}, \
             or move the pack that it came in to the top of assets"
        ),
        _ => format!("nothing reads it here; move it to assets/data for its bytes, {OR_KEEP_IT}"),
    })
}
