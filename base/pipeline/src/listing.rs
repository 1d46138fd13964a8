//! Finds the assets in a folder, passing over system litter and editors' source files.

use super::Result;
use super::files::{self, Asset};
use super::report::Report;
use std::{fs, path::Path};

/// Files with these extensions may sit beside the assets. Add your editor's if it is missing.
const IGNORED_EXTENSIONS: &str = "
    ase aseprite tps tsx psd psb xcf kra ora pdn pxo pyxel piskel clip afphoto afdesign procreate svg ai
    blend blend1 gpl pal aup aup3 aup3-shm aup3-wal flp als asd rpp rpp-bak reapeaks mmp mmpz pkf
    sfk mid sfxr bfxrsound jfxr sfd txt md rtf pdf html url lnk db ini bak tmp swp orig import meta
    xmp identifier";
const IGNORED_NAMES: &str =
    "license license-mit license-apache licence copying readme authors ofl icon\r __macosx";

/// Like `all`, for files of these kinds. One of another kind is an error, unless it is ignored.
pub fn of_kinds(
    root: &Path,
    [assets, folder]: [&str; 2],
    extensions: &[&str],
    report: &mut Report,
) -> Vec<Asset> {
    let mut wanted = Vec::new();
    for asset in report
        .require(all(root, assets, folder))
        .unwrap_or_default()
    {
        if extensions.contains(&asset.extension.as_str()) {
            wanted.push(asset);
        } else {
            report.errors.extend(complaint(&asset, extensions[0]));
        }
    }
    wanted
}

/// The folder for a file of this kind.
pub fn home_of(path: &str) -> Option<&'static str> {
    match files::extension(path).as_str() {
        "png" | "jpg" | "jpeg" => Some("assets/sprites"),
        "wav" | "ogg" | "mp3" | "flac" => Some("assets/sfx or assets/music"),
        "ttf" | "otf" | "ttc" => Some("assets/fonts"),
        "tmx" | "ldtk" => Some("assets/levels"),
        _ => None,
    }
}

fn complaint(asset: &Asset, usual_extension: &str) -> Option<String> {
    let Asset {
        path, extension, ..
    } = asset;
    if extension == "txt" && asset.name.ends_with(".toml") {
        return Some(format!(
            "{path}: saved as a text document; take .txt off its name"
        ));
    }
    if is_listed(extension, IGNORED_EXTENSIONS) {
        return None;
    }
    let is_data = is_listed(extension, "json csv xml yaml yml ron toml");
    Some(match home_of(path).or(is_data.then_some("assets/data")) {
        Some(home) => format!("{path}: does not belong in this folder; move it to {home}"),
        None => files::unsupported(path, usual_extension),
    })
}

/// Lists `{assets}/{folder}` and its sub-folders, sorted. A missing folder is an empty one.
pub fn all(root: &Path, assets: &str, folder: &str) -> Result<Vec<Asset>> {
    let folder = format!("{assets}/{folder}");
    let mut paths = Vec::new();
    if root.join(&folder).exists() {
        walk(root, &folder, &mut paths)?;
    }
    paths.sort();

    let mut found = Vec::new();
    for path in paths {
        let inner = &path[folder.len() + 1..];
        let (name, extension) = inner.rsplit_once('.').unwrap_or((inner, ""));
        found.push(Asset {
            source: path[assets.len() + 1..].to_owned(),
            name: name.to_owned(),
            extension: extension.to_lowercase(),
            path,
        });
    }
    Ok(found)
}

fn walk(root: &Path, folder: &str, paths: &mut Vec<String>) -> Result<()> {
    let unreadable = |error| format!("{folder}: {error}; make it a folder that can be read");
    for entry in fs::read_dir(root.join(folder)).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if is_litter(&name) {
            continue;
        }
        let path = format!("{folder}/{name}");
        if entry.path().is_dir() {
            walk(root, &path, paths)?;
        } else {
            paths.push(path);
        }
    }
    Ok(())
}

/// Hidden files, editors' backups, licences and what operating systems leave behind.
fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '~']) || name.ends_with(['~', '#']) || is_listed(name, IGNORED_NAMES)
}

/// Only spaces and newlines separate the words: macOS has a file called `Icon\r`.
fn is_listed(word: &str, list: &str) -> bool {
    let mut listed = list.split([' ', '\n']);
    !word.is_empty() && listed.any(|listed| listed.eq_ignore_ascii_case(word))
}
