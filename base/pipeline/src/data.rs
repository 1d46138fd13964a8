//! `Data` keys from `assets/data`: files of any kind, as they are. Nothing here fails a build.

use super::files::{self, Asset};
use super::keys::{Keys, identifier, lines};
use super::report::Report;
use super::{Result, listing};
use std::path::Path;

/// What systems leave in a folder. Any other kind of file may be data.
const LITTER: [&str; 2] = ["thumbs.db", "desktop.ini"];

pub fn generate(root: &Path, out: &Path, report: &mut Report) -> Result<String> {
    let folder = out.join("data");
    files::clear_folder(&folder)?;
    let mut assets = report
        .tolerate(listing::all(root, "assets", "data"))
        .unwrap_or_default();
    assets.retain(|asset| {
        let path = asset.path.to_lowercase();
        !LITTER.iter().any(|name| path.ends_with(name)) && asset.extension != "identifier"
    });

    let names: Vec<_> = assets.iter().map(|asset| name(asset, &assets)).collect();
    let mut keys = Keys::among("Data", names.iter().map(String::as_str));
    for (number, (asset, name)) in assets.iter().zip(&names).enumerate() {
        let Some(bytes) = report.tolerate(files::read(root, &asset.path)) else {
            continue;
        };
        files::write(&folder.join(number.to_string()), &bytes)?;
        let mut text = "None".to_owned();
        if let Ok(saved) = str::from_utf8(&bytes) {
            let plain = saved.trim_start_matches('\u{feff}').replace("\r\n", "\n");
            files::write(&folder.join(format!("{number}.txt")), plain)?;
            text = format!(
                "Some(include_str!({}))",
                files::in_out_dir(&format!("data/{number}.txt"))
            );
        }
        let bytes = format!(
            "include_bytes!({})",
            files::in_out_dir(&format!("data/{number}"))
        );
        report.tolerate(keys.add(name, &asset.path, [bytes, text]));
    }
    Ok(format!(
        "{}static DATA_BYTES: &[&[u8]] = &[\n{}];\nstatic DATA_TEXTS: &[Option<&str>] = &[\n{}];\n",
        keys.declare("A file in `assets/data`."),
        lines(keys.iter(), |(_, [bytes, _])| format!("{bytes},")),
        lines(keys.iter(), |(_, [_, text])| format!("{text},")),
    ))
}

/// Files that differ only in their extensions keep them.
fn name(asset: &Asset, all: &[Asset]) -> String {
    let key = |asset: &Asset| identifier(&asset.name, "");
    let is_a_twin = |other: &Asset| other.extension != asset.extension && key(other) == key(asset);
    if all.iter().any(is_a_twin) {
        format!("{} {}", asset.name, asset.extension)
    } else {
        asset.name.clone()
    }
}
