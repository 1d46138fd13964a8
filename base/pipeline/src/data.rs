//! `Data` keys from `assets/data`: files of any kind, as they are.

use super::files::{self, Asset};
use super::keys::{Keys, identifier, lines};
use super::{Build, Result};
use std::collections::{BTreeMap, BTreeSet};

pub(super) fn generate(build: &mut Build) -> Result<String> {
    let folder = build.out.join("data");
    files::clear_folder(&folder)?;
    let assets = build.own_files.take_if("data", |_| true);

    let names = names(&assets);
    let mut keys = Keys::among("Data", names.iter().map(String::as_str));
    for (number, (asset, name)) in assets.iter().zip(&names).enumerate() {
        let Some(bytes) = build.report.tolerate(files::read(build.root, &asset.path)) else {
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
        build
            .report
            .tolerate(keys.add(name, &asset.path, [bytes, text]));
    }
    let bytes = lines(keys.iter(), |(_, [bytes, _])| format!("{bytes},"));
    let texts = lines(keys.iter(), |(_, [_, text])| format!("{text},"));
    build.values.add_typed("DATA_BYTES", "&[u8]", &bytes);
    build.values.add_typed("DATA_TEXTS", "Option<&str>", &texts);
    Ok(keys.declare("A file in `assets/data`.", &mut build.values))
}

/// Files that differ only in their extensions keep them.
fn names(assets: &[Asset]) -> Vec<String> {
    let key = |asset: &Asset| identifier(&asset.name, "");
    let mut extensions = BTreeMap::<_, BTreeSet<_>>::new();
    for asset in assets {
        let twins = extensions.entry(key(asset)).or_default();
        twins.insert(&asset.extension);
    }
    let name = |asset: &Asset| {
        if extensions[&key(asset)].len() > 1 {
            format!("{} {}", asset.name, asset.extension)
        } else {
            asset.name.clone()
        }
    };
    assets.iter().map(name).collect()
}
